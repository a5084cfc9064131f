"""Plays the computed sounds. With no audio device, it does nothing."""

import numpy as np
import pygame

from game.client.audio.synth import EFFECTS

RATE, VOICES = 44_100, 14
LOOPS = ("engine", "ambience")  # each has a reserved channel
MASTER = 0.5  # leaves room for several sounds at once
SOONEST_REPEAT = 0.07  # seconds; a volley is one sound, not ten stacked
FAINTEST = 0.03


class Mixer:
    def __init__(self) -> None:
        self.effects_volume = self.music_volume = 1.0
        self._tried = self._open = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, float] = {}
        self._seconds = 0.0

    def advance(self, dt: float, allowed: bool) -> None:
        """A browser allows sound only after a gesture, and waiting keeps it out of start-up."""
        self._seconds += dt
        if allowed and not self._tried:
            self._tried = True
            try:
                pygame.mixer.init(RATE, -16, 2, 2048, allowedchanges=0)
            except pygame.error:
                return
            pygame.mixer.set_num_channels(VOICES)
            pygame.mixer.set_reserved(len(LOOPS))
            self._open = True

    def play(self, name: str, loudness: float = 1.0, pan: float = 0.0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""
        too_soon = self._seconds - self._last_played.get(name, -1.0) < SOONEST_REPEAT
        if not self._open or too_soon or loudness < FAINTEST:
            return
        self._last_played[name] = self._seconds
        if channel := self._sound(name).play():
            volume = loudness * MASTER * self.effects_volume
            channel.set_volume(volume * min(1 - pan, 1), volume * min(1 + pan, 1))

    def hum(self, name: str, loudness: float) -> None:
        if self._open:
            channel = pygame.mixer.Channel(LOOPS.index(name))
            if not channel.get_busy():
                channel.play(self._sound(name), loops=-1)
            volume = self.music_volume if name == "ambience" else self.effects_volume
            channel.set_volume(min(loudness * MASTER * volume, 1))

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            stereo = (EFFECTS[name](RATE) * 32_767).astype(np.int16).repeat(2)
            self._sounds[name] = pygame.mixer.Sound(buffer=stereo.tobytes())
        return self._sounds[name]
