"""Turns keys and pointer into the controls of the ship being flown."""

from game.client.autopilot import Autopilot
from game.client.input import Action, Device, Input
from game.client.render.view import View
from game.client.targeting import Targeting
from game.ecs import Entity
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import system_at
from game.sim.motion.components import Position
from game.sim.pilots.orders import Controls
from game.sim.words import tr

DELIBERATE_TRAVEL = 40.0  # window pixels; a nudged desk does not take the helm from the keys
DEAD_ZONE = 20.0  # u around the ship, where the pointer gives no direction
FIRM_PUSH, DRIVE_STEPS = 0.5, 4  # few steps, since each change goes into the replay
OVERRIDES = (Action.THRUST, Action.BRAKE, Action.LEFT, Action.RIGHT, Action.FIRE)


def _by_stick(stick: complex, facing: complex) -> complex:
    """The ship goes the way of the stick, wherever its nose is. A light push only turns it."""
    drive = stick / facing * (abs(stick) > FIRM_PUSH) * DRIVE_STEPS
    return complex(round(drive.real), round(drive.imag)) / DRIVE_STEPS


class Cockpit:
    """The nose follows the pointer or the turn keys, whichever was used last."""

    def __init__(self, view: View, keys: Input) -> None:
        self._view, self._keys = view, keys
        self.targeting = Targeting(view)
        self.autopilot = Autopilot(view)
        self.dark = self._click_fires = False
        self._travel = 0.0
        self._pointer_offset = 0j

    @property
    def by_pointer(self) -> bool:
        return self._keys.device == Device.KEYBOARD and self._travel >= DELIBERATE_TRAVEL

    @property
    def _firing_by_pointer(self) -> bool:
        return self._click_fires and self._keys.held(Action.POINT)

    def board(self) -> None:
        self.dark = False
        self.targeting = Targeting(self._view)

    def read_frame(self, ship: Entity, pointer_is_on_a_panel: bool) -> None:
        keys, camera = self._keys, self._view.camera
        self._travel += keys.pointer_travel
        if keys.pressed(Action.POINT):  # a click on a panel belongs to the panel
            self._click_fires = keys.device == Device.KEYBOARD and not pointer_is_on_a_panel
        if self._firing_by_pointer:
            self._travel = DELIBERATE_TRAVEL
        elif keys.held(Action.LEFT) or keys.held(Action.RIGHT):
            self._travel = 0.0
        self._pointer_offset = 0j
        # A pointer on its way to a button should not swing the ship about.
        pointer_is_free = self._firing_by_pointer or not pointer_is_on_a_panel
        if self.by_pointer and pointer_is_free and keys.pointer is not None:
            offset = camera.to_world(keys.pointer * camera.display.density) - self._view.place(ship)
            self._pointer_offset = offset if abs(offset) > DEAD_ZONE else 0j
        if keys.pressed(Action.DARK):
            self.dark = not self.dark
        if keys.pressed(Action.BOOST):
            self.dark = False
        if keys.pressed(Action.NEXT_TARGET):
            self.targeting.lock_next(ship)
        if keys.pressed(Action.AUTOPILOT):
            self.autopilot.choose_what_lies_ahead(ship)
        if any(map(keys.pressed, OVERRIDES)) or self._firing_by_pointer or keys.stick:
            self.autopilot.goal = None

    def autopilot_hint(self, ship: Entity) -> str:
        if not ship or self.autopilot.goal is None:
            return ""
        system = system_at(self.autopilot.goal)
        name = self._view.world.resource(Galaxy).systems[system].name
        if system == self._view.system:
            return tr("Autopilot. [W] to take over")
        return tr("Autopilot to {system}. [W] to take over", system=name)

    def controls(self, ship: Entity) -> Controls:
        """Sampled once a tick."""
        keys, facing = self._keys, self._view.world.get(ship, Position.facing)
        aim = self._pointer_offset or keys.aim or keys.stick
        self.targeting.update(ship, aim or facing)
        if automatic := self.autopilot.controls(ship):
            return automatic
        turn, strafe = (
            keys.axis(Action.LEFT, Action.RIGHT),
            keys.axis(Action.STRAFE_LEFT, Action.STRAFE_RIGHT),
        )
        if self.by_pointer:  # the pointer has the nose, so the turn keys are free to sidestep
            turn, strafe = 0, strafe or turn
        boost, brake = keys.held(Action.BOOST), keys.held(Action.BRAKE)
        ahead = (keys.held(Action.THRUST) or boost) and not brake
        drive = (
            _by_stick(keys.stick, facing) if keys.stick and not brake else complex(ahead, strafe)
        )
        return Controls(
            drive=drive,
            heading=aim,
            turn=turn,
            brake=brake,
            boost=boost and not brake,
            dark=self.dark,
            fire=keys.held(Action.FIRE) or self._firing_by_pointer,
            aim=aim,
            target=self.targeting.target,
        )
