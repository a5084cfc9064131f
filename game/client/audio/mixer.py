"""Plays the effects and the music. With no audio device, it does nothing."""

import numpy as np
import pygame
from pygame.mixer import Channel, Sound

from game.client.audio.music import Music
from game.client.audio.synth import EFFECTS
from game.client.audio.voices import Voices
from game.client.audio.waves import RATE, Samples

VOICES = 14  # channels: the engine, the music, and the rest for effects
ENGINE, MUSIC = 0, 1
# Shares of full scale. They add up to less than 1, so the mix cannot clip.
EFFECTS_CEILING, MUSIC_CEILING, ENGINE_CEILING = 0.6, 0.22, 0.15
EFFECT_VOLUME, ENGINE_PEAK = 0.5, 0.11  # of an effect with room to spare, and at full ahead
FANFARES = ("victory", "defeat")
SIGNALS = (*FANFARES, "alarm", "helm", "hurt", "relic", "delivery", "pickup", "click")
NEAR = 0.58  # a sound this loud is the player's own, or right beside them
SOONEST_REPEAT = 0.07  # seconds; a volley is one sound, not ten stacked
FAINTEST = 0.03
HUSH, FADE_OUT, FADE_IN = 2.5, 0.25, 2.0  # seconds: the music makes way for a fanfare


class Mixer:
    def __init__(self) -> None:
        self.effects_volume = self.music_volume = 1.0
        self.music = Music()
        self._tried = False
        self._voices: Voices | None = None
        self._sounds: dict[str, tuple[Sound, float]] = {}  # each with its peak
        # The long fanfares can wait: they come with a change of screen, which hides their cost.
        self._unrehearsed = [name for name in EFFECTS if name not in FANFARES]
        self._last_played: dict[str, float] = {}
        self._seconds = self._hushed_until = self._fade = 0.0

    def advance(self, dt: float, allowed: bool) -> None:
        """A browser allows sound only after a gesture, and waiting keeps it out of start-up."""
        self._seconds += dt
        if self._voices:
            self._feed_the_music(dt)
            self._rehearse()
        elif allowed and not self._tried:
            self._tried = True
            try:
                pygame.mixer.init(2 * RATE, -16, 2, 2048, allowedchanges=0)
            except pygame.error:
                return
            pygame.mixer.set_num_channels(VOICES)
            self._voices = Voices([Channel(n) for n in range(MUSIC + 1, VOICES)], EFFECTS_CEILING)

    def play(self, name: str, loudness: float = 1.0, pan: float = 0.0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        too_soon = self._seconds - self._last_played.get(name, -1.0) < SOONEST_REPEAT
        if not self._voices or too_soon or loudness * self.effects_volume < FAINTEST:
            return
        self._last_played[name] = self._seconds
        if name in FANFARES:
            self._hushed_until = self._seconds + HUSH
        volume = loudness * EFFECT_VOLUME * self.effects_volume
        rank = 2 if name in SIGNALS else int(loudness > NEAR)
        self._voices.play(*self._effect(name), volume, pan, rank)

    def hum(self, name: str, loudness: float) -> None:
        if self._voices:
            channel, (sound, peak) = Channel(ENGINE), self._effect(name)
            wanted = min(loudness * ENGINE_PEAK, ENGINE_CEILING)
            channel.set_volume(wanted / peak * self.effects_volume)
            if not channel.get_busy():
                channel.play(sound, loops=-1)

    def _feed_the_music(self, dt: float) -> None:
        """One block plays while the next waits in the queue, so a long frame leaves no gap."""
        change = -dt / FADE_OUT if self._seconds < self._hushed_until else dt / FADE_IN
        self._fade = min(max(self._fade + change, 0), 1)
        channel = Channel(MUSIC)
        channel.set_volume(MUSIC_CEILING * self.music_volume * self._fade)
        if not self.music_volume:
            return
        if channel.get_queue() is None and (block := self.music.take()) is not None:
            channel.queue(_sound(block))
        else:
            self.music.advance(dt)

    def _rehearse(self) -> None:
        """One in each frame after the first gesture, so that none is computed in a fight."""
        if self._unrehearsed:
            self._effect(self._unrehearsed.pop(0))

    def _effect(self, name: str) -> tuple[Sound, float]:
        if name not in self._sounds:
            samples = EFFECTS[name]()
            self._sounds[name] = _sound(samples[None]), float(np.abs(samples).max())
        return self._sounds[name]


def _sound(rows: Samples) -> Sound:
    """From one row, or a left and a right, to the device's format at twice the rate."""
    frames = np.empty((rows.shape[1], 2, 2), np.int16)  # sample, half, side
    for side, row in enumerate((rows[0] * 32_767, rows[-1] * 32_767)):
        frames[:, 0, side] = row
        frames[:-1, 1, side] = (row[:-1] + row[1:]) * 0.5
    frames[-1, 1] = frames[-1, 0]
    return Sound(buffer=frames.tobytes())
