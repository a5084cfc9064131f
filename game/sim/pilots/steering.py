"""Works the helm of every ship toward its `Course`."""

import numpy as np

from game.ecs import Identity, World
from game.sim.clock import now
from game.sim.combat.components import Armament
from game.sim.motion.components import SOLID, Collider, Engine, Helm, Position, Velocity
from game.sim.motion.grid import PILE, boxes_along, boxes_around, overlapping, square
from game.sim.motion.rules import (
    CELL,
    intercept,
    speed_limit,
    time_of_touch,
)
from game.sim.pilots.components import Course
from game.sim.runs import least_of_each
from game.sim.vectors import (
    TINY,
    Floats,
    cross,
    dot,
    length,
    limit,
    scale,
    to_local,
    to_world,
    unit,
)

BRAKING_MARGIN = 0.55  # the share of its thrust that a ship counts on for stopping
SETTLING = 2.0  # per second: how fast the last of a gap is closed
DRIFTING = 25.0  # u/s; any slower, and a ship has no reason to turn its nose
LINED_UP = 0.75  # cosine; boosting any further off course would only widen the turn
STEERING_PERIOD = 2  # ticks; the helm is held in between
LOOKOUT_PERIOD, LOOK_AHEAD = 6, 1.0  # ticks, seconds
BERTH, SIDESTEP = 30.0, 120.0  # u to keep clear, and the least u/s at which to do it


def closing_speed(gap: Floats, thrust: Floats) -> Floats:
    """As fast as it can still stop in. A negative gap backs away."""
    stopping = np.sqrt(2 * BRAKING_MARGIN * thrust * np.abs(gap))
    speed = np.minimum(stopping, np.abs(gap) * SETTLING)
    signed: Floats = np.copysign(speed, gap)
    return signed


def steer(world: World, dt: float) -> None:
    if now(world) % STEERING_PERIOD != 1:
        return
    parts = world.query(Identity, Course, Helm, Engine, Position, Velocity, Armament)
    for identity, course, helm, engine, position, velocity, armament in parts:
        following = world.alive_many(course.follow)
        leaders = world.rows(np.where(following, course.follow, identity.entity))
        leader_at, leader_facing = leaders[Position.xy], leaders[Position.facing]
        leader_velocity = scale(leaders[Velocity.xy], following.astype(np.float64))
        beside_leader = leader_at + to_world(course.goal, leader_facing)
        offset = np.where(course.follow != 0, beside_leader, course.goal) - position.xy

        distance = length(offset)
        inward, gap = scale(offset, 1 / (distance + TINY)), distance - course.standoff
        circling = course.orbit * engine.top_speed * (gap < course.standoff)
        wanted = leader_velocity + scale(inward, closing_speed(gap, engine.thrust))
        wanted += scale(inward * 1j, circling)
        eager = course.hurry & (length(wanted) > engine.top_speed * 1.1) & ~helm.dark
        fastest = speed_limit(helm, engine)
        wanted = limit(wanted, fastest) + course.swerve
        speed = length(wanted)

        # A ship that is after its target points its guns at it. Any other points where it is going.
        lead = intercept(offset, leader_velocity - velocity.xy, armament.shot_speed)
        attacking = following & (course.follow == helm.target) & (gap < armament.reach)
        travel = np.where(speed > DRIFTING, wanted, leader_facing)
        helm.heading = unit(np.where(attacking, lead, travel))
        helm.boost = eager & (dot(wanted, position.facing) > LINED_UP * speed)
        helm.drive = limit(to_local(scale(wanted, 1 / (fastest + TINY)), position.facing), 1.0)
        helm.brake, helm.turn = True, 0.0


def look_out(world: World, dt: float) -> None:
    """Sets each ship to swerve around the first solid thing in its way."""
    if now(world) % LOOKOUT_PERIOD:
        return
    bodies = world.select(Position, Velocity, Collider)
    bodies = bodies.pick(bodies[Collider.layer] == SOLID)
    at, radius = bodies[Position.xy], bodies[Collider.radius] + BERTH / 2
    path, ships = (
        bodies[Velocity.xy] * LOOK_AHEAD,
        world.has_many(bodies.entities, Course).nonzero()[0],
    )
    half = square(radius)
    sweeps = boxes_along(at[ships], path[ships], half[ships])
    sweep, obstacle = overlapping(sweeps, boxes_around(at, half), 2 * CELL, PILE)
    ship = ships[sweep]
    offset, approach = at[obstacle] - at[ship], path[ship] - path[obstacle]
    closing = (dot(offset, approach) > 0).nonzero()[0]
    ship, offset, approach = ship[closing], offset[closing], approach[closing]
    when = time_of_touch(offset, -approach, radius[ship] + radius[obstacle[closing]])
    ahead = (when <= 1).nonzero()[0]
    first = ahead[least_of_each(ship[ahead], when[ahead])]

    offset, approach = offset[first], approach[first]
    away = np.where(cross(approach, offset) > 0, -1j, 1j)
    urgency = (length(approach) + SIDESTEP) * (1.3 - when[first])
    world.select(Course)[Course.swerve] = 0
    world.rows(bodies.entities[ship[first]])[Course.swerve] = scale(
        to_world(away, unit(offset)), urgency
    )
