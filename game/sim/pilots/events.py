from typing import NamedTuple

from game.ecs import Entity


class HelmTaken(NamedTuple):
    ship: Entity
