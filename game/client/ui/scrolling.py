"""A column that is longer than its box, and is dragged through it."""

import math
from dataclasses import dataclass, field

from pygame import FRect

from game.client.ui.canvas import Canvas
from game.client.ui.layout import Stack
from game.client.ui.theme import ACCENT, GAP

ENDLESS = 4000  # more than any column needs, lists apart
FRICTION, SMOOTHING = 3.5, 0.6  # a second; and a frame
SLOWEST, CAUGHT = 30, 150  # units a second
BAR, SHORTEST_BAR = 3, 24


class Column(Stack):
    """It has no foot, so what would go there comes next."""

    def foot(self, height: float, gap: float = GAP) -> FRect:
        return self.row(height, gap)


@dataclass(slots=True)
class Scroll:
    box: FRect = field(default_factory=FRect)
    offset: float = 0.0
    length: float = 0.0  # of the column, as it was last drawn
    lowest: float = 0.0  # on the canvas, of what has been laid out in this frame
    caught: bool = False  # a finger that stops the coasting presses nothing
    revealed: str = ""  # the label that it last scrolled to
    _speed: float = 0.0

    def begin(self, box: FRect, inset: float) -> Column:
        self.box, self.lowest = box, -math.inf
        self.offset = max(0, min(self.offset, self.length - box.height))
        top = round(box.top - self.offset)
        return Column(FRect(box.left, top, box.width, ENDLESS), inset)

    def end(self, column: Column, inset: float) -> None:
        top = round(self.box.top - self.offset)
        self.length = max(self.lowest, column.rest.top - GAP) + inset - top

    def move(self, dragged: float | None, touched: bool, dt: float) -> None:
        """`dragged` is None unless a finger is dragging it."""
        self.caught = touched and (self.caught or abs(self._speed) > CAUGHT)
        if dragged is not None:
            self._speed += ((dragged / dt if dt else 0) - self._speed) * SMOOTHING
            self.offset -= dragged
        elif touched or abs(self._speed) < SLOWEST:
            self._speed = 0.0
        else:
            self._speed *= math.exp(-FRICTION * dt)
            self.offset -= self._speed * dt
            self._speed *= 0 < self.offset < self.length - self.box.height

    def shift_to_reveal(self, label: str, control: FRect) -> float:
        """Once for each label, so that the player can still look elsewhere."""
        if label == self.revealed:
            return 0.0
        self.revealed = label
        return self.shift_to_show(control)

    def shift_to_show(self, control: FRect) -> float:
        return control.top - control.inflate(0, 2 * GAP).clamp(self.box).top - GAP

    def draw_bar(self, canvas: Canvas) -> None:
        box, hidden = self.box, self.length - self.box.height
        if hidden > 1:
            height = max(box.height * box.height / self.length, SHORTEST_BAR)
            top = box.top + (box.height - height) * max(0, min(self.offset / hidden, 1))
            canvas.fill(FRect(box.right - BAR - 1, top, BAR, height), ACCENT, 0.7)
