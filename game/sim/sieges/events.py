from typing import NamedTuple

from game.ecs import Entity


class StationDisabled(NamedTuple):
    station: Entity


class SystemCaptured(NamedTuple):
    system: int
    loser: int
    victor: int
