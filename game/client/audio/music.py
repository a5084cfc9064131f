"""Records the composer's bars, a little in each frame, as blocks to be played end to end.

Notes are placed by the sample and never by the frame, so uneven frames cannot bend the beat.
"""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from game.client.audio import themes
from game.client.audio.composer import BAR, Composer, Note
from game.client.audio.instruments import PAD, Instrument
from game.client.audio.waves import RATE, Samples, stereo

SIXTEENTH = 3360  # samples: 98 beats a minute
BLOCK = BAR // 2 * SIXTEENTH
ECHOES = ((3 * SIXTEENTH, 0.36, -0.8), (6 * SIXTEENTH, 0.18, 0.8))  # delay, strength, pan
STEPS_A_SECOND, MOST_STEPS = 100, 10  # of work, and in one frame
WARMING, COOLING, MEMORY = 1.0, 6.0, 9.0  # seconds
KEPT_NOTES = 100


class Music:
    def __init__(self, seed: int | None = None) -> None:
        self.heat = self._danger = 0.0
        self._theme, self._chance = themes.SPACE, Random(seed)
        self._notes: dict[tuple[Instrument, int], Samples] = {}
        self._tape = np.zeros((2, 2 * BLOCK + round(PAD.seconds * RATE)), np.float32)
        self._work = self._record()
        self._ready: Samples | None = None

    def follow(self, screen: str) -> None:
        if screen == "title":
            self.heat = self._danger = 0.0
        self._theme = themes.BY_SCREEN.get(screen, self._theme)

    def stir(self, danger: float) -> None:
        """From 0 to 1. It is forgotten over some seconds."""
        self._danger = max(self._danger, min(danger, 1))

    def advance(self, dt: float) -> None:
        lag = WARMING if self._danger > self.heat else COOLING
        self.heat += (self._danger - self.heat) * (1 - math.exp(-dt / lag))
        self._danger *= math.exp(-dt / MEMORY)
        for _ in range(min(math.ceil(dt * STEPS_A_SECOND), MOST_STEPS)):
            if self._ready is None:
                self._ready = next(self._work)

    def take(self) -> Samples | None:
        """The next block, if it is finished: left and right rows, within -1 and 1."""
        block, self._ready = self._ready, None
        return block

    def _record(self) -> Iterator[Samples | None]:
        """Pauses after each small step of work."""
        tape, composer = self._tape, Composer(self._theme, self._chance)
        while True:
            if composer.theme is not self._theme:
                composer = Composer(self._theme, self._chance)
                tape[:, :BLOCK] *= np.linspace(1, 0, BLOCK, dtype=np.float32)
                tape[:, BLOCK:] = 0
            bar = composer.next_bar(self.heat)
            for start in (0, BLOCK):
                for note in bar:
                    if 0 <= (at := note.step * SIXTEENTH - start) < BLOCK:
                        yield from self._lay(note, at)
                # Rounding off the rare peak is what bounds the music, however many notes meet.
                block = tape[:, :BLOCK] / np.sqrt(np.square(tape[:, :BLOCK]) + 1)
                yield None
                tape[:, :-BLOCK] = tape[:, BLOCK:]
                tape[:, -BLOCK:] = 0
                yield block

    def _lay(self, note: Note, at: int) -> Iterator[None]:
        key = note.instrument, note.pitch
        if (samples := self._notes.pop(key, None)) is None:
            slices = []
            for part in note.instrument.play(note.pitch):
                slices.append(part)
                yield None
            samples = np.concatenate(slices)
        self._notes[key] = samples  # last, as the most recently used
        if len(self._notes) > KEPT_NOTES:
            del self._notes[next(iter(self._notes))]
        for delay, strength, pan in ((0, 1.0, note.pan), *ECHOES * note.instrument.echoes):
            for track, gain in zip(self._tape, stereo(note.loudness * strength, pan), strict=True):
                track[at + delay : at + delay + len(samples)] += samples * gain
        yield None
