"""The simulation's only source of chance."""

import random
from collections.abc import Iterable

import numpy as np

from game.sim.points import direction
from game.sim.vectors import Floats, Vectors, length, scale, unit


class Dice:
    """Built on `random()` and `randbytes()`, whose streams are the same in every Python."""

    def __init__(self, seed: int) -> None:
        self.source = random.Random(seed)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.source.random()

    def direction(self) -> complex:
        return direction(self.between(-180, 180))

    def many_between(self, low: float, high: float, count: int) -> Floats:
        rolls = np.frombuffer(self.source.randbytes(4 * count), "<u4").astype(np.float64)
        return rolls * ((high - low) / (1 << 32)) + low

    def many_in_disc(self, radius: float, count: int) -> Vectors:
        square = self.many_between(-1, 1, 2 * count).view(np.complex128)
        return scale(np.where(length(square) > 1, scale(unit(square), 0.7), square), radius)

    def shuffled[T](self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.source.random())
