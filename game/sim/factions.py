"""Sides, and who is at war with whom."""

from collections.abc import Iterable

import numpy as np

from game.content.definitions import Banner
from game.ecs import Columns, Int

NATURE = 0  # the faction of asteroids, and of all else that nobody owns


class Faction(Columns):
    number: Int = Int(NATURE)


class Relations:
    def __init__(self, banners: Iterable[Banner]) -> None:
        self.banners = dict(enumerate(banners, start=NATURE + 1))
        self.numbers = {banner.id: number for number, banner in self.banners.items()}
        self.hostile = np.zeros((len(self.banners) + 1,) * 2, np.bool_)
        for ours, we in self.banners.items():
            for theirs, they in self.banners.items():
                self.hostile[ours, theirs] = ours != theirs and (we.outlaw or they.outlaw)
