"""Parts of a screen that scroll in the handheld layout, and elsewhere are plain boxes."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from pygame import FRect

from game.client.input import Input
from game.client.ui.canvas import Canvas
from game.client.ui.layout import Stack, panes
from game.client.ui.scrolling import Scroll
from game.client.ui.theme import GAP, PAD
from game.client.ui.widgets import Widgets

SNUG_PAD, WHEEL_STEP = 9, 50


class Panes(Widgets):
    def __init__(self, canvas: Canvas, keys: Input, on_click: Callable[[], None]) -> None:
        super().__init__(canvas, keys, on_click)
        self._scrolls: dict[Hashable, Scroll] = {}

    @contextmanager
    def pane(self, key: Hashable, box: FRect, *, snug: bool = False) -> Iterator[Stack]:
        """A section that scrolls in the handheld layout. A snug one is no taller than it needs."""
        if snug and self.canvas.is_handheld and key in self._scrolls:
            box = FRect(box.topleft, (box.width, min(box.height, self._scrolls[key].length)))
        self.panel(box)
        with self.scrolling(key, box, SNUG_PAD if self.canvas.is_handheld else PAD) as stack:
            yield stack

    @contextmanager
    def scrolling(self, key: Hashable, box: FRect, inset: float = 0) -> Iterator[Stack]:
        """In the handheld layout the stack has no end, and its lists have no pages."""
        if not self.canvas.is_handheld:
            yield Stack(box, inset)
            return
        scroll, pointer, gesture = (
            self._scrolls.setdefault(key, Scroll()),
            self.pointer,
            self.keys.gesture,
        )
        start, over = self.in_units(gesture.start), self.hovering(box)
        moving = gesture.fingers and (gesture.slide or not gesture.ended)  # a lift is no stop
        dragged = (
            moving
            and not (self.editing and self.keys.by_touch)
            and box.collidepoint(start.real, start.imag)
        )
        scroll.move(self.in_units(gesture.slide).imag if dragged else None, over, self.dt)
        scroll.offset -= self.keys.wheel * WHEEL_STEP * over
        column = scroll.begin(box, inset)
        column.rest.width -= GAP * (not inset)  # for the bar
        self._scroll, self._shift, self.scrolls = scroll, 0.0, self.scrolls + 1
        scroll.revealed = scroll.revealed if self.spotlight else ""
        self.pointer = pointer if over and not scroll.caught else None
        try:
            with self.canvas.clipped(box):
                yield column
        finally:
            self._scroll, self.pointer = None, pointer
        scroll.end(column, inset)
        scroll.offset += self._shift
        scroll.draw_bar(self.canvas)

    def halves(self, stack: Stack, *weights: float, gap: float = GAP) -> list[Stack]:
        """Of what is left of it. In a column that scrolls, each simply follows the last."""
        if self._scroll:
            return [stack] * len(weights)
        return [Stack(pane) for pane in panes(stack.rest, *weights, gap=gap)]
