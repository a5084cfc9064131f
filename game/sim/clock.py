"""Game time, counted in ticks."""

from dataclasses import dataclass

import numpy as np

from game.ecs import Entities, World
from game.sim.vectors import Indices

TICKS_A_SECOND = 30
STEP = 1 / TICKS_A_SECOND
LONG_AGO = -1_000_000
LARGEST_BATCH, LONGEST_STRIDE = 50, 5  # entities, ticks


@dataclass(slots=True)
class Clock:
    tick: int = 0


def now(world: World) -> int:
    return world.resource(Clock).tick


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


def due(entities: Entities, tick: int, period: int, lag: int = 0) -> Indices:
    """The positions of those whose turn it is. Each has one turn in every `period` ticks.

    A NumPy call costs much the same for five ships as for fifty, so a few ticks' turns are taken
    together while the crowd is small. `lag` keeps two such systems off the same tick.
    """
    stride = max(min(LARGEST_BATCH * period // (len(entities) + 1), LONGEST_STRIDE), 1)
    if (tick - lag) % stride:
        return np.empty(0, np.intp)
    return ((entities - tick) % period < stride).nonzero()[0]


def advance_clock(world: World, dt: float) -> None:
    world.resource(Clock).tick += 1
