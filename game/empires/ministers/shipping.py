"""Ordering ships, for every minister that needs some."""

from collections.abc import Iterator

from game.content.definitions import Design
from game.empires.outlook import Outlook
from game.sim.construction.works import BuildShip
from game.sim.ships.rules import bill_for, callings


def count(view: Outlook, role: str) -> int:
    """With those on order."""
    ordered = sum(backlog.orders.count(role) for _, backlog in view.yards)
    return ordered + sum(ship.role == role for ship in view.ships)


def any_idle(view: Outlook, role: str) -> bool:
    on_order = any(role in backlog.orders for _, backlog in view.yards)
    return on_order or any(ship.waiting for ship in view.ships if ship.role == role)


def designs_for(view: Outlook, role: str) -> list[Design]:
    """Dearest first, and only those whose goods the empire makes or has."""
    made = {
        good
        for station in view.stations
        for module in station.modules
        for recipe in view.content.modules[module].recipes
        for good in recipe.makes
    }
    fit = [
        design
        for design in view.designs
        if callings(view.content, design)[0] == role
        and made.issuperset(bill_for(view.content, design).goods)
    ]
    return sorted(fit, key=lambda design: -bill_for(view.content, design).price)


def commission(view: Outlook, design: Design, longest_queue: int = 3) -> Iterator[BuildShip]:
    """At the yard that is likely to finish it first."""
    yards = [(station, queue) for station, queue in view.yards if len(queue.orders) < longest_queue]
    yards.sort(key=lambda yard: 30 * len(yard[1].orders) - yard[0].stock.get("alloy", 0))
    if yards and view.allows(order := BuildShip(yards[0][0].entity, design.id)):
        yield order
