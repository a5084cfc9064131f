"""Running and jumping. The numbers here decide what a level may ask: see `chambers.py`."""

from functools import partial

import numpy as np

from game.arcade.components import EXIT, HAZARD, LANTERN, PIT, PRIZE, Hands, Lives
from game.arcade.events import Escaped, Fell, Hurt, Landed, LanternLit, Leapt
from game.arcade.expedition.components import Crumbling, Explorer, Piece
from game.arcade.expedition.machinery import tread
from game.arcade.touches import hurt, touching
from game.ecs import Entity, World
from game.sim.clock import LONG_AGO, STEP, now, ticks
from game.sim.motion.components import SOLID, Box, Gravity, Position, Velocity
from game.sim.motion.events import Blocked, Collided
from game.sim.vectors import clip

HALF = 12 + 24j
RUN_SPEED, GRIP, AIR_GRIP = 330.0, 3000.0, 2300.0  # u/s, and u/s²
PULL, FASTEST_FALL = 2300.0, 1050.0
JUMP_SPEED, CUT_SPEED = 840.0, 300.0  # held, a jump rises 140 u and spans 230; tapped, 40
SPRING_SPEED, FLINCH_SPEED = 1380.0, 480.0
GRACE, BUFFER = ticks(0.13), ticks(0.13)  # a jump may come so long after an edge, or before landing


def spawn_explorer(world: World, feet: complex) -> Entity:
    at = feet - HALF.imag * 1j
    return world.spawn(
        Position(at),
        Velocity(),
        Gravity(PULL, FASTEST_FALL),
        Box(HALF, 0, seeks=HAZARD | PRIZE | PIT | LANTERN | EXIT, stopped_by=SOLID),
        Hands(),
        Lives(),
        Explorer(lantern=at),
    )


def return_to_the_lantern(world: World, who: Entity) -> None:
    at = world.get(who, Explorer.lantern)
    world.set(who, Position.xy, at)
    world.set(who, Velocity.xy, 0j)
    world.add(who, Explorer(lantern=at))


def run(world: World, dt: float) -> None:
    for hands, explorer, velocity in world.query(Hands, Explorer, Velocity):
        standing = explorer.grounded_at == now(world) - 1
        grip = np.where(standing, GRIP * dt, AIR_GRIP * dt)
        explorer.pace += clip(hands.steer * RUN_SPEED - explorer.pace, -grip, grip)
        # Feet keep to a platform that sinks, and one that rises pushes them.
        fall = np.where(standing, np.maximum(explorer.carried.imag, 0.0), velocity.xy.imag)
        velocity.xy = explorer.pace + explorer.carried.real * standing + fall * 1j


def jump(world: World, dt: float) -> None:
    tick = now(world)
    for hands, explorer, velocity, position in world.query(Hands, Explorer, Velocity, Position):
        cut = explorer.rising & ~hands.jump
        fall = np.where(cut, np.maximum(velocity.xy.imag, -CUT_SPEED), velocity.xy.imag)
        leaping = (hands.pressed_at >= tick - BUFFER) & (explorer.grounded_at >= tick - GRACE)
        velocity.xy = velocity.xy.real + np.where(leaping, -JUMP_SPEED, fall) * 1j
        explorer.rising = (explorer.rising & ~cut) | leaping
        for at in position.xy[leaping].tolist():
            hands.pressed_at[leaping] = explorer.grounded_at[leaping] = LONG_AGO
            world.events.publish(Leapt(at + HALF.imag * 1j))


def throw(world: World, dt: float) -> None:
    """A spring or a blow takes effect a tick late, so that the walls are asked about it first."""
    for explorer, velocity in world.query(Explorer, Velocity):
        if len(thrown := explorer.thrown.nonzero()[0]):
            velocity.xy[thrown] = velocity.xy[thrown].real - explorer.thrown[thrown] * 1j
            explorer.thrown[thrown], explorer.rising[thrown] = 0.0, False
            explorer.grounded_at[thrown] = LONG_AGO


def land(world: World, event: Blocked) -> None:
    ours = world.has_many(event.mover, Explorer)
    for who, wall, normal, speed in zip(*(each[ours].tolist() for each in event), strict=True):
        if normal.real:
            world.set(who, Explorer.pace, 0.0)
        elif normal.imag < 0:
            _stand(world, who, wall, speed)


def _stand(world: World, who: Entity, ground: Entity, speed: float) -> None:
    if world.get(who, Explorer.grounded_at) < now(world) - 1:
        world.events.publish(Landed(_feet(world, who), speed))
    world.set(who, Explorer.ground, ground)
    world.set(who, Explorer.grounded_at, now(world))
    world.set(who, Explorer.carried, world.get(ground, Velocity.xy))
    if world.has(ground, Crumbling):
        tread(world, ground)
    elif world.get(ground, Piece) is Piece.SPRING:
        world.events.publish(Leapt(_feet(world, who), sprung=True))
        world.set(who, Explorer.thrown, SPRING_SPEED)


def flinch(world: World, event: Hurt) -> None:
    world.set(event.who, Explorer.thrown, FLINCH_SPEED)


def reach_places(world: World, event: Collided) -> None:
    for who, lantern in touching(event, LANTERN):
        at = world.get(lantern, Position.xy) + (world.get(lantern, Box.half).imag - HALF.imag) * 1j
        if at.real > world.get(who, Explorer.lantern).real:
            world.set(who, Explorer.lantern, at)
            world.events.publish(LanternLit(at))
    for who, _ in touching(event, PIT):
        world.events.publish(Fell(_feet(world, who)))
        hurt(world, who)
        if world.get(who, Lives.left):
            world.commands.defer(partial(return_to_the_lantern, world, who))
    for who, _ in touching(event, EXIT):
        world.events.publish(Escaped(who))


def _feet(world: World, who: Entity) -> complex:
    return world.get(who, Position.xy) + world.get(who, Velocity.xy) * STEP + HALF.imag * 1j
