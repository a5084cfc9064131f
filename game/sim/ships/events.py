from typing import NamedTuple

from game.ecs import Entity


class Launched(NamedTuple):
    ship: Entity
    yard: Entity
    replaces: Entity
