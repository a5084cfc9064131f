"""Reads every device once a frame, and draws what those with no keys or pointer need."""

from pygame import FRect

from game.client.input import Device, Mode
from game.client.input.gamepad import Gamepad
from game.client.stage import Stage
from game.client.ui.theme import WARNING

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

    def read(self, screen: str, dt: float) -> None:
        stage, keys = self._stage, self._stage.keys
        keys.read()
        mode, was, self._screen = MODES.get(screen, Mode.MENU), self._screen, screen
        lost = screen != was and not (mode == keys.mode and self._pointed_at())
        if lost and keys.device == Device.GAMEPAD:
            keys.pointer = None
        keys.mode = mode
        if keys.device == Device.KEYBOARD:
            keys.stick = keys.aim = 0j
        pad = stage.host.read_pad()
        boxes = [self._in_window(box) for _, box in stage.widgets.controls] if pad else []
        start = self._in_window(stage.widgets.foremost) or next(iter(boxes), FRect())
        self._gamepad.read(pad, boxes, start, self._in_window(stage.canvas.bounds), dt)

    def draw(self) -> None:
        widgets = self._stage.widgets
        if widgets.keys.device != Device.GAMEPAD or widgets.pointer is None:
            return
        if box := self._pointed_at():
            for margin in (4, 6):
                widgets.canvas.outline(box.inflate(margin, margin), WARNING)
        else:
            for arm in (CURSOR / 2, CURSOR / 2j):
                widgets.canvas.line(widgets.pointer - arm, widgets.pointer + arm, WARNING)

    def _pointed_at(self) -> FRect | None:
        widgets = self._stage.widgets
        return next((box for _, box in widgets.controls if widgets.hovering(box)), None)

    def _in_window(self, box: FRect) -> FRect:
        display = self._stage.display
        return FRect([edge * display.ui_scale / display.density for edge in box])
