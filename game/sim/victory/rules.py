"""How near each empire is to winning. This much is known to all."""

import math

from game.content.definitions import Content
from game.ecs import NOBODY, Entity, World
from game.sim.clock import ticks
from game.sim.construction.components import Works
from game.sim.construction.prefabs import BEACON
from game.sim.factions import owner_of
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import territory
from game.sim.ships.components import Ship
from game.sim.ships.rules import modules_of

DOMINATION_SHARE, ALARMING_SHARE = 0.66, 0.42
DUEL_SHARE = 0.8  # against one rival, half the galaxy is only an even split
BEACON_HOLD = ticks(5 * 60)
TIME_LIMIT = ticks(80 * 60)


def systems_to_win(world: World, contenders: int) -> int:
    share = DUEL_SHARE if contenders == 2 else DOMINATION_SHARE
    return math.ceil(len(world.resource(Galaxy).systems) * share)


def is_racing_ahead(world: World, faction: int) -> bool:
    return len(territory(world, faction)) > len(world.resource(Galaxy).systems) * ALARMING_SHARE


def beacon_of(world: World, faction: int) -> Entity:
    """With more than one, by conquest, the most complete."""
    beacons = [at for at, _ in world.each(Works) if world.get(at, Ship).design.id == BEACON]
    ours = [beacon for beacon in beacons if owner_of(world, beacon) == faction]
    return max(ours, key=lambda beacon: lenses_in(world, beacon), default=NOBODY)


def lenses_in(world: World, station: Entity) -> int:
    design = world.get(station, Ship).design
    return sum(module.wonder for module in modules_of(world.resource(Content), design))


def beacon_stages(world: World, faction: int) -> int:
    return lenses_in(world, beacon) if (beacon := beacon_of(world, faction)) else 0
