"""Spares a part of the interface from being worked out afresh in every frame.

While the player leaves it alone, its last picture is drawn again, and it is brought up to date
some times a second, in frames that have no tick to run.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.client.input import Action
from game.client.render.sketch import Place
from game.client.ui.tape import Sheet, Tape
from game.client.ui.tooltips import Line
from game.client.ui.widgets import Widgets

# Seconds after which a part is due: one that moves, one that tells of a fight, and all others.
SMOOTH, LIVELY, CALM = 0.02, 0.08, 0.22
OVERDUE = 2  # times that, when no frame has time to spare
NOWHERE = 0, 0, 0, 0  # a part keeps its own place
NEW_LINES = 24  # of text in a frame, as a screen opens; all at once would drop a frame or two


@dataclass(slots=True)
class Drawing[T]:
    tape: Tape
    controls: list[tuple[str, FRect]]
    panels: list[FRect]
    tip: Sequence[Line]
    foremost: FRect
    scrolls: bool
    result: T


class Retained[T]:
    def __init__(
        self, widgets: Widgets, due: float = LIVELY, *, whole: bool = False, sparse: bool = False
    ) -> None:
        """A `whole` screen may answer to any input, and not only to what is over its panels.

        A `sparse` part is a few marks far apart, which are not worth a sheet.
        """
        self._widgets, self._due, self._whole, self._age = widgets, due, whole, 0.0
        self._last: Drawing[T] | None = None
        self._was_pointed_at = False
        self._pointer: complex | None = None
        display = widgets.canvas.display
        self._sheet = Sheet(display) if display.accelerated and not sparse else None
        self._key: Hashable = None
        self._is_opening = False

    def draw(self, key: Hashable, paint: Callable[[float], T]) -> T:
        """A new `key` redraws it at once. `paint` gets the time since it last ran."""
        widgets, last = self._widgets, self._last
        self._age += widgets.dt
        key = key, widgets.canvas.display.size, widgets.canvas.scale, widgets.spotlight
        if key != self._key:
            self._key, self._is_opening, last = key, self._whole, None
        if last and not (self._is_in_use(last) or self._takes_its_turn()):
            widgets.controls += last.controls
            widgets.panels += last.panels
            widgets.tooltip = last.tip or widgets.tooltip
            widgets.foremost = last.foremost or widgets.foremost
        else:
            last = self._paint(paint)
        widgets.canvas.stroke(self._show, NOWHERE, last.tape)
        return last.result

    def _show(self, _: Place, tape: Tape) -> None:
        typeface = self._widgets.canvas.typeface
        typeface.ration = NEW_LINES if self._is_opening else math.inf
        try:
            if self._sheet:
                self._sheet.draw(tape, afresh=self._is_opening)
            else:
                tape.play()
        finally:
            self._is_opening, typeface.ration = typeface.ration < 0, math.inf

    def _is_in_use(self, last: Drawing[T]) -> bool:
        widgets, keys, was = self._widgets, self._widgets.keys, self._was_pointed_at
        if keys.any_press or last.scrolls or not widgets.dt:
            return True
        if self._whole:
            return not keys.at_rest or bool(widgets.editing) or widgets.pointer != self._pointer
        self._was_pointed_at = widgets.pointer is not None and any(
            map(widgets.hovering, last.panels)
        )
        handled = was and bool(keys.pointer_travel or keys.by_touch or keys.held(Action.POINT))
        return handled or was != self._was_pointed_at

    def _takes_its_turn(self) -> bool:
        if self._age >= self._due and self._widgets.spare_turns:
            self._widgets.spare_turns -= 1
            return True
        return self._age >= self._due * OVERDUE

    def _paint(self, paint: Callable[[float], T]) -> Drawing[T]:
        widgets, canvas = self._widgets, self._widgets.canvas
        controls, panels, tip = len(widgets.controls), len(widgets.panels), widgets.tooltip
        clicking, foremost, scrolls = widgets.keys.any_press, widgets.foremost, widgets.scrolls
        outer, tape = canvas.tape, Tape()
        canvas.tape = tape
        try:
            result = paint(self._age)
        finally:
            canvas.tape, self._age, self._pointer = outer, 0.0, widgets.pointer
        drawing = Drawing(
            tape,
            widgets.controls[controls:],
            widgets.panels[panels:],
            () if widgets.tooltip is tip else widgets.tooltip,
            FRect() if widgets.foremost is foremost else widgets.foremost,
            widgets.scrolls > scrolls,
            result,
        )
        self._last = None if clicking else drawing  # or its answer would be given again
        return drawing
