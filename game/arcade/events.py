from typing import NamedTuple

from game.arcade.components import Treasure
from game.ecs import Entity


class Hurt(NamedTuple):
    who: Entity
    at: complex


class Collected(NamedTuple):
    who: Entity
    kind: Treasure
    points: int
    at: complex


class Leapt(NamedTuple):
    at: complex  # the feet
    sprung: bool = False


class Landed(NamedTuple):
    at: complex
    speed: float


class Rebounded(NamedTuple):
    at: complex


class Crumbled(NamedTuple):
    at: complex


class Fell(NamedTuple):
    """Into a pit."""

    at: complex


class LanternLit(NamedTuple):
    at: complex


class Escaped(NamedTuple):
    who: Entity


class Smashed(NamedTuple):
    at: complex
    points: int
