"""Miners and traders: another is built only while all that there are have work."""

from collections.abc import Iterator

from game.content.definitions import Design
from game.empires.ministers import shipping
from game.empires.outlook import Outlook
from game.sim.orders import Order
from game.sim.ships.rules import firepower_of, modules_of

MINED_A_MINUTE = 30  # by a small miner whose belt is a jump away
TRADERS_A_STATION = 0.7
MERCANTILE = 3  # times its bonus to tax, the share more traders that it keeps
SMALL_HULLS = 9  # of each role; with these at work, there are loads enough for the largest
FEWEST = 2  # of each role; with fewer, nothing else matters


def keep_miners(view: Outlook) -> Iterator[Order]:
    minerals = [good.id for good in view.content.goods.values() if good.mined]
    wanted = 1 - sum(view.surplus[good] for good in minerals) // MINED_A_MINUTE
    shortage = any(good in station.short for station in view.stations for good in minerals)
    if shortage and shipping.count(view, "miner") < wanted:
        yield from _build(view, "miner")


def keep_traders(view: Outlook) -> Iterator[Order]:
    mercantile = 1 + MERCANTILE * view.temperament.bonus.get("tax", 0)
    if shipping.count(view, "trader") < len(view.stations) * TRADERS_A_STATION * mercantile:
        yield from _build(view, "trader")


def _build(view: Outlook, role: str) -> Iterator[Order]:
    def unarmed(design: Design) -> bool:
        return not firepower_of(modules_of(view.content, design))

    designs = list(filter(unarmed, shipping.designs_for(view, role)))
    if designs and not shipping.any_idle(view, role):
        have = shipping.count(view, role)
        design = designs[0] if have >= SMALL_HULLS else designs[-1]
        yield from shipping.commission(view, design, urgent=have < FEWEST)
