from typing import NamedTuple

from game.ecs import Entity


class Founded(NamedTuple):
    station: Entity


class SiteLost(NamedTuple):
    faction: int
    berth: Entity


class ModuleBuilt(NamedTuple):
    station: Entity
    module: str
