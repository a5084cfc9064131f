"""One instruction, and what it points at."""

from typing import NamedTuple

from game.client.desks.office import Office
from game.client.input import Device
from game.ecs import NOBODY, Entity
from game.sim.words import tr


class Mark(NamedTuple):
    """On a thing in space."""

    label: str
    at: complex
    entity: Entity = NOBODY
    hostile: bool = False


class Cue(NamedTuple):
    words: str  # a word in square brackets is a key
    mark: Mark | None = None
    control: str = ""  # the label of the one to press
    helm: Entity = NOBODY  # a ship that the card offers to take
    thumb: str = ""  # the label of the control to hold, on a touch screen


def press(office: Office, button: str, by_key: str) -> str:
    """How to work a button for which a keyboard has a key."""
    return {
        Device.KEYBOARD: by_key,
        Device.GAMEPAD: tr("D-pad to '{button}', then A", button=button),
        Device.TOUCH: tr("Tap '{button}'", button=button),
    }[office.widgets.keys.device]
