import numpy as np

from game.ecs import World
from game.sim.clock import TICKS_A_SECOND, now
from game.sim.expeditions.rules import claim, find_within_reach
from game.sim.factions import Faction, Relations
from game.sim.galaxy.components import Find
from game.sim.motion.components import Engine, Position
from game.sim.pilots.components import Seat
from game.sim.vectors import within

ALONGSIDE = 260.0


def claim_finds(world: World, dt: float) -> None:
    """A ship that comes alongside sends a crew, unless the player is there to choose."""
    if now(world) % (TICKS_A_SECOND // 2) or not (finds := world.each(Find)):
        return
    ships, empires = world.select(Position, Faction, Engine), world.resource(Relations).empires
    places = world.get_many([entity for entity, _ in finds], Position.xy)
    found, visitor = within(places, ships[Position.xy], np.full(len(ships), ALONGSIDE))
    for number in dict.fromkeys(found.tolist()):
        entity, find = finds[number]
        choosing = world.resource(Seat).faction if entity == find_within_reach(world) else None
        sides = ships[Faction.number][visitor[found == number]].tolist()
        if finders := [side for side in sides if side in empires and side != choosing]:
            claim(world, finders[0], entity, find)
