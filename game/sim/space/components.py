from dataclasses import dataclass

from game.ecs import Columns, Int


class Asteroid(Columns):
    ore: Int  # units left in it
    good: Int = Int(0)  # its place among the content's goods


@dataclass(frozen=True, slots=True)
class Belt:
    """A field of asteroids, as wide as its `Cover`. New rocks drift in to replace mined ones."""

    name: str
    rocks: int
    good: str


@dataclass(frozen=True, slots=True)
class Star:
    radius: float


@dataclass(frozen=True, slots=True)
class Planet:
    kind: str
    radius: float
