"""Ordering ships, for every minister that needs some."""

from collections.abc import Iterator

from game.content.definitions import Design
from game.empires.dossiers import Station
from game.empires.outlook import Outlook
from game.sim.construction.works import BuildShip
from game.sim.economy.rules import ALLOY
from game.sim.ships.rules import bill_for, callings

PLENTY = 3  # times what a ship takes of a rare part; others want it too
ALLOY_AN_ORDER, LONGEST_QUEUE = 30, 4


def count(view: Outlook, role: str) -> int:
    """With those on order."""
    ordered = sum(backlog.orders.count(role) for _, backlog in view.yards)
    return ordered + sum(ship.role == role for ship in view.ships)


def any_idle(view: Outlook, role: str) -> bool:
    on_order = any(role in backlog.orders for _, backlog in view.yards)
    return on_order or any(ship.waiting for ship in view.ships if ship.role == role)


def designs_for(view: Outlook, role: str) -> list[Design]:
    """Dearest first, and only those whose rarer parts the empire has in store."""
    fit = [design for design in view.designs if callings(view.content, design)[0] == role]
    bills = {design.id: bill_for(view.content, design) for design in fit}

    def in_store(design: Design) -> bool:
        parts = bills[design.id].goods.items()
        return all(good == ALLOY or view.stock[good] >= units * PLENTY for good, units in parts)

    return sorted(filter(in_store, fit), key=lambda design: -bills[design.id].price)


def open_yards(view: Outlook, longest_queue: int) -> list[Station]:
    """First the one that is likely to finish a ship soonest."""
    yards = [(station, queue) for station, queue in view.yards if len(queue.orders) < longest_queue]
    yards.sort(key=lambda yard: ALLOY_AN_ORDER * len(yard[1].orders) - yard[0].stock.get(ALLOY, 0))
    return [station for station, _ in yards]


def commission(view: Outlook, design: Design, *, urgent: bool = False) -> Iterator[BuildShip]:
    """For a civilian, which may wait behind more orders than a warship does."""
    role, price = callings(view.content, design)[0], bill_for(view.content, design).price
    if (yards := open_yards(view, LONGEST_QUEUE)) and view.affords(role, price, urgent=urgent):
        yield BuildShip(yards[0].entity, design.id)
