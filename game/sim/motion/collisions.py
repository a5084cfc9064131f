"""Collisions: a grid, then boxes, then exact circles, all swept over the step about to be taken."""

import numpy as np

from game.ecs import Entities, World
from game.ecs.entities import slots_of
from game.sim.clock import STEP
from game.sim.motion.components import SOLID, Collider, Position, Velocity
from game.sim.motion.events import Bounced, Collided
from game.sim.motion.grid import boxes_along, square, suspects
from game.sim.motion.rules import CELL, time_of_touch
from game.sim.vectors import TINY, Floats, dot, length, scale, unit

RESTITUTION = 0.55
CRUSH = 16  # contacts; more than can touch one body without overlapping each other
UNSTICKING = 0.5  # the share of an overlap undone in a tick; all of it would make crowds jitter


def detect_collisions(world: World, dt: float) -> None:
    bodies = world.select(Position, Velocity, Collider)
    at, move = bodies[Position.xy], bodies[Velocity.xy] * dt
    radius, layer, seeks = bodies[Collider.radius], bodies[Collider.layer], bodies[Collider.seeks]
    a, b = suspects(boxes_along(at, move, square(radius)), layer, seeks, CELL)
    if not len(a):
        return
    when = time_of_touch(at[b] - at[a], move[b] - move[a], radius[a] + radius[b])
    touching = (when <= 1).nonzero()[0]
    if len(touching):
        a, b, entities = a[touching], b[touching], bodies.entities
        world.events.publish(Collided(entities[a], entities[b], layer[a], layer[b], when[touching]))


def bounce(world: World, event: Collided) -> None:
    solid = ((event.seeker_layer == SOLID) & (event.found_layer == SOLID)).nonzero()[0]
    if not len(solid):
        return
    a, b = world.rows(event.seeker[solid]), world.rows(event.found[solid])
    offset, velocity = b[Position.xy] - a[Position.xy], b[Velocity.xy] - a[Velocity.xy]
    at_touch = offset + scale(velocity, event.when[solid] * STEP)
    normal = unit(np.where(at_touch == 0, 1, at_touch))
    closing = np.maximum(-dot(velocity, normal), 0.0)
    overlap = np.maximum(a[Collider.radius] + b[Collider.radius] - length(offset), 0.0)
    where = a[Position.xy] + scale(normal, a[Collider.radius])

    both = a[Collider.inverse_mass] + b[Collider.inverse_mass] + TINY
    if len(solid) > CRUSH:
        normal = scale(normal, _easing(a.entities, b.entities))
    for body, away in ((a, -normal), (b, normal)):
        share = body[Collider.inverse_mass] / both
        body.accumulate(Velocity.xy, scale(away, share * closing * (1 + RESTITUTION)))
        body.accumulate(Position.xy, scale(away, share * overlap * UNSTICKING))
    world.events.publish(Bounced(event.seeker[solid], where, closing))


def _easing(a: Entities, b: Entities) -> Floats:
    """In a crush a body takes the mean of its blows. Their sum would fling it out of the system."""
    slots = slots_of(np.array([a, b]))
    most = np.bincount(slots.ravel())[slots].max(axis=0)
    return np.where(most > CRUSH, 1 / most, 1.0)
