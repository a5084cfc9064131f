"""Aims and fires every gun that is loaded."""

import numpy as np

from game.content.definitions import WeaponKind
from game.ecs import NOBODY, Entities, Rows, World
from game.ecs.entities import slots_of
from game.sim.clock import STEP, now
from game.sim.combat.components import Health, Homing, Shot, Weapon
from game.sim.combat.events import ShotsFired
from game.sim.dice import Dice
from game.sim.factions import NATURE, Faction
from game.sim.motion.components import (
    FIRE_NOW,
    HOLD_FIRE,
    MISSILE,
    SHOT,
    SOLID,
    Collider,
    Helm,
    Lifetime,
    Position,
    Velocity,
)
from game.sim.motion.rules import intercept
from game.sim.vectors import Vectors, dot, length, nudge, scale, to_world, unit

AIM_ASSIST = 0.97  # cosine: an aim within 14 degrees of the lead is taken to mean the lead
SHOT_RADIUS, MISSILE_RADIUS = 3.0, 7.0
MISSILE_ENDURANCE = 1.6  # times its range, for the curve of the chase
INTERCEPT_RANGE = 280.0
MINING_BEAT = 8  # ticks; all lasers pulse together, so that most ticks of peace have no shot


def fire_weapons(world: World, dt: float) -> None:
    guns, tick = world.select(Weapon), now(world)
    loaded = guns[Weapon.ready_at] <= tick
    if tick % MINING_BEAT:
        loaded &= guns[Weapon.kind] != WeaponKind.MINING
    guns = guns.pick(loaded.nonzero()[0])
    ships = world.rows(guns[Weapon.ship])
    trigger, threats = ships[Helm.trigger], _missiles_closing_on(world, guns)
    defending = threats != NOBODY
    manned = ((trigger != HOLD_FIRE) | defending).nonzero()[0]
    if not len(manned := manned[~ships.pick(manned)[Health.disabled]]):
        return
    guns, ships, defending = guns.pick(manned), ships.pick(manned), defending[manned]
    marks = np.where(defending, threats[manned], ships[Helm.target])
    by_hand = (trigger[manned] == FIRE_NOW) & ~defending

    facing, kind = ships[Position.facing], guns[Weapon.kind]
    muzzle = ships[Position.xy] + to_world(guns[Weapon.mount], facing)
    exists, mining = world.alive_many(marks), kind == WeaponKind.MINING
    targets = world.rows(np.where(exists, marks, ships.entities))
    offset = targets[Position.xy] - muzzle
    in_range = length(offset) - targets[Collider.radius] <= guns[Weapon.range]
    locked = exists & in_range & ((targets[Faction.number] != NATURE) | mining)
    if not np.count_nonzero(locked | by_hand):
        return
    lead = unit(intercept(offset, targets[Velocity.xy] - ships[Velocity.xy], guns[Weapon.speed]))
    aim = np.where(ships[Helm.aim] == 0, facing, ships[Helm.aim])
    guided = kind == WeaponKind.MISSILE
    self_aiming = ~by_hand | guided | mining
    on_target = locked & (self_aiming | (dot(aim, lead) >= AIM_ASSIST))
    aim = np.where(on_target, lead, aim)
    bears = dot(aim, facing) >= guns[Weapon.arc]

    # A hand on the trigger also fires into empty space, except with what needs a lock.
    fires_blind = by_hand & ~guided & (kind != WeaponKind.POINT_DEFENCE)
    firing = ((on_target & bears) | fires_blind).nonzero()[0]
    if len(firing):
        aim = np.where(bears & ~guided, aim, facing)[firing]
        _launch(world, guns.pick(firing), ships.pick(firing), muzzle[firing], aim, marks[firing])


def _missiles_closing_on(world: World, guns: Rows) -> Entities:
    """For each gun that is point defence, any missile that it should drop its mark for."""
    threats = np.zeros(len(guns), np.int64)
    if not (missiles := world.select(Position, Homing)):
        return threats
    missiles = missiles.pick(world.alive_many(missiles[Homing.target]))
    targets = missiles[Homing.target]
    close = length(world.get_many(targets, Position.xy) - missiles[Position.xy]) < INTERCEPT_RANGE
    if np.count_nonzero(close):
        flak = (guns[Weapon.kind] == WeaponKind.POINT_DEFENCE).nonzero()[0]
        victims, guarded = slots_of(targets[close]), slots_of(guns.pick(flak)[Weapon.ship])
        by_victim = np.zeros(victims.item(victims.argmax()) + 2, np.int64)  # the last stays empty
        by_victim[victims] = missiles.entities[close]
        threats[flak] = by_victim.take(guarded, mode="clip")
    return threats


def _launch(
    world: World, guns: Rows, ships: Rows, muzzle: Vectors, aim: Vectors, marks: Entities
) -> None:
    kind, damage, speed = guns[Weapon.kind], guns[Weapon.damage], guns[Weapon.speed]
    aim = nudge(aim, world.resource(Dice).many_between(-1, 1, len(guns)) * guns[Weapon.spread])
    velocity = ships[Velocity.xy] + scale(aim, speed)
    guided = kind == WeaponKind.MISSILE
    flight = guns[Weapon.range] * np.where(guided, MISSILE_ENDURANCE, 1.0) / (speed * STEP)
    ends_at = now(world) + np.maximum(np.rint(flight), 1)
    seeks = np.where(kind == WeaponKind.POINT_DEFENCE, SOLID | MISSILE, SOLID)
    owner, faction, potency = ships.entities, ships[Faction.number], guns[Weapon.against_shields]

    for these, layer, radius in ((~guided, SHOT, SHOT_RADIUS), (guided, MISSILE, MISSILE_RADIUS)):
        if count := len(which := these.nonzero()[0]):
            world.commands.spawn_many(
                count,
                Position(muzzle[which], aim[which]),
                Velocity(velocity[which]),
                Collider(radius, layer, seeks[which]),
                Faction(faction[which]),
                Lifetime(ends_at[which]),
                Shot(owner[which], kind[which], damage[which], potency[which]),
                *([Homing(marks[which], speed[which])] if layer == MISSILE else []),
            )
    guns[Weapon.ready_at] = now(world) + guns[Weapon.reload]
    world.events.publish(ShotsFired(owner, kind, damage, muzzle))
