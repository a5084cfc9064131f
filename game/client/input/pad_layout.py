"""What each control of a gamepad does, on each kind of screen."""

from enum import IntEnum
from typing import NamedTuple

from game.client.input.actions import Action, Mode
from game.sim.words import tr


class Button(IntEnum):
    """Numbered as in the standard mapping of the web's Gamepad API."""

    A = 0
    B = 1
    X = 2
    Y = 3
    LB = 4
    RB = 5
    LT = 6
    RT = 7
    SELECT = 8
    START = 9
    L3 = 10
    R3 = 11
    UP = 12
    DOWN = 13
    LEFT = 14
    RIGHT = 15


class PadState(NamedTuple):
    buttons: frozenset[Button] = frozenset()
    left: complex = 0j  # y runs down
    right: complex = 0j


EVERYWHERE = {Button.START: Action.PAUSE, Button.SELECT: Action.GALAXY}
POINTING = EVERYWHERE | {
    Button.A: Action.POINT,
    Button.B: Action.PAUSE,
    Button.LT: Action.ZOOM_OUT,
    Button.RT: Action.ZOOM_IN,
    Button.Y: Action.FIRE,  # halts the clock
}
LAYOUTS = {
    Mode.MENU: POINTING,
    Mode.MAP: POINTING
    | {
        Button.B: Action.COMMAND_VIEW,
        Button.X: Action.ORDER,
        Button.LB: Action.BOOST,
        Button.RB: Action.TAKE_HELM,
    },
    Mode.HELM: EVERYWHERE
    | {
        Button.RT: Action.FIRE,
        Button.A: Action.FIRE,
        Button.LT: Action.BRAKE,
        Button.LB: Action.BOOST,
        Button.RB: Action.NEXT_TARGET,
        Button.Y: Action.NEXT_SHIP,
        Button.X: Action.AUTOPILOT,
        Button.B: Action.COMMAND_VIEW,
        Button.L3: Action.DARK,
        Button.R3: Action.TO_THE_FIGHT,
    },
    Mode.ON_FOOT: {
        Button.START: Action.PAUSE,
        Button.A: Action.FIRE,
        Button.LEFT: Action.LEFT,
        Button.RIGHT: Action.RIGHT,
    },
}
BY_STICK = (Action.THRUST, Action.LEFT, Action.RIGHT)


def pad_name(action: Action, mode: Mode) -> str:
    """What has no button of its own is on the screen, for the D-pad to reach."""
    layout = LAYOUTS[Mode.HELM if mode == Mode.MENU and action != Action.POINT else mode]
    for button, does in layout.items():
        if does == action and button < Button.UP:
            return button.name.title() if len(button.name) > 2 else button.name
    return tr("Stick") if action in BY_STICK else tr("D-pad")
