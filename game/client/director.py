"""Points the camera: at the ship being flown, at its wreck, or wherever a commander looks."""

import numpy as np

from game.client.input import Action, Input
from game.client.render.view import View
from game.ecs import Entity
from game.sim.combat.events import Destroyed
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import RIM, centre_of, system_at, systems_at
from game.sim.motion.components import Collider, Engine, Position, Velocity
from game.sim.pilots.components import Seat
from game.sim.scenarios.components import Capital
from game.sim.sensors.components import Cover, Detectable

CLOSEST, FURTHEST = 2.0, 0.08
PAN_SPEED = 900.0  # pixels a second
NOTCH, KEY_ZOOM = 1.2, 3.0  # times for a notch of the wheel or a tap, and for a second held
LEAD_SECONDS, CRUISE_PULL_BACK = 0.3, 0.28
CHART_TOP, CHART_FOOT, CHART_SIDE = 45, 130, 40  # interface units kept clear for the HUD
AT_ONCE = 1.0  # seconds of easing, for a map that must keep up with the fingers
HANDHELD_MARGINS = 50, 66  # at the top and the foot
FINALE_ZOOM, CLOSE_LOOK = 0.6, 0.42
CHART_MARGIN = 500 + 500j  # u


def zoom_wanted(keys: Input, dt: float) -> float:
    """How many times closer, in this frame."""
    notches = keys.wheel + keys.pressed(Action.ZOOM_IN) - keys.pressed(Action.ZOOM_OUT)
    held = keys.axis(Action.ZOOM_OUT, Action.ZOOM_IN) * dt
    return float(NOTCH**notches * KEY_ZOOM**held * keys.gesture.spread)


class Director:
    def __init__(self, view: View, keys: Input) -> None:
        self._view, self._keys = view, keys
        self._zoom = 1.0  # the player's own factor, on top of what suits the ship
        self._chart: tuple[complex, float] | None = None  # its centre and zoom
        self.finale: complex | None = None  # where the capital fell that decided the match
        view.world.events.subscribe(Destroyed, self._note_finale)

    def frame(self, ship: Entity, dt: float, closer: float = 1.0) -> None:
        view, camera = self._view, self._view.camera
        if self.finale is not None:
            camera.ease_to(self.finale, FINALE_ZOOM, dt)
            return
        if view.commanding:
            self._roam(closer, dt)
            return
        self._chart, self._zoom = None, max(FURTHEST, min(self._zoom * closer, CLOSEST))
        if not ship:
            camera.follow("the wreck", view.world.resource(Seat).last_at, 0j, camera.zoom, dt)
            return
        # A larger ship has longer guns, and needs a wider view.
        get = view.world.get
        suited = 0.92 * (15 / get(ship, Collider.radius)) ** 0.22
        zoom = self._zoom * suited * (1 - CRUISE_PULL_BACK * get(ship, Engine.spool))
        camera.follow(ship, view.place(ship), get(ship, Velocity.xy) * LEAD_SECONDS, zoom, dt)

    def look_at(self, at: complex) -> None:
        """At a star, the whole of its system."""
        system = system_at(at)
        self._chart = self._whole_system(system) if at == centre_of(system) else (at, CLOSE_LOOK)

    def _note_finale(self, event: Destroyed) -> None:
        if self._view.world.has(event.entity, Capital):
            self.finale = self._view.world.get(event.entity, Position.xy)

    def _roam(self, closer: float, dt: float) -> None:
        """Pans with the flight keys, and zooms toward the pointer."""
        keys, camera = self._keys, self._view.camera
        centre, zoom = self._chart or self._whole_system(self._view.system)
        star = centre_of(system_at(centre))  # first: in a tiny window, one pan can span systems
        zoomed = max(min(zoom, FURTHEST), min(zoom * closer, CLOSEST))
        pinching = keys.gesture.fingers == 2
        pivot = keys.gesture.at if pinching else keys.pointer if keys.wheel else None
        if pinching:
            centre -= keys.gesture.slide * camera.display.density / (zoom * camera.magnification)
        if pivot is not None:
            off_centre = (pivot * camera.display.density - camera.middle) / camera.magnification
            centre += off_centre * (1 / zoom - 1 / zoomed)
        way = complex(keys.axis(Action.LEFT, Action.RIGHT), keys.axis(Action.THRUST, Action.BRAKE))
        centre += way * PAN_SPEED * dt / zoomed
        centre = star + (centre - star) * RIM / max(abs(centre - star), RIM)
        self._chart = centre, zoomed
        camera.ease_to(centre, zoomed, AT_ONCE if pinching else dt)

    def _whole_system(self, system: int) -> tuple[complex, float]:
        """The centre and zoom that fit all that is known between the panels."""
        view, display = self._view, self._view.camera.display
        ships = view.world.select(Position, Detectable)
        belts = view.world.select(Position, Cover)[Position.xy]
        gates = [centre_of(system), *view.world.resource(Galaxy).systems[system].gates.values()]
        known = np.concatenate([ships[Position.xy][view.on_sensors(ships)], belts, gates])
        known = known[systems_at(known) == system]
        low = complex(known.real.min(), known.imag.min()) - CHART_MARGIN
        high = complex(known.real.max(), known.imag.max()) + CHART_MARGIN
        width = max(display.width - 2 * CHART_SIDE * display.ui_scale, 1)
        top, foot = HANDHELD_MARGINS if display.handheld else (CHART_TOP, CHART_FOOT)
        height = max(display.height - (top + foot) * display.ui_scale, 1)
        scale = min(width / (high - low).real, height / (high - low).imag)
        drop = max(-RIM, min((foot - top) / 2 * display.ui_scale / scale, RIM))
        return (low + high) / 2 + drop * 1j, scale / view.camera.magnification
