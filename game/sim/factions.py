"""Sides, and the treaties between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import compress

import numpy as np

from game.content.definitions import Banner, Temperament
from game.ecs import Columns, Entity, Int, World

NATURE = 0  # the faction of asteroids, and of all else that nobody owns


class Faction(Columns):
    number: Int = Int(NATURE)


class Treaty(IntEnum):
    """Each includes those before it, but for war."""

    WAR = 0
    PEACE = 1
    TRADE = 2  # each may use the other's ports
    ALLIANCE = 3  # they share sensors and charts, and defend each other


@dataclass
class Relations:
    banners: Mapping[int, Banner]
    empires: list[int] = field(default_factory=list)  # those still standing; a skirmish has none
    treaties: dict[tuple[int, int], Treaty] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.numbers = {banner.id: number for number, banner in self.banners.items()}
        self.hostile = np.zeros((len(self.banners) + 1,) * 2, np.bool_)
        self.allies = np.zeros(len(self.banners) + 1, np.int32)  # one bit for each
        self.enemies = np.zeros_like(self.allies)  # likewise
        for ours, we in self.banners.items():
            for theirs, they in self.banners.items():
                usual = Treaty.WAR if we.outlaw or they.outlaw else Treaty.TRADE
                usual = Treaty.ALLIANCE if ours == theirs else usual
                self.sign(ours, theirs, self.treaties.get((ours, theirs), usual))

    def sign(self, one: int, other: int, treaty: Treaty) -> None:
        for ours, theirs in ((one, other), (other, one)):
            self.treaties[ours, theirs] = treaty
            self.hostile[ours, theirs] = treaty == Treaty.WAR
            for bits, kind in ((self.allies, Treaty.ALLIANCE), (self.enemies, Treaty.WAR)):
                bits[ours] = bits[ours] & ~(1 << theirs) | (treaty == kind) << theirs

    def at_war(self, one: int, other: int) -> bool:
        return self.treaties.get((one, other)) == Treaty.WAR

    def may_trade(self, one: int, other: int) -> bool:
        return self.treaties[one, other] >= Treaty.TRADE

    def temperament(self, empire: int) -> Temperament:
        if not (temperament := self.banners[empire].temperament):
            raise ValueError(f"{self.banners[empire].name} is not an empire")
        return temperament


def owner_of(world: World, entity: Entity) -> int:
    return world.get(entity, Faction.number)


def owned[T](world: World, faction: int, kind: type[T]) -> list[tuple[Entity, T]]:
    """Like `world.each`, for one faction."""
    objects = world.objects(kind)
    ours = world.get_many(list(objects), Faction.number) == faction
    return list(compress(objects.items(), ours.tolist()))


def name_of(world: World, faction: int) -> str:
    return world.resource(Relations).banners[faction].name
