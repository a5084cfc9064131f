"""Movement, for anything that has the components, whatever it is."""

import numpy as np

from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.edition import Change, Edition
from game.sim.motion.components import Drag, Gravity, Lifetime, Position, Spin, Velocity
from game.sim.vectors import nudge

AT_REST, RESTING_PERIOD = 1e-30, ticks(10)  # u/s: far too slow to change a place by one bit


def apply_velocity(world: World, dt: float) -> None:
    for position, velocity in world.query(Position, Velocity):
        position.axes += velocity.axes * dt


def apply_gravity(world: World, dt: float) -> None:
    for velocity, gravity in world.query(Velocity, Gravity):
        velocity.xy += np.minimum(gravity.pull * dt, gravity.fastest_fall - velocity.xy.imag) * 1j


def apply_spin(world: World, dt: float) -> None:
    for position, spin in world.query(Position, Spin):
        position.facing = nudge(position.facing, spin.rate * dt)


def apply_drag(world: World, dt: float) -> None:
    for velocity, drag in world.query(Velocity, Drag):
        velocity.xy *= 1 - drag.rate * dt


def come_to_rest(world: World, dt: float) -> None:
    """Drag alone ends in subnormal numbers, on which some processors are many times slower."""
    if now(world) % RESTING_PERIOD or not world.resource(Edition).has(Change.DRIFTERS_COME_TO_REST):
        return
    for velocity, _ in world.query(Velocity, Drag):
        velocity.axes[np.abs(velocity.axes) < AT_REST] = 0


def expire(world: World, dt: float) -> None:
    mortal = world.select(Lifetime)
    if len(spent := (mortal[Lifetime.ends_at] <= now(world)).nonzero()[0]):
        world.commands.despawn_many(mortal.entities[spent])
