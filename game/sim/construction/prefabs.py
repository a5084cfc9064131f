from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.colonies.components import Colony
from game.sim.combat.components import Health
from game.sim.construction.components import Berth, Shipyard, Works
from game.sim.dice import Dice
from game.sim.economy.rules import FOOD
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import note_holder, system_at
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.ships.components import Ship
from game.sim.ships.prefabs import spawn_ship
from game.sim.ships.rules import modules_of

OUTPOST, COLONY, BEACON = "outpost", "colony", "beacon"


def spawn_holding(world: World, design: str, faction: int, at: complex, name: str) -> Entity:
    """An empire's station: it can gain modules, and is captured rather than destroyed."""
    job, facing = Job("station defence"), world.resource(Dice).direction()
    station = spawn_ship(world, design, faction, at, job, facing=facing, name=name)
    world.set(station, Health.surrenders, True)
    world.add(station, Works())
    open_yard(world, station)
    return station


def open_yard(world: World, station: Entity) -> None:
    modules = modules_of(world.resource(Content), world.get(station, Ship).design)
    if any(module.builds_ships for module in modules) and not world.has(station, Shipyard):
        world.add(station, Shipyard())


def settle(world: World, place: Entity, faction: int, design: str | None = None) -> Entity:
    """Puts up a station at a berth. The first in a system is its seat."""
    berth, at = world.get(place, Berth), world.get(place, Position.xy)
    station = berth.station = spawn_holding(world, design or berth.design, faction, at, berth.name)
    if berth.planet:
        world.add(station, Colony(berth.planet, served=[FOOD]))
    system = world.resource(Galaxy).systems[system_at(at)]
    if not world.alive(system.seat):
        system.seat = station
        note_holder(world, faction, system_at(at))
    return station
