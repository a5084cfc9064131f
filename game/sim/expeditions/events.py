from typing import NamedTuple

from game.ecs import Entity


class ModuleRecovered(NamedTuple):
    ship: Entity
    module: str
