"""Game time, counted in ticks."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.ecs import Entities, World

TICKS_A_SECOND = 30
STEP = 1 / TICKS_A_SECOND
LONG_AGO = -1_000_000


@dataclass(slots=True)
class Clock:
    tick: int = 0


def now(world: World) -> int:
    return world.resource(Clock).tick


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


def due(entities: Entities, tick: int, period: int) -> NDArray[np.bool_]:
    """Gives each entity one tick in every `period`, so that slow work is spread evenly."""
    turn: NDArray[np.bool_] = entities % period == tick % period
    return turn


def advance_clock(world: World, dt: float) -> None:
    world.resource(Clock).tick += 1
