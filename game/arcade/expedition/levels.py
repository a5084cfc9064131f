"""A level from a seed: an entrance, a shuffled hand of chambers, and an exit."""

from game.arcade.components import Treasure
from game.arcade.expedition.chambers import CHAMBERS, GENTLE
from game.arcade.expedition.components import Piece
from game.arcade.expedition.mason import BEDROCK, HEADROOM, Mason
from game.ecs import Entity, World
from game.sim.dice import Dice
from game.sim.expeditions.rules import RELICS

LENGTH = 15  # chambers
WORST_DEPTH = 6  # levels get no harder after this one
LANDING, HALL, END_WALL = 200.0, 460.0, 900.0
DOORWAY = 30 + 130j


def build_level(world: World, seed: int, depth: int, start: complex = 0j) -> list[Entity]:
    """The explorer's feet start at `start`. Returns the footings that lead to the exit."""
    dice, peril = Dice(seed << 16 | depth), (min(depth, WORST_DEPTH) - 1) / (WORST_DEPTH - 1)
    mason = Mason(world, dice, start - HALL / 2, peril)
    _end_wall(mason, mason.here - END_WALL)
    mason.footing(Piece.GROUND, HALL)
    mason.shards(start + 80, mason.here, 3)
    mason.close_chamber()
    hand = [*GENTLE, *dice.shuffled(CHAMBERS[len(GENTLE) :]), *dice.shuffled(CHAMBERS[1:])]
    for chamber in hand[:LENGTH] if depth == 1 else dice.shuffled(hand[:LENGTH]):
        chamber(mason)
        top = mason.footing(Piece.GROUND, LANDING)
        mason.piece(Piece.LANTERN, top - 10 - HEADROOM * 1j, complex(20, HEADROOM))
        mason.close_chamber()
    mason.piece(Piece.EXIT, mason.footing(Piece.GROUND, HALL) - DOORWAY.imag * 1j, DOORWAY)
    mason.close_chamber()
    _end_wall(mason, mason.here)
    stretch = LENGTH // RELICS
    for first in range(0, LENGTH, stretch):
        mason.prize(Treasure.RELIC, dice.shuffled(mason.niches[first : first + stretch])[0])
    return mason.way


def _end_wall(mason: Mason, foot: complex) -> None:
    mason.piece(Piece.ROOF, foot - 1.5j * BEDROCK, complex(END_WALL, 3 * BEDROCK))
