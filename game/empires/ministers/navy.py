"""Builds warships as far as the budget goes, and gathers them into fleets."""

from collections.abc import Iterator

from game.ecs import NOBODY, Entity
from game.empires.dossiers import Force
from game.empires.ministers import shipping
from game.empires.outlook import Outlook
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import BuildShip, Cancel
from game.sim.economy.rules import ALLOY
from game.sim.fleets.orders import LARGEST_FLEET, FormFleet
from game.sim.orders import Order
from game.sim.ships.rules import bill_for

WARSHIP = "station defence"
PATIENCE = 120.0  # seconds
ARMING_MINUTES = 17  # until then, much of the income goes to growth
WAR_FOOTING, MOST_OF_INCOME = 1.25, 0.8
THREADBARE = 0.4  # of the fleet that it wants; with less, in a war, warships come before all else
DEEP_POCKETS = 9000  # credits
RESERVE, RESERVE_SHIPS = 0.15, 3  # the share of its strength that stays at home, and the least
SMALLEST_RELIEF = 7  # ships, to start a fleet while another is away or full
LONGEST_QUEUE = 2
LINE_DESIGNS, ESCORT_DESIGNS = 3, 2  # the dearest and the cheapest, built in turn


def build_warships(view: Outlook) -> Iterator[Order]:
    for station, backlog in view.yards:
        if backlog.stalled > PATIENCE and backlog.orders[0] == WARSHIP:
            yield Cancel(station.entity, ship=True, place=0)
    budget = view.budget
    maturity = min(view.minutes / ARMING_MINUTES, 1)
    readiness = WAR_FOOTING if view.at_war else maturity * maturity
    share = min(view.temperament.fleet_share * view.skill.fleet * readiness, MOST_OF_INCOME)
    wanted, upkeep = budget.income * share, budget.warships * budget.markup
    if not ((upkeep < wanted and budget.net > 0) or view.credits * view.skill.fleet > DEEP_POCKETS):
        return
    if any(ALLOY in station.short for station in view.stations if station.design == BEACON):
        return
    pressing = view.at_war and upkeep < wanted * THREADBARE
    if not (designs := shipping.designs_for(view, WARSHIP)):  # a mod may leave none at first
        return
    designs = designs[:LINE_DESIGNS] + designs[-ESCORT_DESIGNS:] * view.skill.escorts
    for number, yard in enumerate(shipping.open_yards(view, LONGEST_QUEUE), len(view.ships)):
        design = designs[number % len(designs)]
        if not view.affords(WARSHIP, bill_for(view.content, design).price, urgent=pressing):
            return
        yield BuildShip(yard.entity, design.id)


def muster(view: Outlook) -> Iterator[Order]:
    """New ships join the reserve, and what the reserve can spare makes up the other fleets."""
    forces = [force for force in view.forces if view.commands(force)]
    if not any(force.entity == view.mind.reserve for force in forces):
        view.mind.reserve = forces[-1].entity if forces else NOBODY
    reserve = next((force for force in forces if force.entity == view.mind.reserve), None)
    others = [force for force in forces if force is not reserve]
    enlisted = {ship.entity for force in view.forces for ship in force.ships}
    recruits = [
        ship.entity
        for ship in view.ships
        if ship.role == WARSHIP and ship.entity not in enlisted and not ship.spoken_for
    ]
    at_home = [force for force in others if not force.target and _room(force)]
    if reserve and not reserve.target and (spare := _spare(view, reserve)):
        if at_home:
            yield FormFleet(tuple(spare[: _room(at_home[0])]), at_home[0].entity)
            return
        if len(spare) >= SMALLEST_RELIEF or not others:
            yield FormFleet(tuple(spare))
    if recruits := recruits[: _room(reserve) if reserve else LARGEST_FLEET]:
        yield FormFleet(tuple(recruits), view.mind.reserve)
    if len(at_home) > 1 and len(at_home[-1].ships) <= _room(at_home[0]):
        yield FormFleet(tuple(ship.entity for ship in at_home[-1].ships), at_home[0].entity)


def _room(force: Force) -> int:
    return LARGEST_FLEET - len(force.ships)


def _spare(view: Outlook, reserve: Force) -> list[Entity]:
    spare, left = [], reserve.strength
    for ship in reversed(reserve.ships[RESERVE_SHIPS:]):
        if (left := left - ship.strength) < view.might * RESERVE:
            break
        spare.append(ship.entity)
    return spare
