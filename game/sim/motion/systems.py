"""Movement, for anything that has the components, whatever it is."""

import numpy as np

from game.ecs import World
from game.sim.clock import now
from game.sim.motion.components import Drag, Gravity, Lifetime, Position, Spin, Velocity
from game.sim.vectors import nudge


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


def expire(world: World, dt: float) -> None:
    mortal = world.select(Lifetime)
    if len(spent := (mortal[Lifetime.ends_at] <= now(world)).nonzero()[0]):
        world.commands.despawn_many(mortal.entities[spent])
