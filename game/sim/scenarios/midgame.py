"""Conquest, half-way through: settled realms, large fleets, and two wars."""

from dataclasses import replace
from itertools import cycle, islice

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.colonies.components import Colony
from game.sim.construction.prefabs import COLONY, OUTPOST, settle
from game.sim.construction.works import standing_job
from game.sim.diplomacy.components import Standing, Standings
from game.sim.economy.components import Cargo
from game.sim.economy.ledger import Flow, create
from game.sim.factions import Relations, Treaty
from game.sim.finance.rules import Cause, book
from game.sim.fleets.orders import FormFleet, form_fleet
from game.sim.galaxy.components import Charts, Galaxy, Report
from game.sim.galaxy.rules import holder_of, territory
from game.sim.galaxy.survey import update_chart
from game.sim.motion.components import Engine, Position
from game.sim.points import sunflower
from game.sim.research.components import Sciences
from game.sim.scenarios import conquest
from game.sim.scenarios.fleets import Fleet
from game.sim.ships.components import Ship
from game.sim.ships.prefabs import refit

LEARNED_UP_TO = 550  # research points
CREDITS_A_SHIP = 1500  # enough to pay so large a fleet for a good while
FLEET = ("gunship", "corvette", "frigate", "interceptor", "corvette", "interceptor")
FLEET_SIZE, WORKERS_A_STATION = 18, ("miner", "freighter")
OUTPOST_WORKS = (("refinery", "laboratory"), ("foundry", "refinery"), ("clinic", "deflector"))
COLONY_WORKS = ("hydroponics", "market")


def set_up(world: World, systems: int, empires: list[str], ships: int, rocks: int) -> Entity:
    first_ship = conquest.set_up(world, systems, empires, rocks)
    fleets, relations = [Fleet(world, empire) for empire in empires], world.resource(Relations)
    while any(grew := [_annex(fleet) for fleet in fleets]) and all(grew):
        pass
    spare = ships - int((world.select(Engine)[Engine.thrust] > 0).sum())
    for number, fleet in enumerate(fleets):
        techs = world.resource(Content).techs.values()
        world.resource(Sciences)[fleet.faction].known += [
            t.id for t in techs if t.cost <= LEARNED_UP_TO
        ]
        book(world, fleet.faction, Cause.FOUNDING, CREDITS_A_SHIP * ships // len(fleets))
        _arm(fleet, (spare + number) // len(fleets))
        chart = world.resource(Charts)[fleet.faction]
        chart.reports = {system: _hearsay(world, system) for system in range(systems)}
        update_chart(world, fleet.faction)
        for other in relations.empires:
            if other != fleet.faction:
                world.resource(Standings)[fleet.faction, other] = Standing(since=0)
    for one, other in zip(relations.empires[::2], relations.empires[1::2], strict=False):
        relations.sign(one, other, Treaty.WAR)
    return first_ship


def _hearsay(world: World, system: int) -> Report:
    seat, owner = world.resource(Galaxy).systems[system].seat, holder_of(world, system)
    return Report(0, owner, seat, world.get(seat, Position.xy)) if owner else Report()


def _annex(fleet: Fleet) -> bool:
    world, systems = fleet.world, fleet.world.resource(Galaxy).systems
    beyond = [end for ours in territory(world, fleet.faction) for end in systems[ours].gates]
    if (system := next((end for end in beyond if not holder_of(world, end)), None)) is None:
        return False
    _develop(fleet, conquest.berths_in(world, system, OUTPOST)[0], OUTPOST_WORKS[system % 3])
    for berth in conquest.berths_in(world, system, COLONY)[:1]:
        world.get(_develop(fleet, berth, COLONY_WORKS), Colony).population = 5
    return True


def _develop(fleet: Fleet, berth: Entity, modules: tuple[str, ...]) -> Entity:
    world, station = fleet.world, settle(fleet.world, berth, fleet.faction)
    design = world.get(station, Ship).design
    refit(world, station, replace(design, modules=design.modules + modules))
    create(
        world, world.get(station, Cargo), {"food": 30 * world.has(station, Colony)}, Flow.STOCKED
    )
    for worker, role in zip(WORKERS_A_STATION, ("miner", "trader"), strict=True):
        fleet.near(world.get(station, Position.xy), worker, standing_job(role, station))
    return station


def _arm(fleet: Fleet, count: int) -> None:
    world, systems = fleet.world, fleet.world.resource(Galaxy).systems
    seats = cycle(systems[system].seat for system in territory(world, fleet.faction))
    for first, seat in zip(range(0, count, FLEET_SIZE), seats, strict=False):
        size, at = min(FLEET_SIZE, count - first), world.get(seat, Position.xy)
        at += fleet.dice.direction() * 800
        ships = [
            fleet.ship(design, at + place, standing_job("station defence", seat))
            for design, place in zip(islice(cycle(FLEET), size), sunflower(size, 400), strict=True)
        ]
        form_fleet(world, fleet.faction, FormFleet(tuple(ships)))()
