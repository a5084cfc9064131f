"""Conquest: the whole game. Empires start level, in a galaxy that they have yet to explore."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.colonies.components import Colony
from game.sim.construction.components import Berth
from game.sim.construction.prefabs import COLONY, OUTPOST, settle
from game.sim.construction.works import standing_job
from game.sim.dice import Dice
from game.sim.economy.components import Cargo
from game.sim.economy.ledger import Flow, create
from game.sim.factions import Relations, Treaty
from game.sim.finance.rules import Cause, book
from game.sim.fleets.orders import FormFleet, form_fleet
from game.sim.galaxy.components import Chart, Charts, Galaxy, Report
from game.sim.galaxy.layout import Layout, lay_out
from game.sim.galaxy.rules import centre_of, system_of
from game.sim.galaxy.survey import update_chart
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.points import toward, turned
from game.sim.scenarios.fleets import Fleet
from game.sim.scenarios.starscape import BELT_ROCKS, populate
from game.sim.ships.rules import callings
from game.sim.victory.components import Outcome, Victory

GRANT, FIRST_POPULATION = 2800, 6
FIRST_WORKERS = ("scout", "builder", "miner", "miner", "freighter")
SYSTEMS_A_BASE, FIRST_GUARDS = 10, 2

# Given an empire's capital and its realm, places its ships and returns the one to start in.
Opening = Callable[[Fleet, Entity, list[int]], Entity]


def set_up(
    world: World,
    systems: int,
    empires: list[str],
    rocks: int = BELT_ROCKS,
    first_opening: Opening | None = None,
) -> Entity:
    """Returns the ship in which the first empire's player starts."""
    layout = lay_out(world.resource(Dice), systems, len(empires))
    populate(world, layout, rocks)
    relations, fleets = world.resource(Relations), [Fleet(world, empire) for empire in empires]
    relations.empires = [fleet.faction for fleet in fleets]
    outcome = world.resource(Outcome)
    outcome.contenders, outcome.victory = tuple(relations.empires), Victory.DOMINATION
    for one in relations.empires:
        for other in relations.empires:
            relations.sign(one, other, Treaty.ALLIANCE if one == other else Treaty.PEACE)
    for faction in relations.banners:
        # Pirates and free traders have been here a long time, and know the way everywhere.
        known = {} if faction in relations.empires else dict.fromkeys(range(systems), Report())
        world.resource(Charts)[faction] = Chart(known, tolls=(0,) * systems)

    openings = [first_opening or _opening_fight] + [_opening_fight] * (len(fleets) - 1)
    leaders = [
        opening(fleet, _start(fleet, realm[0]), realm)
        for opening, fleet, realm in zip(openings, fleets, layout.realms, strict=True)
    ]
    _neutrals(world, layout)
    for faction in relations.empires:
        update_chart(world, faction)
    return leaders[0]


def berths_in(world: World, system: int, design: str) -> list[Entity]:
    berths = [at for at, berth in world.each(Berth) if berth.design == design]
    return [berth for berth in berths if system_of(world, berth) == system]


def hire(fleet: Fleet, capital: Entity, designs: Iterable[str]) -> list[Entity]:
    at, content = fleet.world.get(capital, Position.xy), fleet.world.resource(Content)
    return [
        fleet.near(at, design, standing_job(callings(content, content.designs[design])[0], capital))
        for design in designs
    ]


def _start(fleet: Fleet, home: int) -> Entity:
    """Returns the capital."""
    world, name = fleet.world, fleet.world.resource(Galaxy).systems[home].name
    capital = _named(fleet, berths_in(world, home, COLONY)[0], "capital", f"{name} Prime")
    works = _named(fleet, berths_in(world, home, OUTPOST)[0], "works", f"{name} Works")
    world.get(capital, Colony).population = FIRST_POPULATION
    create(world, world.get(capital, Cargo), {"alloy": 70, "food": 70}, Flow.STOCKED)
    create(world, world.get(works, Cargo), {"alloy": 30, "ore": 30}, Flow.STOCKED)
    book(world, fleet.faction, Cause.FOUNDING, GRANT)
    return capital


def _named(fleet: Fleet, place: Entity, design: str, name: str) -> Entity:
    fleet.world.get(place, Berth).name = name
    return settle(fleet.world, place, fleet.faction, design)


def _opening_fight(fleet: Fleet, capital: Entity, realm: list[int]) -> Entity:
    """Raiders come for a miner, out of reach of the stations' guns, and then for the wing."""
    world, at = fleet.world, fleet.world.get(capital, Position.xy)
    hire(fleet, capital, FIRST_WORKERS)
    ahead = toward(centre_of(realm[0]), at) * 1j
    start = at + turned(420 - 150j, ahead)
    guard = standing_job("station defence", capital)
    wing = [
        fleet.ship("interceptor", start - ahead * 90 * n, replace(guard), ahead) for n in range(3)
    ]
    form_fleet(world, fleet.faction, FormFleet(tuple(wing)))()
    miner = fleet.ship("miner", start + turned(1150 - 300j, ahead), standing_job("miner", capital))
    pirates = Fleet(world, "pirates")
    first, second = (
        (1900 - 500j, 2100 - 250j, 2500 - 700j),
        (6200 - 900j, 6400 - 600j, 6600 - 1100j),
    )
    for offset in first + second:
        job = Job("raid", miner if offset in first else wing[0], route=(start,), permanent=False)
        pirates.ship("raider", start + turned(offset, ahead), job, -ahead)
    return wing[0]


def _neutrals(world: World, layout: Layout) -> None:
    """In the systems that belong to no realm, or else at the far end of each."""
    outskirts = [realm[-1] for realm in layout.realms if len(realm) > 3]
    spare, pirates = layout.marches or outskirts, Fleet(world, "pirates")
    bases = max(len(layout.stars) // SYSTEMS_A_BASE, 1)
    for system in spare[:bases]:
        base = _squat(pirates, system, "haunt", "Hideout", alloy=10)
        world.resource(Galaxy).systems[system].seat = base
        at = world.get(base, Position.xy)
        for _ in range(FIRST_GUARDS):
            pirates.near(at, "marauder", standing_job("station defence", base))
        leader = pirates.near(at, "marauder", Job("pirate ambush", permanent=False))
        pirates.wing(leader, "pirate ambush", "raider", "raider", permanent=False)
    for system in spare[bases : bases + 1]:
        _squat(Fleet(world, "free_traders"), system, "free_port", "Bazaar", alloy=40, circuits=10)


def _squat(fleet: Fleet, system: int, design: str, title: str, **stock: int) -> Entity:
    """Half-way out, clear of the berths, so that the system can still be settled."""
    world, star = fleet.world, centre_of(system)
    seat = world.get(berths_in(world, system, OUTPOST)[0], Position.xy)
    name = f"{world.resource(Galaxy).systems[system].name} {title}"
    return fleet.station(design, name, star + (seat - star) * 1j, **stock)
