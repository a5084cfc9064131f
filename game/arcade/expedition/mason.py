"""Lays a level from left to right, one piece after another."""

from game.arcade.components import EXIT, FENCE, HAZARD, LANTERN, PIT, PRIZE, Prize, Treasure
from game.arcade.expedition.components import Crumbling, Piece, Rover, Shuttle
from game.ecs import Entity, World
from game.sim.clock import ticks
from game.sim.dice import Dice
from game.sim.motion.components import SOLID, Box, Position, Velocity

BEDROCK, LEDGE_DEPTH = 900.0, 22.0  # u; more rock than any window shows
HEADROOM, PIT_DEPTH = 330.0, 120.0
ROVER_HALF = 14 + 14j  # smaller than it looks, so that a near miss is a miss
PRIZE_HALF = {Treasure.SHARD: 16 + 16j, Treasure.RELIC: 22 + 22j}
LAYERS = {Piece.PIT: PIT, Piece.FENCE: FENCE, Piece.LANTERN: LANTERN, Piece.EXIT: EXIT}


class Mason:
    def __init__(self, world: World, dice: Dice, start: complex, peril: float) -> None:
        """`peril` runs from 0 to 1, and widens gaps, narrows ledges and speeds hazards."""
        self.world, self.dice, self.peril = world, dice, peril
        self.x, self.y = start.real, start.imag  # the end of the last footing
        self.way: list[Entity] = []  # the footings from the entrance to the exit
        self.niches: list[complex] = []  # where a relic could lie
        self._chamber_from, self._highest, self._lowest = self.x, self.y, self.y

    @property
    def here(self) -> complex:
        return complex(self.x, self.y)

    def roll(self, low: float, high: float) -> float:
        return round(self.dice.between(low, high) / 10) * 10.0

    def count(self, least: int, most: int) -> int:
        return min(int(self.dice.between(least, most + 0.5) + self.peril * 0.5), most)

    def harder(self, easy: float, hard: float) -> float:
        return easy + (hard - easy) * self.peril

    def piece(self, kind: Piece, corner: complex, size: complex, *more: object) -> Entity:
        box = Box(size / 2, LAYERS.get(kind, SOLID))
        return self.world.spawn(kind, Position(corner + size / 2), Velocity(), box, *more)

    def move(self, across: float, rise: float = 0.0) -> None:
        self.x, self.y = self.x + across, self.y - rise
        self._highest, self._lowest = min(self._highest, self.y), max(self._lowest, self.y)

    def footing(self, kind: Piece, width: float) -> complex:
        """Returns the middle of its top."""
        depth = BEDROCK if kind in (Piece.GROUND, Piece.SPRING) else LEDGE_DEPTH
        more = [Crumbling()] if kind is Piece.CRUMBLING else []
        self.way.append(self.piece(kind, self.here, complex(width, depth), *more))
        self.move(width)
        return self.here - width / 2

    def platform(self, width: float, travel: complex, seconds: float) -> None:
        size = complex(width, LEDGE_DEPTH)
        shuttle = Shuttle(self.here + size / 2, travel, ticks(seconds))
        self.way.append(self.piece(Piece.PLATFORM, self.here, size, shuttle))
        self.move(width + travel.real, -travel.imag)

    def loft(self, top: complex, width: float) -> None:
        self.piece(Piece.LOFT, top - width / 2, complex(width, LEDGE_DEPTH))
        self._highest = min(self._highest, top.imag + 110)

    def rover(self, at: complex, velocity: complex) -> None:
        box = Box(ROVER_HALF, HAZARD, stopped_by=SOLID | FENCE)
        self.world.spawn(Position(at), Velocity(), box, Rover(velocity))

    def prize(self, kind: Treasure, at: complex) -> None:
        self.world.spawn(Position(at), Velocity(), Box(PRIZE_HALF[kind], PRIZE), Prize(kind))

    def shards(self, start: complex, end: complex, count: int, arch: float = 0.0) -> None:
        """A trail that shows the way, at the height of someone who follows it."""
        for number in range(count):
            share = (number + 0.5) / count
            lift = 30 + arch * 4 * share * (1 - share)
            self.prize(Treasure.SHARD, start + (end - start) * share - lift * 1j)

    def close_chamber(self, *, pit: bool = False, headroom: float = HEADROOM) -> None:
        """Roofs over all that was laid since the last call."""
        left, width = self._chamber_from, self.x - self._chamber_from
        roof = complex(left, self._highest - headroom - BEDROCK)
        self.piece(Piece.ROOF, roof, complex(width, BEDROCK))
        if pit:
            self.piece(Piece.PIT, complex(left, self._lowest + PIT_DEPTH), complex(width, BEDROCK))
        self._chamber_from, self._highest, self._lowest = self.x, self.y, self.y
