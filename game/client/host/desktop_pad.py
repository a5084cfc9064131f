"""A gamepad on the desktop, through SDL's database of layouts."""

import pygame
from pygame._sdl2 import controller

from game.client.input.pad_layout import Button, PadState

FULL_TRAVEL, PRESSED = 32768, 0.4
BUTTONS = {
    Button.A: pygame.CONTROLLER_BUTTON_A,
    Button.B: pygame.CONTROLLER_BUTTON_B,
    Button.X: pygame.CONTROLLER_BUTTON_X,
    Button.Y: pygame.CONTROLLER_BUTTON_Y,
    Button.LB: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    Button.RB: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    Button.SELECT: pygame.CONTROLLER_BUTTON_BACK,
    Button.START: pygame.CONTROLLER_BUTTON_START,
    Button.L3: pygame.CONTROLLER_BUTTON_LEFTSTICK,
    Button.R3: pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    Button.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Button.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Button.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Button.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
TRIGGERS = {
    Button.LT: pygame.CONTROLLER_AXIS_TRIGGERLEFT,
    Button.RT: pygame.CONTROLLER_AXIS_TRIGGERRIGHT,
}
STICKS = (
    (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
)


class DesktopPad:
    def __init__(self) -> None:
        self._pad: controller.Controller | None = None

    def read(self) -> PadState | None:
        if not controller.get_init():
            controller.init()
        if not (self._pad and self._pad.attached()):
            plugged = filter(controller.is_controller, range(controller.get_count()))
            self._pad = next(map(controller.Controller, plugged), None)
        if not (pad := self._pad):
            return None
        down = [ours for ours, sdl in BUTTONS.items() if pad.get_button(sdl)]
        down += [
            ours for ours, sdl in TRIGGERS.items() if pad.get_axis(sdl) > PRESSED * FULL_TRAVEL
        ]
        left, right = (complex(*map(pad.get_axis, axes)) / FULL_TRAVEL for axes in STICKS)
        return PadState(frozenset(down), left, right)
