"""An empire's opinion of another, item by item, from what it has seen for itself."""

import math

from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.diplomacy.components import Memory, Standings
from game.sim.factions import NATURE, Faction, Relations, Treaty
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import territory
from game.sim.motion.components import Engine
from game.sim.victory.rules import beacon_stages, is_racing_ahead
from game.sim.words import Sum, say, term

# The least opinion at which a computer empire signs each, and the most at which it thinks of war.
NEEDED = {Treaty.PEACE: -10, Treaty.TRADE: 5, Treaty.ALLIANCE: 60}
WARLIKE = -20
FROM_TREATY = {Treaty.WAR: -25, Treaty.PEACE: 0, Treaty.TRADE: 8, Treaty.ALLIANCE: 25}
LONGEST_MEMORY = {Memory.GIFTS: 40, Memory.TRADE: 15, Memory.TOOK_SYSTEMS: 36}
UNSEEN_SHARE = 0.55  # system for system, another is supposed to have this much of our strength
HOPELESS, OUTGROWN = 0.3, 5  # a share of the enemy's strength; its systems for each of ours
WEARYING, MOST_WEARY = ticks(5), 150  # for each point; points
SATED, CHASTENED = 2.0, 3.0  # times the grudge over lost systems, for the taker and the loser
RIVALRY_FROM, RIVALRY_A_MINUTE, MOST_RIVALRY = 10, 2.0, 60  # minutes; points, times aggression


def might_of(world: World, faction: int) -> float:
    ships = world.select(Faction, Health, Armament, Engine)
    ours = ships.pick((ships[Faction.number] == faction) & (ships[Engine.thrust] > 0))
    return math.fsum(strength(ours).tolist())


def systems_seen(world: World, observer: int, other: int) -> list[int]:
    reports = world.resource(Charts)[observer].reports
    return [system for system, report in reports.items() if report.owner == other]


def might_seen(world: World, observer: int, other: int) -> float:
    reports = world.resource(Charts)[observer].reports.values()
    seen = math.fsum(report.fleets.get(other, 0.0) for report in reports)
    ours_a_system = might_of(world, observer) / max(len(systems_seen(world, observer, observer)), 1)
    return max(seen, UNSEEN_SHARE * ours_a_system * len(systems_seen(world, observer, other)), 1.0)


def opinion(world: World, holder: int, about: int) -> Sum:
    relations, standing = world.resource(Relations), world.resource(Standings)[holder, about]
    temperament, treaty = relations.temperament(holder), relations.treaties[holder, about]
    total = Sum().plus(say("Our nature"), temperament.goodwill)
    total.plus(say("We are at war" if treaty == Treaty.WAR else "Our treaty"), FROM_TREATY[treaty])
    for memory, weight in standing.memories.items():
        total.plus(term(memory.value), weight)
    _weigh_borders(world, holder, about, total)
    _weigh_power(world, holder, about, total)
    enemies = [side for side in relations.empires if relations.at_war(holder, side)]
    shared = sum(relations.at_war(about, side) for side in enemies)
    total.plus(say("A common enemy"), 25 * min(shared, 1))
    total.plus(say("We have another war to fight"), 20 * any(side != about for side in enemies))
    if treaty == Treaty.WAR:
        _weigh_war(world, holder, about, total)
    return total


def is_beaten(world: World, faction: int, enemy: int) -> bool:
    """It has lost ground to an enemy that it can no longer hope to stop."""
    standing = world.resource(Standings).get((faction, enemy))
    if not (standing and world.resource(Relations).at_war(faction, enemy)):
        return False
    outmatched = might_of(world, faction) < HOPELESS * might_seen(world, faction, enemy)
    outgrown = OUTGROWN * len(territory(world, faction)) <= len(systems_seen(world, faction, enemy))
    return outmatched and outgrown and Memory.TOOK_SYSTEMS in standing.memories


def _weigh_war(world: World, holder: int, about: int, total: Sum) -> None:
    standings = world.resource(Standings)
    ours, theirs = standings[holder, about], standings[about, holder]
    total.plus(say("We are weary of war"), min((now(world) - ours.since) / WEARYING, MOST_WEARY))
    lost, taken = (-side.memories.get(Memory.TOOK_SYSTEMS, 0.0) for side in (ours, theirs))
    total.plus(say("We have what we came for"), SATED * max(taken - lost, 0))
    total.plus(say("We are losing this war"), CHASTENED * max(lost - taken, 0))


def _weigh_borders(world: World, holder: int, about: int, total: Sum) -> None:
    systems, reports = world.resource(Galaxy).systems, world.resource(Charts)[holder].reports
    beyond = [end for system in territory(world, holder) for end in systems[system].gates]
    owners = [reports[end].owner if end in reports else NATURE for end in beyond]
    aggression = world.resource(Relations).temperament(holder).aggression
    total.plus(say("Our borders touch"), -5 * min(owners.count(about), 4))
    if about in owners and NATURE not in owners:
        total.plus(say("We have no room left to grow"), -10 - 20 * aggression)


def _weigh_power(world: World, holder: int, about: int, total: Sum) -> None:
    aggression = world.resource(Relations).temperament(holder).aggression
    ours, theirs = max(might_of(world, holder), 1.0), might_seen(world, holder, about)
    total.plus(say("Your fleet looks weak"), -40 * aggression * min(max(ours / theirs - 1, 0), 1.5))
    rivalry = min(max(now(world) / ticks(60) - RIVALRY_FROM, 0) * RIVALRY_A_MINUTE, MOST_RIVALRY)
    total.plus(say("Only one of us can rule"), -rivalry * aggression)
    total.plus(say("We fear your fleet"), 20 * min(max(theirs / ours - 1.2, 0), 1.5))
    total.plus(say("You are taking over the galaxy"), -30 * is_racing_ahead(world, about))
    total.plus(say("You are building the Beacon"), -30 * beacon_stages(world, about))
