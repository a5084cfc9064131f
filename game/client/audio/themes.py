"""What the composer has to work with: modes, chords, rhythms, and a theme for each screen."""

from typing import NamedTuple

from game.client.audio.instruments import BELL, HORN, PLUCK, Instrument

Motif = tuple[tuple[int, int], ...]  # sixteenths into two bars, and steps above the chord's root


class Mode(NamedTuple):
    scale: tuple[int, ...]  # semitones
    progressions: tuple[tuple[int, ...], ...]  # each chord's root, as a step of the scale


# No progression uses its mode's diminished chord.
WISTFUL = Mode((0, 2, 3, 5, 7, 9, 10), ((0, 3, 0, 6), (0, 2, 6, 3), (0, 4, 2, 3), (2, 6, 3, 0)))
OPEN = Mode((0, 2, 4, 5, 7, 9, 10), ((0, 6, 3, 0), (0, 4, 6, 3), (3, 0, 5, 6), (0, 5, 3, 6)))
GRAVE = Mode((0, 2, 3, 5, 7, 8, 10), ((0, 5, 2, 6), (0, 6, 5, 6), (0, 3, 5, 4), (5, 6, 0, 0)))
KEYS = (0, 0, 5, -5)  # D and its neighbours in fifths, which the effects' chimes agree with
RHYTHMS = (
    (0, 6, 8, 16),
    (0, 4, 6, 12, 16),
    (0, 8, 12, 14, 16, 24),
    (4, 6, 8, 14, 20),
    (0, 3, 6, 12, 16, 22),
    (0, 12, 16),
    (2, 4, 8, 12, 18, 20),
)
RIPPLES = ((0, 2, 4, 7), (0, 4, 7, 4), (7, 4, 2, 4), (0, 7, 4, 9), (0, 4, 2, 7, 4, 9, 7, 4))
DRUMBEATS = ((0, 6, 8), (0, 8, 10), (0, 3, 6, 12), (0, 6, 10))
CALL: Motif = ((0, 0), (6, 4), (8, 7), (14, 6), (16, 4), (24, 2))  # the game's own tune


class Theme(NamedTuple):
    modes: tuple[Mode, ...]  # when calm
    lead: Instrument
    heat: tuple[float, float]  # the least and the most, from 0 for calm to 1 for battle
    rests: float = 0.0  # the chance that a calm section ends in silence
    motif: Motif | None = None  # to open with


TITLE = Theme((OPEN, WISTFUL), HORN, (0.36, 0.36), motif=CALL)
SPACE = Theme((WISTFUL, OPEN), BELL, (0.0, 1.0), rests=0.5)
ON_FOOT = Theme((WISTFUL,), PLUCK, (0.48, 0.48))
RUSH = Theme((GRAVE, WISTFUL), BELL, (0.95, 0.95))
AFTERMATH = Theme((WISTFUL,), BELL, (0.0, 0.0), rests=1.0, motif=CALL)
BY_SCREEN = {  # any other, such as a desk or a menu, keeps what is playing
    "title": TITLE,
    "flight": SPACE,
    "command": SPACE,
    "replay": SPACE,
    "expedition": ON_FOOT,
    "debris": RUSH,
    "game_over": AFTERMATH,
}
