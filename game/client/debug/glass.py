"""The overlay's widgets. They are drawn after the screen, but must get the input before it."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.client.input import Action
from game.client.stage import Stage
from game.client.ui.forms import Forms


class Glass(Forms):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.canvas, stage.keys, on_click=lambda: None)
        self._beneath = stage.widgets
        self._clicked = self.entered = False

    @contextmanager
    def covering(self, box: FRect, dt: float) -> Iterator[None]:
        """Inside this, the screen finds neither the pointer over `box` nor what is being typed."""
        keys = self.keys
        self.begin_frame(dt)
        pressed = keys.pressed(Action.POINT)
        dragging_from_outside = keys.held(Action.POINT) and not pressed
        covered = self.hovering(box) and not dragging_from_outside
        self._clicked = covered and pressed
        self.entered = bool(self.editing) and keys.pressed(Action.CONFIRM)
        pointer, wheel, typed = keys.pointer, keys.wheel, keys.typed
        if self.editing:
            keys.swallow(Action.CONFIRM)
            keys.typed = ""
        if pressed:
            self.editing = ""
        if covered:
            keys.swallow(Action.POINT)
            keys.swallow(Action.ORDER)
            keys.pointer, keys.wheel, self._beneath.pointer = None, 0.0, None
        yield
        keys.pointer, keys.wheel, keys.typed = pointer, wheel, typed

    def control(self, label: str, box: FRect) -> bool:
        self._beneath.controls.append((f"Debug: {label}", box))
        if not (self._clicked and self.hovering(box)):
            return False
        self._clicked = False
        return True
