"""Ways of fighting and of running, shared by the roles."""

import math
from typing import NamedTuple

from game.ecs import NOBODY
from game.sim.economy.rules import DOCKING_RANGE
from game.sim.pilots.context import Contact, Context, Role
from game.sim.pilots.decision import Decision, Place, Stance
from game.sim.points import direction, distance, toward, turned
from game.sim.words import Words, say

AGILE = 2.5  # radians a second: a ship that turns this fast makes passes, and others circle
BREAK_OFF, COME_ABOUT = 130.0, 330.0  # the nearest and furthest gaps in a pass
VEER = direction(50)
MENDED = 0.9  # a share of the hull
LOITERING = 4.0  # seconds between looks, for a ship with nothing to do
ALARM, ALL_CLEAR = 650.0, 950.0


class Manner(NamedTuple):
    keenness: float  # times the usual range at which it takes on an enemy
    crippled: float  # the share of its hull at which it leaves to repair
    worst_odds: float  # beyond which it gives up an attack that it was ordered to make


MANNERS = {
    Stance.CAUTIOUS: Manner(0.7, 0.6, 1.3),
    Stance.STEADY: Manner(1.0, 0.35, math.inf),
    Stance.AGGRESSIVE: Manner(1.6, 0.0, math.inf),
}


def manner(context: Context) -> Manner:
    return MANNERS[context.stance]


def wait_in_port(context: Context, reason: Words) -> Decision:
    port = haven(context)
    decision = alongside(port, "wait", reason) if port else Decision("wait", reason)
    return decision._replace(rest=LOITERING * (1 - context.luck / 3))  # so as not to wake as one


def alongside(port: Place, state: str, reason: Words) -> Decision:
    return Decision(state, reason, port.at, standoff=port.radius + DOCKING_RANGE / 2, hurry=True)


def is_alongside(context: Context, port: Place) -> bool:
    return distance(context.me.at, port.at) < port.radius + DOCKING_RANGE * 0.9


def quarry(context: Context, around: complex, engage: float, give_up: float) -> Contact | None:
    """Keeps a target to a longer range than it takes one on, so that it does not dither."""
    keenness = manner(context).keenness
    if context.target and distance(around, context.target.at) < give_up * keenness:
        return context.target
    if context.enemy and distance(around, context.enemy.at) < engage * keenness:
        return context.enemy
    return None


def attack(context: Context, enemy: Contact, reason: Words) -> Decision:
    me, last = context.me, context.last
    gap = distance(me.at, enemy.at) - enemy.radius
    side = 1 if me.entity % 2 else -1
    state, goal, follow, standoff, orbit, hurry = (
        "attack",
        None,
        enemy.entity,
        0.0,
        0.0,
        gap > context.reach,
    )
    if context.turn_rate < AGILE or not context.mobile:
        standoff, orbit = enemy.radius + context.reach * 0.6, 0.5 * side
    elif last.state == "break" and gap < COME_ABOUT and context.elapsed < 1.5:
        state, goal, follow, hurry = "break", last.goal, NOBODY, False
    elif gap < BREAK_OFF:
        away = turned(toward(me.at, enemy.at), VEER if side > 0 else VEER.conjugate())
        state, goal, follow, hurry = "break", me.at + away * 700, NOBODY, False
    fire = gap < context.reach * 1.7
    return Decision(
        state,
        reason,
        goal,
        follow,
        standoff,
        orbit,
        hurry,
        False,
        enemy.entity,
        fire,
        note=last.note,
    )


def covering_fire(context: Context, decision: Decision) -> Decision:
    """Adds a shot at whatever is in reach, without leaving the course."""
    enemy = context.enemy
    if enemy and context.me.strength and distance(context.me.at, enemy.at) < context.reach:
        return decision._replace(target=enemy.entity, fire=True)
    return decision


def as_a_civilian(context: Context, work: Role) -> Decision:
    """Safety first, then work, with any guns that it has firing all the while."""
    safety = flee_if_threatened(context) or repair_if_crippled(context)
    return safety or covering_fire(context, work(context))


def haven(context: Context) -> Place | None:
    """The nearest friendly port, preferring one that does not lie beyond the enemy."""

    def effort(port: Place) -> float:
        head_start = context.intel.trip(context.enemy.at, port.at) if context.enemy else 0.0
        return context.intel.trip(context.me.at, port.at) - 0.6 * head_start

    return min(context.intel.havens(), key=effort, default=None)


def repair_if_crippled(context: Context) -> Decision | None:
    hull, crippled = context.me.hull, manner(context).crippled
    if hull > (MENDED if context.last.state == "repair" else crippled) or not context.mobile:
        return None
    if not (port := haven(context)):
        return None
    reason = say("Hull at {hull:.0%}: repairing at {port}", hull=hull, port=port.name)
    return covering_fire(context, alongside(port, "repair", reason))


def flee_if_threatened(context: Context) -> Decision | None:
    """For ships that do not fight for a living. The deal in hand is kept."""
    me, enemy = context.me, context.enemy
    if not enemy or context.their_strength <= me.strength:
        return None
    alarm = ALL_CLEAR if context.last.state == "flee" else ALARM
    if distance(me.at, enemy.at) > alarm and me.attacker == NOBODY:
        return None
    if port := haven(context):
        safe = is_alongside(context, port)
        reason = say(
            "Sheltering from {enemy} at {port}" if safe else "Fleeing {enemy}, making for {port}",
            enemy=enemy.name,
            port=port.name,
        )
        decision = alongside(port, "flee", reason)
    else:
        reason = say("Fleeing {enemy}, with no port to run to", enemy=enemy.name)
        decision = Decision("flee", reason, me.at + toward(enemy.at, me.at) * 1000, hurry=True)
    return covering_fire(
        context, decision._replace(deal=context.last.deal, claim=context.last.claim)
    )
