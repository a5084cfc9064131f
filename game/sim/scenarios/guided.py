"""Conquest for a newcomer: the first empire's opening waits for its player, and is gentle."""

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.combat.components import Armament, Health, Weapon
from game.sim.construction.prefabs import OUTPOST
from game.sim.construction.works import standing_job
from game.sim.economy.components import Cargo, Port
from game.sim.economy.ledger import Flow, create
from game.sim.economy.rules import ORE, room_for
from game.sim.factions import owned
from game.sim.fleets.orders import FormFleet, form_fleet
from game.sim.galaxy.components import Charts, Galaxy, Report
from game.sim.galaxy.rules import centre_of, system_of
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Job
from game.sim.pilots.decision import Stance
from game.sim.points import direction, distance, toward, turned
from game.sim.scenarios import conquest
from game.sim.scenarios.fleets import Fleet
from game.sim.sensors.components import Cover

CHASING, LURKING = "raid", "move"  # the roles by which the guide knows its pirates
OUT_OF_RANGE = 2050.0  # u from the refinery to the chase, which no station's guns may end
HEAD_START = 1150.0  # u from the player to the chase
LAP, LAPS, CORNERS = 330.0, 8, 5  # the miner runs in circles, and never reaches a port
BEYOND_THE_SITE = 1750.0  # u; from here, pirates leave the builder alone
BLUNTED, SLOWED = 0.12, 0.5  # of a raider's damage, and of its agility
TOUGHENED = 3.0  # times the chaser's hull, or it would be over before it was understood


def set_up(world: World, systems: int, empires: list[str]) -> Entity:
    return conquest.set_up(world, systems, empires, first_opening=_opening)


def _opening(fleet: Fleet, capital: Entity, realm: list[int]) -> Entity:
    """It has no scout, since ordering one is a lesson."""
    world, at = fleet.world, fleet.world.get(capital, Position.xy)
    workers = [each for each in conquest.FIRST_WORKERS if each != "scout"]
    builder = conquest.hire(fleet, capital, workers)[workers.index("builder")]
    parts = world.resource(Content).designs[OUTPOST].parts
    create(world, world.get(builder, Cargo), parts, Flow.STOCKED)
    guards = [
        fleet.near(at, "interceptor", standing_job("station defence", capital)) for _ in range(2)
    ]
    form_fleet(world, fleet.faction, FormFleet(tuple(guards)))()
    _frontier(fleet, realm)
    return _chase(fleet, capital)


def _clearing(world: World, capital: Entity, refinery: complex) -> complex:
    """Far from the capital's guns, from rocks and from gates, and not by way of the sun's glare."""
    home, at = system_of(world, capital), world.get(capital, Position.xy)
    obstacles = world.select(Position, Cover)[Position.xy].tolist()
    obstacles += world.resource(Galaxy).systems[home].gates.values()

    def merit(spot: complex) -> tuple[bool, bool, float]:
        return (
            distance(spot, at) > OUT_OF_RANGE,
            distance(spot, centre_of(home)) > OUT_OF_RANGE,
            min(distance(spot, each) for each in obstacles),
        )

    return max((refinery + direction(n) * OUT_OF_RANGE for n in range(0, 360, 15)), key=merit)


def _chase(fleet: Fleet, capital: Entity) -> Entity:
    """Returns the player's ship, which faces it."""
    world = fleet.world
    works = next(port for port, _ in owned(world, fleet.faction, Port) if port != capital)
    refinery = world.get(works, Position.xy)
    centre = _clearing(world, capital, refinery)
    ahead = toward(refinery, centre)
    corners = [centre + turned(direction(360 * n / CORNERS) * LAP, -ahead) for n in range(CORNERS)]
    job = standing_job("miner", capital)
    job.errands = [Job("move", route=(corner,)) for corner in corners * LAPS]
    miner = fleet.ship("miner", corners[0], job, toward(corners[0], corners[1]))
    hold = world.get(miner, Cargo)
    create(world, hold, {ORE: room_for(hold)}, Flow.STOCKED)
    hunt = Job(CHASING, miner, route=(centre,), permanent=False)
    pirate = _feeble_pirate(world, corners[-1], hunt)
    for column in (Health.hull, Health.max_hull):
        world.set(pirate, column, world.get(pirate, column) * TOUGHENED)
    guard = standing_job("station defence", capital)
    return fleet.ship("interceptor", centre - ahead * (HEAD_START + LAP), guard, ahead)


def _frontier(fleet: Fleet, realm: list[int]) -> None:
    """The next system is charted, and has something to shoot while its outpost goes up."""
    world, systems = fleet.world, fleet.world.resource(Galaxy).systems
    for system in [each for each in realm if each in systems[realm[0]].gates][:1]:
        world.resource(Charts)[fleet.faction].reports[system] = Report()
        site = world.get(conquest.berths_in(world, system, OUTPOST)[0], Position.xy)
        onward = toward(systems[system].gates[realm[0]], centre_of(system))
        for side in (-120j, 120j):
            lair = site + turned(BEYOND_THE_SITE + side, onward)
            job = Job(LURKING, route=(lair,), permanent=False, stance=Stance.AGGRESSIVE)
            _feeble_pirate(world, lair, job)


def _feeble_pirate(world: World, at: complex, job: Job) -> Entity:
    ship = Fleet(world, "pirates").ship("raider", at, job)
    for column in (Engine.top_speed, Engine.cruise_speed, Engine.turn_rate):
        world.set(ship, column, world.get(ship, column) * SLOWED)
    world.set(ship, Armament.firepower, world.get(ship, Armament.firepower) * BLUNTED)
    guns = world.select(Weapon)
    guns = guns.pick(guns[Weapon.ship] == ship)
    guns[Weapon.damage] = guns[Weapon.damage] * BLUNTED
    return ship
