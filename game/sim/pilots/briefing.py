"""Builds the context for each ship whose turn it is to think."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from game.ecs import NOBODY, Entities, Rows, World
from game.sim.clock import STEP, now
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.dice import Dice
from game.sim.economy.components import Cargo
from game.sim.factions import Faction, Relations
from game.sim.motion.components import Engine, Helm, Position
from game.sim.motion.grid import PILE, boxes_around, cells_of, under
from game.sim.pilots.components import Autonomous, Course, Job
from game.sim.pilots.contacts import contacts
from game.sim.pilots.context import Context
from game.sim.pilots.errands import present_job
from game.sim.pilots.intel import WorldIntel
from game.sim.pilots.rules import helm_of
from game.sim.runs import least_of_each
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import seen
from game.sim.vectors import Floats, squared

AWARENESS = 1100.0  # how far off friends and enemies count as being in the same fight


class Odds(NamedTuple):
    nearest_enemy: Entities
    ours: Floats
    theirs: Floats


Briefing = tuple[Job, Autonomous, Context]


def brief(world: World, ships: Rows) -> tuple[Rows, Iterator[Briefing]]:
    """Passes over the player's ship, and any that is resting with no enemy near."""
    odds = _weigh_up(world, ships)
    awake = (ships[Course.wake_at] <= now(world)) | (odds.nearest_enemy != NOBODY)
    awake &= ships.entities != helm_of(world)
    thinkers = ships.pick(rows := awake.nonzero()[0])
    odds = Odds(odds.nearest_enemy[rows], odds.ours[rows], odds.theirs[rows])
    return thinkers, _contexts(world, thinkers, odds)


def _contexts(world: World, thinkers: Rows, odds: Odds) -> Iterator[Briefing]:
    ids = thinkers.entities
    standing_jobs = world.get_many(ids, Job)
    jobs = [
        present_job(world, ship, job) if job.errands else job
        for ship, job in zip(ids.tolist(), standing_jobs, strict=True)
    ]
    anchors = _if_seen(world, thinkers, np.array([job.anchor for job in jobs], np.int64))
    targets = _if_a_foe(world, thinkers, _if_seen(world, thinkers, thinkers[Helm.target]))
    mentioned = np.concatenate([ids, anchors, targets, odds.nearest_enemy])
    known = contacts(world, mentioned[mentioned != NOBODY])
    columns = (
        ids,
        thinkers[Faction.number],
        thinkers[Armament.reach],
        thinkers[Engine.turn_rate],
        thinkers[Engine.thrust] > 0,
        anchors,
        targets,
        *odds,
        world.resource(Dice).many_between(0, 1, len(ids)),
    )
    objects = (jobs, standing_jobs, world.get_many(ids, Autonomous), world.get_many(ids, Cargo))
    tick, rows = now(world), zip(*(column.tolist() for column in columns), strict=True)
    for job, standing, pilot, cargo, row in zip(*objects, rows, strict=True):
        ship, faction, reach, turn_rate, mobile, anchor, target, enemy, ours, theirs, luck = row
        me, more_orders = known[ship], len(standing.errands) > 1
        # By position, in the order of `Context`, which is much cheaper than by name.
        context = Context(
            me,
            MappingProxyType(cargo.goods),
            cargo.capacity,
            reach,
            turn_rate,
            mobile,
            known.get(anchor),
            job.post,
            job.route,
            more_orders,
            known.get(enemy),
            known.get(target),
            ours,
            theirs,
            pilot.decision,
            (tick - pilot.since) * STEP,
            luck,
            WorldIntel(world, ship, faction, me.at),
            standing.stance,
        )
        yield job, pilot, context


def _if_seen(world: World, thinkers: Rows, others: Entities) -> Entities:
    is_ship = world.has_many(others, Detectable)
    seen_by = world.get_many(np.where(is_ship, others, thinkers.entities), Detectable.seen_by)
    return np.where(is_ship & seen(seen_by, thinkers[Faction.number]), others, NOBODY)


def _if_a_foe(world: World, thinkers: Rows, others: Entities) -> Entities:
    ships = world.rows(np.where(others != NOBODY, others, thinkers.entities))
    at_war = world.resource(Relations).hostile[thinkers[Faction.number], ships[Faction.number]]
    return np.where(at_war & ~ships[Health.disabled], others, NOBODY)


def _weigh_up(world: World, thinkers: Rows) -> Odds:
    ships = world.select(Position, Faction, Detectable, Health, Armament)
    here, there, cell = thinkers[Position.xy], ships[Position.xy], AWARENESS / 3
    around = boxes_around(here, complex(AWARENESS, AWARENESS))
    me, other = under(around, cells_of(there, cell), cell, PILE)
    gap_squared = squared(there[other] - here[me])
    near = (gap_squared < AWARENESS * AWARENESS).nonzero()[0]
    me, other = me[near], other[near]

    sides, might = ships[Faction.number], strength(ships)[other]
    my_side = thinkers[Faction.number][me]
    ours = np.bincount(me, might * (my_side == sides[other]), len(thinkers))
    feared_by = world.resource(Relations).enemies[sides] & ships[Detectable.seen_by]
    enemy = seen((feared_by * ~ships[Health.disabled])[other], my_side).nonzero()[0]
    me, nearest = me[enemy], np.zeros(len(thinkers), np.int64)
    closest = least_of_each(me, gap_squared[near[enemy]])
    nearest[me[closest]] = ships.entities[other[enemy[closest]]]
    theirs = np.bincount(me, might[enemy], len(thinkers))
    return Odds(nearest, ours.astype(np.float64), theirs.astype(np.float64))
