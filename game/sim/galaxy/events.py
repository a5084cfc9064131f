from typing import NamedTuple

from game.ecs import Entity
from game.sim.galaxy.components import Find


class Jumped(NamedTuple):
    ship: Entity
    origin: int
    system: int


class Charted(NamedTuple):
    """For the first time."""

    faction: int
    system: int


class Sighted(NamedTuple):
    faction: int
    others: tuple[int, ...]


class FindClaimed(NamedTuple):
    faction: int
    find: Find
    at: complex
