"""Collisions of boxes: the circles' grid and event, swept likewise over the coming step."""

import numpy as np

from game.ecs import Rows, World
from game.sim.motion.components import Box, Position, Velocity
from game.sim.motion.events import Blocked, Collided
from game.sim.motion.grid import boxes_along, suspects
from game.sim.motion.rules import time_of_box_touch
from game.sim.vectors import Indices, Ints, Vectors, dot, scale

BOX_CELL = 512.0  # floors and walls are far larger than ships
SKIN = 0.001 + 0.001j  # boxes that lie flush do not touch, whatever the rounding


def stop_at_walls(world: World, dt: float) -> None:
    """Trims each velocity so that the step ends against a wall, and slides along it.

    The trimmed path is swept again until it is clear, so no speed passes through anything.
    """
    bodies = world.select(Position, Velocity, Box)
    at, move, half = bodies[Position.xy], bodies[Velocity.xy] * dt, bodies[Box.half]
    a, b = _pairs(bodies, at, move, bodies[Box.stopped_by])
    offset, reach, entities = at[b] - at[a], half[a] + half[b], bodies.entities
    for _ in range(len(a)):
        closing = move[b] - move[a]
        when, sideways = time_of_box_touch(offset, closing, reach - SKIN)
        hits = ((when >= 0) & (when <= 1)).nonzero()[0]
        if not len(hits):
            break
        hits = hits[np.lexsort((when[hits], a[hits]))]
        first = hits[np.concatenate(([True], a[hits[1:]] != a[hits[:-1]]))]  # of each mover
        axis, toward = np.where(sideways[first], 1 + 0j, 1j), closing[first]
        normal = scale(axis, np.sign(dot(toward, axis)))
        depth = dot(offset[first] + toward, normal) + dot(reach[first], axis)
        movers, speed = a[first], dot(toward, normal) / dt
        move[movers] += scale(normal, depth)
        bodies.pick(movers)[Velocity.xy] = move[movers] / dt
        world.events.publish(Blocked(entities[movers], entities[b[first]], normal, speed))


def detect_box_collisions(world: World, dt: float) -> None:
    bodies = world.select(Position, Velocity, Box)
    at, move, half = bodies[Position.xy], bodies[Velocity.xy] * dt, bodies[Box.half]
    a, b = _pairs(bodies, at, move, bodies[Box.seeks])
    if not len(a):
        return
    when, _ = time_of_box_touch(at[b] - at[a], move[b] - move[a], half[a] + half[b] - SKIN)
    touching = (when <= 1).nonzero()[0]
    if len(touching):
        a, b, when = a[touching], b[touching], np.maximum(when[touching], 0.0)
        entities, layer = bodies.entities, bodies[Box.layer]
        world.events.publish(Collided(entities[a], entities[b], layer[a], layer[b], when))


def _pairs(bodies: Rows, at: Vectors, move: Vectors, seeks: Ints) -> tuple[Indices, Indices]:
    return suspects(boxes_along(at, move, bodies[Box.half]), bodies[Box.layer], seeks, BOX_CELL)
