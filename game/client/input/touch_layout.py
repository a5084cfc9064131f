"""The buttons under the thumbs, and what a prompt calls each control of a touch screen."""

from typing import NamedTuple

from game.client.input.actions import Action, Mode
from game.client.input.bindings import PURPOSES
from game.sim.words import Words, say, tr


class ThumbButton(NamedTuple):
    label: Words
    action: Action
    centre: complex  # from the bottom left corner, or from the bottom right if x is negative
    size: float


LEFT, RIGHT = say("Left"), say("Right")
FLYING = (
    ThumbButton(say("Fire"), Action.FIRE, -56 - 54j, 88),
    ThumbButton(say("Boost"), Action.BOOST, -134 - 40j, 64),
    ThumbButton(say("Brake"), Action.BRAKE, -194 - 34j, 52),
    ThumbButton(say("Autopilot"), Action.AUTOPILOT, -160 - 104j, 60),
    ThumbButton(say("Next ship"), Action.NEXT_SHIP, -99 - 129j, 60),
    ThumbButton(say("Command"), Action.COMMAND_VIEW, -37 - 129j, 60),
)
BUTTONS = {  # by screen
    "flight": FLYING,
    "expedition": (
        ThumbButton(LEFT, Action.LEFT, 56 - 54j, 88),
        ThumbButton(RIGHT, Action.RIGHT, 145 - 54j, 88),
        ThumbButton(say("Jump"), Action.FIRE, -66 - 60j, 100),
    ),
    "debris": (
        ThumbButton(LEFT, Action.LEFT, 66 - 60j, 100),
        ThumbButton(RIGHT, Action.RIGHT, -66 - 60j, 100),
    ),
}
IN_THE_DRAWER = (Action.TO_THE_FIGHT, Action.NEXT_TARGET, Action.DARK)
ON_THE_MAP = {Action.BOOST: say("Queue up"), Action.COMMAND_VIEW: say("Helm")}
ELSEWHERE = {
    **dict.fromkeys((Action.THRUST, Action.LEFT, Action.RIGHT), say("Stick")),
    **dict.fromkeys((Action.STRAFE_LEFT, Action.STRAFE_RIGHT), say("Stick")),
    **dict.fromkeys((Action.ZOOM_IN, Action.ZOOM_OUT), say("Pinch")),
    **dict.fromkeys(IN_THE_DRAWER, say("Ships")),
    Action.TAKE_HELM: say("Take the helm"),
    Action.PAUSE: say("Menu"),
}


def touch_name(action: Action, mode: Mode) -> str:
    buttons = BUTTONS["expedition"] if mode == Mode.ON_FOOT else FLYING
    names = PURPOSES | ELSEWHERE | {button.action: button.label for button in buttons}
    names |= ON_THE_MAP if mode == Mode.MAP else {}
    return str(names.get(action) or tr("Tap"))
