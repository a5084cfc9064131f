"""Points the camera: at the ship being flown, at its wreck, or at the whole system."""

import numpy as np

from game.client.input import Action, Input
from game.client.render.view import View
from game.ecs import Entity
from game.sim.motion.components import Collider, Engine, Position, Velocity
from game.sim.pilots.components import Seat
from game.sim.sensors.components import Cover, Detectable

CLOSEST, FURTHEST = 2.0, 0.08
NOTCH, KEY_ZOOM = 1.2, 3.0  # times for a notch of the wheel or a tap, and for a second held
LEAD_SECONDS, CRUISE_PULL_BACK = 0.3, 0.28
CHART_TOP, CHART_FOOT, CHART_SIDE = 40, 150, 40  # interface units kept clear for the HUD
CHART_MARGIN = 600 + 600j  # u


class Director:
    def __init__(self, view: View, keys: Input) -> None:
        self._view, self._keys = view, keys
        self.on_chart = False
        self._zoom = 1.0  # the player's own factor, on top of what suits the ship
        self._chart = 0j, 0j

    def frame(self, ship: Entity, dt: float) -> None:
        view, keys, camera = self._view, self._keys, self._view.camera
        notches = keys.wheel + keys.pressed(Action.ZOOM_IN) - keys.pressed(Action.ZOOM_OUT)
        if keys.pressed(Action.CHART):
            self.on_chart, self._chart = not self.on_chart, self._extent()
        if self.on_chart:
            self.on_chart = notches <= 0
            camera.follow("the chart", *self._fit_chart(), dt)
            return
        self._zoom *= NOTCH**notches * KEY_ZOOM ** (keys.axis(Action.ZOOM_OUT, Action.ZOOM_IN) * dt)
        self._zoom = max(FURTHEST, min(self._zoom, CLOSEST))
        if not ship:
            camera.follow("the wreck", view.world.resource(Seat).last_at, 0j, camera.zoom, dt)
            return
        # A larger ship has longer guns, and needs a wider view.
        get = view.world.get
        suited = 0.92 * (15 / get(ship, Collider.radius)) ** 0.22
        zoom = self._zoom * suited * (1 - CRUISE_PULL_BACK * get(ship, Engine.spool))
        camera.follow(ship, view.place(ship), get(ship, Velocity.xy) * LEAD_SECONDS, zoom, dt)

    def _extent(self) -> tuple[complex, complex]:
        """The corners of all that is known. Taken once, so that the chart holds still."""
        view = self._view
        ships = view.world.select(Position, Detectable)
        belts = view.world.select(Position, Cover)[Position.xy]
        known = np.concatenate([ships[Position.xy][view.on_sensors(ships)], belts, [0j]])
        low, high = (
            complex(known.real.min(), known.imag.min()),
            complex(known.real.max(), known.imag.max()),
        )
        return low - CHART_MARGIN, high + CHART_MARGIN

    def _fit_chart(self) -> tuple[complex, complex, float]:
        camera, (low, high) = self._view.camera, self._chart
        display = camera.display
        width = max(display.width - 2 * CHART_SIDE * display.ui_scale, 1)
        height = max(display.height - (CHART_TOP + CHART_FOOT) * display.ui_scale, 1)
        scale = min(width / (high - low).real, height / (high - low).imag)
        drop = (CHART_FOOT - CHART_TOP) / 2 * display.ui_scale / scale
        return (low + high) / 2 + drop * 1j, 0j, scale / camera.magnification
