"""Words on a map, each put where it covers no other."""

from collections.abc import Sequence

from pygame import FRect

from game.client.ui.canvas import CENTRE, Canvas
from game.client.ui.theme import NIGHT, Style
from game.content.definitions import Colour


class Captions:
    """For one frame. Add the most useful first, since one that finds no room is left out."""

    def __init__(self, canvas: Canvas, room: FRect, *taken: FRect) -> None:
        self._canvas, self._room, self._taken = canvas, room, list(taken)
        self._placed: list[tuple[str, FRect, Style, Colour]] = []

    def add(self, words: str, centres: Sequence[complex], style: Style, colour: Colour) -> None:
        spot = FRect(0, 0, self._canvas.width_of(words, style) + 2, style.size)
        for centre in centres:
            spot.center = centre.real, centre.imag
            if spot.collidelist(self._taken) < 0 and self._room.contains(spot):
                self._taken.append(spot)
                self._placed.append((words, spot, style, colour))
                return

    def draw(self) -> None:
        """All the plates first, since like things drawn together share one call to the GPU."""
        for _, spot, _, _ in self._placed:
            self._canvas.fill(spot.inflate(4, 2), NIGHT, 0.55)
        for words, spot, style, colour in self._placed:
            self._canvas.text(words, complex(*spot.center), style, colour, CENTRE)
