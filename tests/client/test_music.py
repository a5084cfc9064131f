from itertools import cycle
from random import Random

import numpy as np
import pytest

from game.client.audio import instruments, themes
from game.client.audio.composer import BAR, CHORD, Composer
from game.client.audio.instruments import BELL, DRUM, PAD, SLICE, TONIC, Instrument
from game.client.audio.music import BLOCK, MOST_STEPS, SIXTEENTH, Music
from game.client.audio.waves import RATE
from game.sim.combat.components import Health

BLOCK_SECONDS = BLOCK / RATE
BAND = {name: it for name, it in vars(instruments).items() if isinstance(it, Instrument)}
BARS_IN_A_MATCH = 45 * 60 * RATE // (BAR * SIXTEENTH)


def listen(screen, frames, blocks):
    """As the mixer does, with one block queued. Also returns the seconds spent waiting."""
    music, heard, ahead, starved = Music(seed=1), [], 0.0, 0.0
    music.follow(screen)
    for dt in cycle(frames):
        starved += max(dt - ahead, 0) * bool(heard)
        ahead = max(ahead - dt, 0)
        if ahead <= BLOCK_SECONDS and (block := music.take()) is not None:
            heard.append(block)
            ahead += BLOCK_SECONDS
        else:
            music.advance(dt)
        if len(heard) == blocks:
            break
    return np.concatenate(heard, axis=1), starved


def players(bar):
    return {note.instrument for note in bar}


@pytest.mark.parametrize("name", BAND)
def test_a_note_starts_and_ends_in_silence(name):
    note = np.concatenate(list(BAND[name].play(0)))
    assert note.dtype == np.float32 and 0.3 < np.abs(note).max() <= 1
    assert abs(note[0]) < 0.001 and abs(note[-1]) < 0.001


@pytest.mark.parametrize("pitch", [-17, -5, 0, 7, 16])
def test_a_note_that_is_cut_from_a_loop_is_in_tune_and_has_no_seam(pitch):
    voice = PAD._replace(sound=lambda time, hertz: instruments._steady(time, hertz, 0.0, 1))
    note, hertz = np.concatenate(list(voice.play(pitch))), TONIC * 2 ** (pitch / 12)
    spectrum = np.abs(np.fft.rfft(note, 1 << 22))
    assert spectrum.argmax() * RATE / (1 << 22) == pytest.approx(hertz, rel=0.0003)
    assert np.abs(np.diff(note, 2)).max() < 1.1 * (2 * np.pi * hertz / RATE) ** 2


@pytest.mark.parametrize("screen", ["title", "flight", "expedition", "debris", "game_over"])
def test_each_theme_is_audible_bounded_and_free_of_clicks(screen):
    music, _ = listen(screen, [1 / 60], 12)
    assert np.abs(music).max() < 1 and 0.05 < music.std() < 0.25
    joins = np.abs(np.diff(music, 2))[:, music.shape[1] // 12 - 2 :: music.shape[1] // 12]
    assert joins.max() < 0.05


def test_uneven_frames_leave_no_gap_and_change_no_sample():
    steady, _ = listen("debris", [1 / 144], 40)
    uneven, starved = listen("debris", [0.016, 0.1, 0.008, 0.05, 0.033] * 6 + [0.6], 40)
    assert starved == 0 and np.array_equal(steady, uneven)


def test_no_frame_computes_more_than_its_share(monkeypatch):
    sizes, play = [], Instrument.play
    monkeypatch.setattr(
        Instrument, "play", lambda *given: (sizes.append(len(it)) or it for it in play(*given))
    )
    music, frames = Music(seed=1), {1 / 60: [], 5.0: []}
    for dt in [1 / 60] * 30 + [5.0] * 30:
        sizes.clear()
        music.advance(dt)
        frames[dt].append(sum(sizes))
    assert 0 < max(frames[1 / 60]) <= 2 * SLICE and 0 < max(frames[5.0]) <= MOST_STEPS * SLICE


def test_a_calm_match_has_rests_many_tunes_and_only_plain_chords():
    composer = Composer(themes.SPACE, Random(1))
    bars = [composer.next_bar(0) for _ in range(BARS_IN_A_MATCH)]
    pairs = [bars[at] + bars[at + 1] for at in range(0, len(bars) - 1, CHORD)]
    tunes = {tuple((n.step, n.pitch) for n in pair if n.instrument is BELL) for pair in pairs}
    chords = {tuple(n.pitch for n in pair if n.instrument is PAD) for pair in pairs} - {()}
    assert len(tunes) > 150 and len(chords) > 10
    assert 0.04 < sum(not pair for pair in pairs) / len(pairs) < 0.2
    for root, *above in chords:
        assert sorted((pitch - root) % 12 for pitch in above) in ([0, 3, 7], [0, 4, 7])


def test_players_join_one_after_another_in_a_fight_and_leave_after_it():
    composer = Composer(themes.SPACE, Random(1))
    calm, first, _, third = (composer.next_bar(heat) for heat in (0, 1, 1, 1))
    assert len(calm) < len(first) < len(third)
    assert DRUM in players(third) and DRUM not in players(first)
    assert DRUM not in players(composer.next_bar(0.3))


def test_the_music_heats_with_a_fight_around_the_player_and_cools_after_it(start):
    player = start(size=(160, 90), scenario="skirmish", seed=3)
    music = player.stage.mixer.music
    player.world.set(player.ship, Health.hull, 1e6)
    music.advance(1)
    assert music.heat == 0
    player.skip(8)
    music.advance(1)
    assert music.heat > 0.5
    for _ in range(40):
        music.advance(1)
    assert music.heat < 0.1
