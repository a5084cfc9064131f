"""Writes the music a bar at a time. Heat adds players, and never changes the pulse.

A chord lasts two bars and a phrase four chords. A section is four phrases, A A B A, on one motif.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.client.audio import themes
from game.client.audio.instruments import BASS, DRUM, HORN, PAD, PLUCK, TICK, Instrument

BAR, CHORD, PHRASE, SECTION = 16, 2, 8, 32  # in sixteenths, and then in bars
BATTLE = 0.55  # the heat above which the music darkens
SWELL = 0.35  # the most heat gained in a bar, so that the players come in one after another
TRIAD = (0, 2, 4)


class Note(NamedTuple):
    step: int  # sixteenths into the bar
    instrument: Instrument
    pitch: int
    loudness: float
    pan: float = 0.0


class Composer:
    def __init__(self, theme: themes.Theme, chance: Random) -> None:
        self.theme, self._chance = theme, chance
        self._bar, self._key, self._fighting = 0, 0, False
        self._heat = 0.0
        self._begin_section()
        self._motif: themes.Motif = theme.motif or self._motif

    def next_bar(self, heat: float) -> list[Note]:
        least, most = self.theme.heat
        heat = self._heat = max(min(heat, most, self._heat + SWELL), least)
        # A fight darkens the very next chord, but peace waits for the end of a phrase.
        turned = (heat > BATTLE) != self._fighting and least < most
        if self._bar == SECTION or (
            turned and self._bar % (PHRASE if self._fighting else CHORD) == 0
        ):
            if self._bar == SECTION:
                self._key = self._chance.choice(themes.KEYS)
            self._fighting = heat > BATTLE and least < most
            self._begin_section()
        phrase, bar = divmod(self._bar, PHRASE)
        self._bar += 1
        if self._ends_in_rest and phrase == 3 and bar >= CHORD and heat < 0.15:
            return []
        root = (self._bridge if phrase == 2 else self._chords)[bar // CHORD]
        notes = [
            *self._harmony(root, bar),
            *self._melody(root, phrase, bar, heat),
            *self._pulse(root, bar, heat),
        ]
        return [note for note in notes if note.loudness > 0.005]

    def _begin_section(self) -> None:
        chance, self._bar = self._chance, 0
        self._mode = themes.GRAVE if self._fighting else chance.choice(self.theme.modes)
        self._chords, self._bridge = chance.sample(self._mode.progressions, 2)
        self._ripple, self._beat = chance.choice(themes.RIPPLES), chance.choice(themes.DRUMBEATS)
        self._ends_in_rest = chance.random() < self.theme.rests
        self._tacet = (
            chance.choice((0, 1, 2)) if self.theme.rests and not self.theme.motif else None
        )
        height, motif = chance.choice((0, 2, 4)), []
        for step in chance.choice(themes.RHYTHMS):
            motif.append((step, height))
            height += chance.choice(
                [by for by in (-2, -1, -1, 1, 1, 2, 3) if 0 <= height + by <= 7]
            )
        self._motif = tuple(motif)

    def _harmony(self, root: int, bar: int) -> Iterator[Note]:
        if bar % CHORD == 0:
            yield Note(0, PAD, self._within(root, -12), 0.1)
            # Each voice keeps to one octave, so it moves by the shortest way between chords.
            for above, pan in zip(TRIAD, (-0.6, 0.1, 0.6), strict=True):
                yield Note(0, PAD, self._within(root + above, 3), 0.085, pan)

    def _melody(self, root: int, phrase: int, bar: int, heat: float) -> Iterator[Note]:
        """Call, answer, call, and one long note. The bridge turns the motif upside down."""
        if phrase == self._tacet and heat < BATTLE:
            return
        chord, half = divmod(bar, CHORD)
        motif = (self._motif, self._motif[:-1], self._motif, ((0, 4), (8, 0)))[chord]
        lead = HORN if self._fighting else self.theme.lead
        base = self._within(root, 7 if lead is HORN else 12) - self._pitch(root)
        for step, height in motif:
            height = 7 - height if phrase == 2 or chord == 1 else height
            if step % 8 == 0 or step == motif[-1][0]:  # a strong note belongs to the chord
                height = min((*TRIAD, 7), key=lambda tone: abs(tone - height))
            if step // BAR == half:
                touch = self._chance.uniform(0.17, 0.22)
                yield Note(step % BAR, lead, base + self._pitch(root + height), touch, 0.15)

    def _pulse(self, root: int, bar: int, heat: float) -> Iterator[Note]:
        bass, ripple, drums = (min(max((heat - start) / 0.35, 0), 1) for start in (0.15, 0.25, 0.5))
        base = self._within(root, 5) - self._pitch(root)
        for step in range(0, BAR, 2):
            accent = 1.0 if step in self._beat else 0.6
            yield Note(step, BASS, self._within(root, -14), 0.26 * bass * accent)
            height = self._ripple[step // 2 % len(self._ripple)]
            side = 0.5 if step % 4 else -0.5
            yield Note(step, PLUCK, base + self._pitch(root + height), 0.13 * ripple, side)
            yield Note(step, TICK, 48, drums * (0.22 if step % 8 == 4 else 0.08), -side)
        for step in self._beat:
            yield Note(step, DRUM, -17, 0.36 * drums)
        for step, pitch in ((12, 0), (13, 0), (14, -5), (15, -7)) if bar == PHRASE - 1 else ():
            yield Note(step, DRUM, pitch, 0.2 * drums, pitch / 10 + 0.3)

    def _pitch(self, step: int) -> int:
        octave, within = divmod(step, len(self._mode.scale))
        return self._key + 12 * octave + self._mode.scale[within]

    def _within(self, step: int, lowest: int) -> int:
        """That step of the scale, in the octave that begins at `lowest`."""
        return lowest + (self._pitch(step) - lowest) % 12
