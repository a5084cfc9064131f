from random import Random

import numpy as np
import pygame
import pytest

from game.client.audio import mixer as mixer_module
from game.client.audio.mixer import MUSIC, VOICES, Mixer
from game.client.audio.synth import EFFECTS

FRAME = 1 / 30
SAMPLES = round(44_100 * FRAME)
ONE_SHOTS = [name for name in EFFECTS if name != "engine"]


class Tap:
    """Stands in for a channel of SDL's, and plays only when it is read."""

    def __init__(self):
        self.left, self.waiting, self.sides, self.loop = np.empty((0, 2)), None, (1, 1), None

    def play(self, sound, loops=0):
        self.sound, self.loop = sound, sound if loops else None
        self.left = np.frombuffer(sound.get_raw(), np.int16).reshape(-1, 2)
        self.peak = np.abs(self.left).max() / 32_768

    def queue(self, sound):
        self.waiting = sound

    def stop(self):
        self.left = self.left[:0]

    def get_queue(self):
        return self.waiting

    def get_busy(self):
        return bool(len(self.left))

    def set_volume(self, left, right=None):
        self.sides = (left, left if right is None else right)

    def read(self):
        if not self.get_busy() and (following := self.waiting or self.loop):
            self.waiting = self.play(following, self.loop)
        heard, self.left = self.left[:SAMPLES], self.left[SAMPLES:]
        return np.pad(heard, ((0, SAMPLES - len(heard)), (0, 0))) / 32_768 * self.sides


@pytest.fixture
def taps(monkeypatch):
    taps = [Tap() for _ in range(VOICES)]
    monkeypatch.setattr(mixer_module, "Channel", taps.__getitem__)
    return taps


@pytest.fixture
def mixer(taps):
    mixer = Mixer()
    mixer.advance(0, allowed=True)
    return mixer


def hear(mixer, taps, seconds, each_frame=lambda: None):
    frames = []
    for _ in range(round(seconds / FRAME)):
        mixer.advance(FRAME, allowed=True)
        each_frame()
        frames.append(sum(tap.read() for tap in taps))
    return np.abs(np.concatenate(frames)).max(axis=0)


def test_the_worst_mix_would_not_clip_even_if_every_peak_fell_together(mixer, taps):
    chance, worst = Random(1), []

    def din():
        mixer.hum("engine", 3)
        for name in chance.sample(ONE_SHOTS, chance.choice((1, 3, len(ONE_SHOTS)))):
            if name not in mixer_module.FANFARES:  # they would hush the music
                mixer.play(name, chance.choice((0.5, 1, 1)), chance.choice((-1, 0, 0, 1)))
            peaks = [(tap.peak if tap.get_busy() else 0) * max(tap.sides) for tap in taps]
            worst.append(sum(peaks) - peaks[MUSIC] + max(taps[MUSIC].sides))

    mixer.music.follow("debris")
    assert 0.3 < hear(mixer, taps, 8, din).max() < 1
    assert 0.9 < max(worst) < 0.98


def test_an_alarm_wins_a_voice_and_keeps_it_at_full_strength(mixer, taps):
    def distant_battle():
        for name in set(ONE_SHOTS) - set(mixer_module.SIGNALS):
            mixer.play(name, 0.1)

    distant_battle()
    assert all(tap.get_busy() for tap in taps[MUSIC + 1 :])
    before = [tap.sound for tap in taps[MUSIC + 1 :]]
    mixer.play("alarm")
    (tap,) = [tap for tap in taps[MUSIC + 1 :] if tap.sound not in before]
    alarm = tap.sound
    hear(mixer, taps, 0.5, distant_battle)
    assert tap.sound is alarm and tap.sides == pytest.approx((0.5, 0.5))


def test_a_sound_to_the_left_is_louder_on_the_left(mixer, taps):
    mixer.music_volume = 0
    mixer.play("explosion", pan=-0.75)
    left, right = hear(mixer, taps, 0.3)
    assert left == pytest.approx(4 * right) and left > 0.3


def test_each_volume_silences_only_its_own(mixer, taps):
    def fly():
        mixer.play("cannon")
        mixer.hum("engine", 1)

    mixer.effects_volume = 0
    assert 0.02 < hear(mixer, taps, 4, fly).max() < 0.15
    mixer.music_volume = 0
    assert hear(mixer, taps, 1, fly).max() == 0
    mixer.effects_volume = 1
    assert hear(mixer, taps, 1, fly).max() > 0.15


def test_with_no_device_nothing_is_computed_and_nothing_fails(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    mixer = Mixer()
    for _ in range(200):
        mixer.advance(FRAME, allowed=True)
        mixer.play("victory")
        mixer.hum("engine", 1)
    assert pygame.mixer.get_init() is None and mixer.music.take() is None
