"""Compiles dossiers from the world, keeping to what one faction may know."""

import math

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.empires.dossiers import Backlog, Force, Intruder, Rival, Station, Vessel
from game.sim.clock import STEP, now, ticks
from game.sim.colonies.components import Colony
from game.sim.combat.components import Armament, Health
from game.sim.combat.rules import strength
from game.sim.construction.components import Shipyard, Works
from game.sim.construction.works import modules_to_be
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.opinion import is_beaten, might_seen, opinion, systems_seen
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import missing, needs_of
from game.sim.factions import Faction, Relations, owner_of
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import system_of, systems_at
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Autonomous, Job
from game.sim.sensors.components import Detectable
from game.sim.sensors.rules import seen
from game.sim.ships.components import Ship
from game.sim.victory.rules import beacon_stages, is_racing_ahead

GUNFIRE_REMEMBERED = ticks(12)


def vessels(world: World, faction: int) -> list[Vessel]:
    hulls = world.select(Position, Faction, Engine, Health, Armament)
    ours = hulls.pick((hulls[Faction.number] == faction) & (hulls[Engine.thrust] > 0))
    columns = (ours.entities, systems_at(ours[Position.xy]), strength(ours))
    found, jobs, pilots = [], world.objects(Job), world.objects(Autonomous)
    for ship, system, might in zip(*(column.tolist() for column in columns), strict=True):
        job, pilot = jobs[ship], pilots.get(ship)
        flown, waiting = not pilot, pilot is not None and pilot.decision.state == "wait"
        found.append(
            Vessel(ship, job.role, system, might, waiting, flown or bool(job.errands), flown)
        )
    return found


def forces(world: World, faction: int, ours: list[Vessel]) -> list[Force]:
    found = []
    by_entity = {vessel.entity: vessel for vessel in ours}
    for entity, fleet in world.each(Squadron):
        if owner_of(world, entity) == faction:
            ships, job = [by_entity[ship] for ship in fleet.ships], world.get(fleet.ships[0], Job)
            total = math.fsum(ship.strength for ship in ships)
            near = math.fsum(ship.strength for ship in ships if ship.system == ships[0].system)
            target = job.errands[0].anchor if job.errands else NOBODY
            found.append(Force(entity, ships[0], ships, total, near, target, job.anchor))
    return sorted(found, key=lambda force: -force.strength)


def intruders(world: World, faction: int, held: list[int]) -> list[Intruder]:
    hulls = world.select(Position, Faction, Engine, Detectable, Health, Armament)
    hostile = world.resource(Relations).hostile[faction][hulls[Faction.number]]
    in_sight = seen(hulls[Detectable.seen_by], faction)
    foes = hulls.pick(hostile & in_sight & (hulls[Engine.thrust] > 0))
    fighting = foes[Detectable.fired_at] > now(world) - GUNFIRE_REMEMBERED
    columns = (foes.entities, systems_at(foes[Position.xy]), strength(foes), fighting)
    everyone = map(Intruder, *(column.tolist() for column in columns))
    return [foe for foe in everyone if foe.strength and foe.system in held]


def rivals(world: World, us: int, beyond: set[int]) -> list[Rival]:
    """`beyond` is the systems that border on ours."""
    relations = world.resource(Relations)
    return [
        Rival(
            other,
            relations.treaties[us, other],
            opinion(world, us, other).total,
            (now(world) - standing.since) * STEP,
            might_seen(world, us, other),
            not beyond.isdisjoint(systems_seen(world, us, other)),
            is_racing_ahead(world, other) or beacon_stages(world, other) > 0,
            is_beaten(world, us, other),
            standing.offer,
            sum(relations.at_war(other, third) for third in relations.empires),
        )
        for (holder, other), standing in world.resource(Standings).items()
        if holder == us
    ]


def station(world: World, entity: Entity) -> Station:
    design, store = world.get(entity, Ship).design, world.get(entity, Cargo)
    system, modules = system_of(world, entity), modules_to_be(world, entity)
    works = world.get(entity, Works)
    yard = world.get(entity, Shipyard) if world.has(entity, Shipyard) else None
    return Station(
        entity,
        system,
        design.id,
        modules,
        world.resource(Content).hulls[design.hull].slots - len(modules),
        store.goods,
        missing(needs_of(world.get(entity, Port)), store),
        world.get(entity, Colony).population if world.has(entity, Colony) else 0,
        Backlog(tuple(each.job.role for each in yard.queue), _stalled(world, yard))
        if yard
        else None,
        Backlog(tuple(each.module for each in works.queue), _stalled(world, works)),
        world.resource(Galaxy).systems[system].seat == entity,
    )


def _stalled(world: World, works: Shipyard | Works) -> float:
    waiting = works.queue and works.ready_at is None
    return (now(world) - works.since) * STEP if waiting else 0.0
