from typing import NamedTuple

from game.ecs import Entity


class OreMined(NamedTuple):
    ship: Entity
    rock: Entity
    good: str
