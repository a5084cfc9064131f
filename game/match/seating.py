"""Taking over a match that computers have played so far."""

from typing import NamedTuple

from game.ecs import World
from game.empires.mind import Mind
from game.sim.factions import Relations
from game.sim.pilots.components import Seat
from game.sim.victory.components import Outcome


class TakeSeat(NamedTuple):
    """The first side that still stands becomes the player's, with every governor in office."""


def take_seat(world: World) -> None:
    seat = world.resource(Seat)
    sides = world.resource(Relations).empires or world.resource(Outcome).contenders
    seat.faction = seat.faction or sides[0]
    for _, mind in world.each(Mind):
        mind.serves_a_player = mind.faction == seat.faction
