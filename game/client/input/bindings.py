"""Which keys do what, and what to call them."""

from collections.abc import Mapping

import pygame

from game.client.input.actions import CLICK, RIGHT_CLICK, Action
from game.sim.words import Words, say

PURPOSES = {  # of those that can be rebound
    Action.THRUST: say("Thrust"),
    Action.BRAKE: say("Brake"),
    Action.LEFT: say("Turn left"),
    Action.RIGHT: say("Turn right"),
    Action.STRAFE_LEFT: say("Strafe left"),
    Action.STRAFE_RIGHT: say("Strafe right"),
    Action.FIRE: say("Fire, or jump"),
    Action.BOOST: say("Boost; hold to cruise"),
    Action.DARK: say("Run dark"),
    Action.AUTOPILOT: say("Autopilot"),
    Action.NEXT_TARGET: say("Next target"),
    Action.NEXT_SHIP: say("Take the next ship"),
    Action.TAKE_HELM: say("Take the nearest ship"),
    Action.TO_THE_FIGHT: say("Go to the fight"),
    Action.COMMAND_VIEW: say("Command the fleet"),
    Action.GALAXY: say("Galaxy"),
    Action.EMPIRE: say("Empire"),
    Action.STATIONS: say("Stations"),
    Action.DESIGN: say("Design"),
    Action.RESEARCH: say("Research"),
    Action.FLEETS: say("Fleets"),
    Action.DIPLOMACY: say("Diplomacy"),
    Action.ZOOM_IN: say("Zoom in"),
    Action.ZOOM_OUT: say("Zoom out"),
}
RESERVED = {action.value[0] for action in Action if action not in PURPOSES}
SPELLED: dict[int, Words | str] = {
    pygame.KSCAN_SPACE: say("Space"),
    pygame.KSCAN_LSHIFT: say("Shift"),
    pygame.KSCAN_RSHIFT: say("Right Shift"),
    pygame.KSCAN_ESCAPE: say("Esc"),
    pygame.KSCAN_RETURN: say("Return"),
    pygame.KSCAN_UP: say("Up"),
    pygame.KSCAN_DOWN: say("Down"),
    pygame.KSCAN_LEFT: say("Left"),
    pygame.KSCAN_RIGHT: say("Right"),
    CLICK: say("Click"),
    RIGHT_CLICK: say("Right click"),
    pygame.KSCAN_EQUALS: "+",
    pygame.KSCAN_MINUS: "-",
}
ENGRAVED = {  # as on a keyboard from the United States
    code: name.removeprefix("KSCAN_").replace("_", " ").title()
    for name, code in vars(pygame.constants).items()
    if name.startswith("KSCAN_")
}
# A prompt names an action by its usual key, as in "[W] to thrust".
BY_TOKEN = {ENGRAVED.get(action.value[0]): action for action in Action} | {
    "Shift": Action.BOOST,
    "Esc": Action.PAUSE,
    "Enter": Action.CONFIRM,
    "Click": Action.POINT,
    "Order": Action.ORDER,
}


class Bindings:
    def __init__(self) -> None:
        self.letters: dict[int, str] = {}  # what is printed on this keyboard, as far as is known
        self.choose({})

    def choose(self, chosen: Mapping[str, int]) -> None:
        """`chosen` has a scancode for some actions, by name. A spare key yields to a chosen one."""
        firsts = {action: chosen.get(action.name, action.value[0]) for action in Action}
        self.codes = {
            action: (first, *(code for code in action.value[1:] if code not in firsts.values()))
            for action, first in firsts.items()
        }

    def rebound(self, action: Action, code: int) -> dict[str, int]:
        """The choices that give it this key. Whatever had the key takes its old one."""
        firsts = {each: self.codes[each][0] for each in PURPOSES}
        firsts = {each: firsts[action] if had == code else had for each, had in firsts.items()}
        firsts[action] = code
        return {each.name: first for each, first in firsts.items() if first != each.value[0]}

    def name(self, action: Action) -> str:
        code = self.codes[action][0]
        return str(SPELLED.get(code) or self.letters.get(code) or ENGRAVED.get(code) or code)
