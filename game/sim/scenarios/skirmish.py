"""Skirmish: one busy star system. Break the relays, then the stronghold, before the yard falls."""

from game.ecs import Entity, World
from game.sim.clock import ticks
from game.sim.dice import Dice
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.points import direction, toward, turned
from game.sim.scenarios.components import Capital, Relay, Warlord
from game.sim.scenarios.fleets import Fleet
from game.sim.space.components import Planet, Star
from game.sim.space.prefabs import spawn_belt
from game.sim.victory.components import Outcome

SITES = {
    "yard": -1900 + 700j,
    "refinery": -200 - 2100j,
    "habitat": -3100 - 1700j,
    "exchange": 1300 + 2100j,
    "den": 4300 - 1100j,
    "north": 2900 - 2900j,
    "west": 1900 - 500j,
    "south": 4000 + 1300j,
}
RELAYS = {"North Relay": "north", "West Relay": "west", "South Relay": "south"}
BELTS = {
    "the Anvil Drift": -700 + 1550j,
    "the Cinder Shoal": 700 - 3200j,
    "the Long Scree": -1600 - 3300j,
    "the Gravel Banks": -3500 + 200j,
    "the Teeth": 3100 + 100j,
}
PLANETS = (("yard", "ocean", 300), ("refinery", "desert", 230), ("exchange", "gas", 380))
FIRST_RAID = ticks(28)


def set_up(world: World, scale: float) -> Entity:
    """Returns the ship that the player starts in."""
    dice = world.resource(Dice)
    bearing = direction(dice.between(-25, 25))
    sites = {name: turned(at + dice.direction() * 150, bearing) for name, at in SITES.items()}
    world.spawn(Position(0j), Star(130))
    for site, kind, radius in PLANETS:
        world.spawn(
            Position(sites[site] + toward(0j, sites[site]) * 1j * 520), Planet(kind, radius)
        )
    for name, at in BELTS.items():
        spawn_belt(world, name, turned(at, bearing), 620, round(34 * scale))

    compact, pirates = Fleet(world, "compact"), Fleet(world, "pirates")
    player = _opening_fight(
        compact, pirates, sites["yard"], turned(BELTS["the Anvil Drift"], bearing)
    )
    _compact(compact, sites, scale)
    _free_traders(Fleet(world, "free_traders"), sites, scale)
    _pirates(pirates, sites, scale)
    world.resource(Outcome).contenders = (compact.faction, pirates.faction)
    return player


def _opening_fight(compact: Fleet, pirates: Fleet, yard: complex, belt: complex) -> Entity:
    """The player leaves the yard just as raiders fall on a miner, with clear space between."""
    ahead = turned(toward(yard, belt), direction(-36))
    start = yard + turned(470 + 130j, ahead)
    patrol = Job("combat patrol", route=(start, start + ahead * 1500))
    player = compact.ship("interceptor", start, patrol, ahead)
    compact.wing(player, "protect", "interceptor")
    miner = compact.ship("miner", start + turned(1250 + 150j, ahead), Job("miner"), -ahead)
    first, second = (1750, 1950 + 250j), (4300 - 900j, 4500 - 700j, 4700 - 1000j)
    for offset in first + second:
        job = Job("raid", miner if offset in first else player, route=(start,), permanent=False)
        pirates.ship("raider", start + turned(offset, ahead), job, -ahead)
    return player


def _compact(fleet: Fleet, sites: dict[str, complex], scale: float) -> None:
    yard, refinery, habitat = sites["yard"], sites["refinery"], sites["habitat"]
    cruiser = fleet.ship(
        "cruiser", yard - 700j, Job("combat patrol", route=(refinery + 600j, yard - 600j))
    )
    fleet.wing(cruiser, "protect", "corvette", "corvette")
    circuit = (habitat + 500, refinery - 500, sites["exchange"] - 600, yard - 600)
    for number in range(round(2 * scale)):
        route = circuit[::-1] if number % 2 else circuit
        leader = fleet.near(route[-1], "frigate", Job("combat patrol", route=route))
        fleet.wing(leader, "protect", "interceptor")
    for number in range(round(4 * scale)):
        fleet.near(refinery - 600j * (number % 2), "miner", Job("miner"))
    for number in range(round(4 * scale)):
        design = "armed_merchant" if number % 2 else "freighter"
        trader = fleet.near((habitat, refinery)[number // 2 % 2], design, Job("trader"))
        if number % 4 == 0:
            fleet.wing(trader, "protect", "interceptor")

    capital = fleet.station("shipyard", "Meridian Yard", yard, alloy=50, food=60)
    fleet.world.add(capital, Capital())
    fleet.fortify(capital, 2)
    fleet.fortify(
        fleet.station("refinery", "Cinder Works", refinery, alloy=110, ore=40), 1, "corvette"
    )
    fleet.fortify(fleet.station("habitat", "Verdant Ring", habitat, food=180), 0, "interceptor")


def _free_traders(fleet: Fleet, sites: dict[str, complex], scale: float) -> None:
    exchange = fleet.station("exchange", "Saffron Exchange", sites["exchange"], alloy=60, food=10)
    fleet.fortify(exchange, 0, "corvette", "corvette")
    for number in range(round(3 * scale)):
        port = sites[("habitat", "exchange", "yard")[number % 3]]
        fleet.near(port, "freighter" if number % 3 else "armed_merchant", Job("trader"))


def _pirates(fleet: Fleet, sites: dict[str, complex], scale: float) -> None:
    den = fleet.station("den", "The Maw", sites["den"], alloy=40)
    fleet.world.add(den, Capital())
    fleet.world.add(den, Warlord(FIRST_RAID, scale))
    fleet.fortify(den, 2, "marauder", "raider", "raider")
    for name, site in RELAYS.items():
        relay = fleet.station("relay", name, sites[site])
        fleet.world.add(relay, Relay(den))
        fleet.fortify(relay, 0, "marauder", "raider")
    for number in range(round(3 * scale)):
        lair = sites["den"] * 0.4 * (number % 3) + 900j * (number % 3 - 1)
        leader = fleet.near(lair, "marauder" if number % 2 else "raider", Job("pirate ambush"))
        fleet.wing(leader, "pirate ambush", "raider", "raider")
