"""Flies the player's ship to a place, through any gates, by working the same controls."""

import numpy as np

from game.client.render.view import View
from game.ecs import Entity
from game.sim.economy.components import Port
from game.sim.galaxy.components import Charts, Find, Galaxy
from game.sim.galaxy.rules import NO_GATE, just_beyond, next_gate, system_at, system_of
from game.sim.motion.components import SOLID, Collider, Position, Velocity
from game.sim.motion.rules import time_of_touch
from game.sim.pilots.orders import Controls
from game.sim.vectors import cross

ARRIVED, STOPPED = 200.0, 40.0  # u and u/s
LINED_UP = 0.9  # cosine
BRAKING_SECONDS = 0.75
LOOK_AHEAD, BERTH, SWERVE = 650.0, 45.0, 0.9


class Autopilot:
    def __init__(self, view: View) -> None:
        self._view = view
        self.goal: complex | None = None

    def waypoint(self, ship: Entity) -> tuple[int, complex] | None:
        if self.goal is None:
            return None
        world = self._view.world
        chart = world.resource(Charts)[self._view.faction or 0]
        return next_gate(world.resource(Galaxy), chart, world.get(ship, Position.xy), self.goal)

    def choose_what_lies_ahead(self, ship: Entity) -> None:
        """The gate, port, derelict or ruin that is nearest to straight ahead."""
        world, system = self._view.world, system_of(self._view.world, ship)
        here, facing = world.get(ship, Position.xy), world.get(ship, Position.facing)
        gates = world.resource(Galaxy).systems[system].gates
        ports = [world.get(port, Position.xy) for port, _ in (*world.each(Port), *world.each(Find))]
        goals = {at: at for at in ports if system_at(at) == system and abs(at - here) > 2 * ARRIVED}
        goals |= {
            gate: just_beyond(world.resource(Galaxy), system, beyond)
            for beyond, gate in gates.items()
        }
        if goals:
            self.goal = goals[
                max(goals, key=lambda at: ((at - here) / facing).real / abs(at - here))
            ]

    def controls(self, ship: Entity) -> Controls | None:
        """None once it has arrived."""
        if (waypoint := self.waypoint(ship)) is None:
            return None
        get, (gate, at) = self._view.world.get, waypoint
        offset, speed = at - get(ship, Position.xy), abs(get(ship, Velocity.xy))
        if gate == NO_GATE and abs(offset) < ARRIVED + speed * BRAKING_SECONDS * 0.4:
            self.goal = self.goal if speed > STOPPED else None
            return Controls(brake=True)
        way = offset / abs(offset)
        way *= 1 + self._swerve(ship, way * min(abs(offset) - ARRIVED, LOOK_AHEAD)) * 1j
        aligned = (way / abs(way) / get(ship, Position.facing)).real
        far = gate != NO_GATE or abs(offset) > ARRIVED + 2 * speed * BRAKING_SECONDS
        return Controls(
            complex(aligned > 0), way, brake=aligned <= 0, boost=far and aligned > LINED_UP
        )

    def _swerve(self, ship: Entity, path: complex) -> float:
        """Around the first asteroid or station in the way."""
        world = self._view.world
        bodies = world.select(Position, Collider)
        bodies = bodies.pick((bodies[Collider.seeks] == 0) & (bodies[Collider.layer] == SOLID))
        offsets = bodies[Position.xy] - world.get(ship, Position.xy)
        reach = bodies[Collider.radius] + world.get(ship, Collider.radius) + BERTH
        when = time_of_touch(offsets, np.full(len(bodies), -path), reach)
        when[(offsets * path.conjugate()).real <= 0] = np.inf
        if not len(when) or when.min() > 1:
            return 0.0
        return -SWERVE if cross(np.array([path]), offsets[[when.argmin()]])[0] > 0 else SWERVE
