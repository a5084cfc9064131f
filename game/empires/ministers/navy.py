"""Builds warships as far as the budget goes, and gathers them into fleets."""

from collections.abc import Iterator

from game.empires.ministers import shipping
from game.empires.outlook import Outlook
from game.sim.construction.works import Cancel
from game.sim.fleets.orders import LARGEST_FLEET, FormFleet
from game.sim.orders import Order
from game.sim.ships.rules import bill_for

WARSHIP = "station defence"
PATIENCE = 150.0  # seconds
ARMING_MINUTES = 16  # until then, most of the income goes to growth
KEPT_FOR_GROWTH, DEEP_POCKETS = 1300, 9000  # credits
RESERVE, RESERVE_SHIPS = 0.2, 3  # the share of its strength that stays at home, and the least
FAVOURITES = 3  # designs, built in turn


def build_warships(view: Outlook) -> Iterator[Order]:
    for station, backlog in view.yards:
        if backlog.stalled > PATIENCE and backlog.orders[0] == WARSHIP:
            yield Cancel(station.entity, ship=True, place=0)
    budget, at_war = view.budget, any(view.at_war_with(rival.faction) for rival in view.rivals)
    readiness = 1.25 if at_war else min(0.3 + view.minutes / ARMING_MINUTES, 1)
    share = min(view.temperament.fleet_share * view.skill.fleet * readiness, 0.8)
    affordable = budget.warships * budget.markup < budget.income * share and budget.net > 0
    if not (affordable or view.credits * view.skill.fleet > DEEP_POCKETS):
        return
    spare = view.credits - (0 if at_war else KEPT_FOR_GROWTH)
    if designs := shipping.designs_for(view, WARSHIP)[:FAVOURITES]:
        design = designs[len(view.ships) % len(designs)]
        if bill_for(view.content, design).price <= spare:
            yield from shipping.commission(view, design, longest_queue=2)


def muster(view: Outlook) -> Iterator[Order]:
    """New ships make up the reserve, and what the reserve can spare joins the main fleet."""
    enlisted = {ship.entity for force in view.forces for ship in force.ships}
    loose = tuple(
        ship.entity
        for ship in view.ships
        if ship.role == WARSHIP and ship.entity not in enlisted and not ship.spoken_for
    )[:LARGEST_FLEET]
    at_home = [force for force in view.forces if not force.flagship.spoken_for]
    open_to_recruits = [
        force for force in at_home if len(force.ships) + len(loose) <= LARGEST_FLEET
    ]
    if loose:
        needs_a_reserve = len(view.forces) == 1 and len(view.forces[0].ships) > 2 * RESERVE_SHIPS
        joining = open_to_recruits[-1].entity if open_to_recruits and not needs_a_reserve else 0
        yield FormFleet(loose, joining)
    elif len(at_home) > 1:
        main, *_, reserve = at_home
        surplus = [ship.entity for ship in reserve.ships if not ship.spoken_for]
        if len(view.forces) == 2:
            surplus = (
                surplus[RESERVE_SHIPS:][-2:] if reserve.strength > view.might * RESERVE else []
            )
        if surplus := surplus[: LARGEST_FLEET - len(main.ships)]:
            yield FormFleet(tuple(surplus), main.entity)
