from typing import NamedTuple

from game.ecs import Entity


class Deserted(NamedTuple):
    ship: Entity
