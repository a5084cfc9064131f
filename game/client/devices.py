"""Reads every device once a frame, and draws what those with no keys or pointer need."""

from pygame import FRect

from game.client.display import HANDHELD_LAYOUT
from game.client.input import Action, Device, Mode
from game.client.input.gamepad import Gamepad
from game.client.input.touch import Surface, Touch
from game.client.stage import Stage
from game.client.touch.thumbs import draw_thumbs
from game.client.ui.keyboard import Keyboard
from game.client.ui.theme import WARNING
from game.sim.words import say

MODES = {  # by screen; any other is a menu
    "flight": Mode.HELM,
    "command": Mode.MAP,
    "expedition": Mode.ON_FOOT,
    "debris": Mode.ON_FOOT,
}
CURSOR = 26


class Devices:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._gamepad, self._screen = stage, Gamepad(stage.keys), ""
        self._touch, self._thumbs = Touch(stage.keys), list[tuple[Action, FRect]]()
        self._is_a_phone = stage.host.has_coarse_pointer()
        self._keyboard, self._upright = Keyboard(stage.widgets), False
        if self._is_a_phone:
            stage.keys.device = Device.TOUCH

    def read(self, screen: str, dt: float) -> None:
        stage, keys = self._stage, self._stage.keys
        self._choose_layout()
        keys.read()
        mode, was, self._screen = MODES.get(screen, Mode.MENU), self._screen, screen
        lost = screen != was and not (mode == keys.mode and self._pointed_at())
        if lost and keys.device == Device.GAMEPAD:
            keys.pointer = None
        keys.mode = mode
        if keys.device == Device.KEYBOARD:
            keys.stick = keys.aim = 0j
        if keys.by_touch or keys.fingers or self._touch.busy:
            self._read_fingers(dt)
        pad = stage.host.read_pad()
        if not (pad or self._gamepad.busy):
            return
        boxes = [self._in_window(box) for _, box in stage.widgets.controls]
        start = self._in_window(stage.widgets.foremost) or next(iter(boxes), FRect())
        self._gamepad.read(pad, boxes, start, self._in_window(stage.canvas.bounds), dt)

    def draw(self) -> None:
        widgets = self._stage.widgets
        self._keyboard.draw()
        by_touch = widgets.keys.by_touch
        self._thumbs = draw_thumbs(widgets, self._touch, self._screen) if by_touch else []
        if widgets.keys.device != Device.GAMEPAD or widgets.pointer is None:
            return
        if box := self._pointed_at():
            for margin in (4, 6):
                widgets.canvas.outline(box.inflate(margin, margin), WARNING)
        else:
            for arm in (CURSOR / 2, CURSOR / 2j):
                widgets.canvas.line(widgets.pointer - arm, widgets.pointer + arm, WARNING)

    def _choose_layout(self) -> None:
        """It waits for the fingers to lift, so that a first tap lands on what it was aimed at."""
        stage, display = self._stage, self._stage.display
        if not self._touch.busy:
            has_keys = self._is_a_phone and stage.keys.device == Device.KEYBOARD
            display.handheld = stage.keys.by_touch or has_keys
        was, (width, height) = self._upright, display.window.size
        self._upright = display.handheld and width < min(height, HANDHELD_LAYOUT[0])
        if self._upright and not was:
            stage.toasts.warn(say("Turn your phone sideways, and everything is larger."))

    def _read_fingers(self, dt: float) -> None:
        stage, widgets = self._stage, self._stage.widgets
        boxes = widgets.panels + [box for _, box in widgets.controls] if stage.keys.fingers else []
        surface = Surface(
            self._in_window(stage.canvas.bounds),
            [(action, self._in_window(box)) for action, box in self._thumbs],
            [self._in_window(box) for box in boxes],
        )
        cancelled = bool(stage.keys.fingers) and stage.host.touch_was_cancelled()
        self._touch.read(surface, dt, cancelled=cancelled)

    def _pointed_at(self) -> FRect | None:
        widgets = self._stage.widgets
        return next((box for _, box in widgets.controls if widgets.hovering(box)), None)

    def _in_window(self, box: FRect) -> FRect:
        display = self._stage.display
        return FRect([edge * display.ui_scale / display.density for edge in box])
