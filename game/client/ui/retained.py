"""Spares a part of the interface from being worked out afresh in every frame.

While the player leaves it alone, its last strokes are drawn again, and it is brought up to date
some ten times a second, in frames that have no tick to run.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import FRect

from game.client.input import Action
from game.client.ui.canvas import Stroke
from game.client.ui.tooltips import Line
from game.client.ui.widgets import Widgets

T = TypeVar("T")
DUE, OVERDUE = 0.08, 0.15  # seconds


@dataclass(slots=True)
class Drawing(Generic[T]):
    key: Hashable
    strokes: list[Stroke]
    controls: list[tuple[str, FRect]]
    panels: list[FRect]
    tip: Sequence[Line]
    result: T


class Retained(Generic[T]):
    def __init__(self, widgets: Widgets) -> None:
        self._widgets, self._age = widgets, 0.0
        self._last: Drawing[T] | None = None
        self._was_pointed_at = False

    def draw(self, key: Hashable, paint: Callable[[float], T]) -> T:
        """A new `key` redraws it at once. `paint` gets the time since it last ran."""
        widgets, last = self._widgets, self._last
        self._age += widgets.dt
        key = key, widgets.canvas.display.width, widgets.canvas.scale, widgets.spotlight
        if last and last.key == key and not (self._is_in_use(last) or self._takes_its_turn()):
            for stroke, arguments in last.strokes:
                stroke(*arguments)
            widgets.controls += last.controls
            widgets.panels += last.panels
            widgets.tooltip = last.tip or widgets.tooltip
            return last.result
        return self._paint(key, paint)

    def _is_in_use(self, last: Drawing[T]) -> bool:
        widgets, keys, was = self._widgets, self._widgets.keys, self._was_pointed_at
        self._was_pointed_at = any(map(widgets.hovering, last.panels))
        handled = keys.pointer_travel or keys.by_touch or keys.held(Action.POINT)
        pointed_at = was != self._was_pointed_at or (was and bool(handled))
        may_scroll = widgets.canvas.is_handheld  # with no pointer on it
        return pointed_at or may_scroll or keys.any_press or not widgets.dt

    def _takes_its_turn(self) -> bool:
        if self._age >= DUE and self._widgets.spare_turns:
            self._widgets.spare_turns -= 1
            return True
        return self._age >= OVERDUE

    def _paint(self, key: Hashable, paint: Callable[[float], T]) -> T:
        widgets, canvas, clicking = (
            self._widgets,
            self._widgets.canvas,
            self._widgets.keys.any_press,
        )
        controls, panels, tip = len(widgets.controls), len(widgets.panels), widgets.tooltip
        strokes = canvas.tape = []
        try:
            result = paint(self._age)
        finally:
            canvas.tape, self._age = None, 0.0
        ours = () if widgets.tooltip is tip else widgets.tooltip
        drawing = Drawing(
            key, strokes, widgets.controls[controls:], widgets.panels[panels:], ours, result
        )
        self._last = None if clicking else drawing  # or its answer would be given again
        return result
