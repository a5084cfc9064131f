"""The parts of a level that move by themselves."""

import numpy as np

from game.arcade.events import Crumbled, Rebounded
from game.arcade.expedition.components import Crumbling, Rover, Shuttle
from game.ecs import Entity, World
from game.sim.clock import now, ticks
from game.sim.motion.components import SOLID, Box, Position, Velocity
from game.sim.motion.events import Blocked
from game.sim.vectors import dot, scale

HOLDS_FOR, BACK_AFTER = ticks(0.6), ticks(2.6)  # from the first step on a crumbling ledge


def drive_platforms(world: World, dt: float) -> None:
    for shuttle, position, velocity in world.query(Shuttle, Position, Velocity):
        share = 1 - np.abs((now(world) + 1) % shuttle.period * 2 / shuttle.period - 1)
        place = shuttle.start + scale(shuttle.travel, share * share * (3 - 2 * share))
        velocity.xy = (place - position.xy) / dt


def drive_hazards(world: World, dt: float) -> None:
    for rover, velocity in world.query(Rover, Velocity):
        velocity.xy = rover.velocity


def rebound(world: World, event: Blocked) -> None:
    roving = world.has_many(event.mover, Rover).nonzero()[0]
    if len(roving):
        rovers, normal = world.rows(event.mover[roving]), event.normal[roving]
        velocity = rovers[Rover.velocity]
        rovers[Rover.velocity] = velocity - scale(normal, 2 * np.minimum(dot(velocity, normal), 0))
        for at in (rovers[Position.xy] - scale(normal, rovers[Box.half].real)).tolist():
            world.events.publish(Rebounded(at))


def tread(world: World, ledge: Entity) -> None:
    crumbling = world.get(ledge, Crumbling)
    if now(world) >= crumbling.trodden_at + BACK_AFTER:
        crumbling.trodden_at = now(world)


def crumble_ledges(world: World, dt: float) -> None:
    tick = now(world)
    for ledge, crumbling in world.each(Crumbling):
        if tick == crumbling.trodden_at + HOLDS_FOR:
            world.set(ledge, Box.layer, 0)
            world.events.publish(Crumbled(world.get(ledge, Position.xy)))
        elif tick == crumbling.trodden_at + BACK_AFTER:
            world.set(ledge, Box.layer, SOLID)
