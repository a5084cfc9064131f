"""Scouts, builders, and where to send them."""

from collections.abc import Iterator

from game.empires.dossiers import Plot
from game.empires.ministers import shipping
from game.empires.outlook import Outlook
from game.sim.construction.prefabs import BEACON, COLONY, OUTPOST
from game.sim.construction.sites import Abandon, Found
from game.sim.orders import Order

PATIENCE, SULK = 300.0, 180.0  # seconds
IDLE_CREDITS = 1500  # with less, it is money and not builders that it lacks
EAGER = 1.3  # with this much expansion, it puts outposts first and keeps another builder
NEW_SCOUT_EVERY = 120.0  # seconds; a lost one is not replaced at once, to be lost the same way
# A plot's promise, in jumps from home that it is worth going.
BEACON_WORTH, COLONY_WORTH, OUTPOST_WORTH = 100, 6, 5
AN_OPEN_LANE, ROOM_FOR_ONE = 3, 0.6  # against a Beacon, and for each population that could settle


def expand(view: Outlook) -> Iterator[Order]:
    for berth, site in view.sites.items():
        if view.age_of(site) > PATIENCE:
            view.shun("settle", berth, SULK)
            yield Abandon(berth)
    builders = shipping.count(view, "builder")
    plots = [plot for plot in view.plots if _is_open(view, plot)]
    eager = view.temperament.expansion >= EAGER
    backlog = len(plots) > builders and view.credits > IDLE_CREDITS
    if plots and len(view.sites) < builders and not view.shuns("dawdle", 0):
        plot = max(plots, key=lambda plot: _promise(view, plot))
        if view.affords("settle", view.price_of(plot), urgent=eager or plot.design != OUTPOST):
            view.shun("dawdle", 0, view.skill.dawdling)
            yield Found(plot.entity)
    elif not builders or (backlog and builders < view.skill.builders + eager):
        yield from _hire(view, "builder")
    if not shipping.count(view, "scout") and not view.shuns("scout", 0):
        for order in _hire(view, "scout"):
            view.shun("scout", 0, NEW_SCOUT_EVERY)
            yield order


def _hire(view: Outlook, role: str) -> Iterator[Order]:
    for design in shipping.designs_for(view, role)[:1]:
        yield from shipping.commission(view, design)


def _is_open(view: Outlook, plot: Plot) -> bool:
    if (
        view.shuns("settle", plot.entity)
        or view.chart.tolls[plot.system]
        or plot.entity in view.sites
    ):
        return False
    if plot.design == OUTPOST:
        return any(neighbour in view.territory for neighbour in view.neighbours(plot.system))
    if plot.design == BEACON and _has_a_beacon(view):
        return False
    design = view.content.designs[plot.design]
    techs = (
        view.content.hulls[design.hull].tech,
        plot.planet and view.content.planets[plot.planet].tech,
    )
    return plot.system in view.territory and all(not t or t in view.science.known for t in techs)


def _has_a_beacon(view: Outlook) -> bool:
    ordered = (plot for plot in view.plots if plot.entity in view.sites)
    return BEACON in [*(each.design for each in view.stations), *(each.design for each in ordered)]


def _promise(view: Outlook, plot: Plot) -> float:
    planets, home = view.content.planets, view.stations[0].system
    if plot.design == BEACON:
        exposure = sum(end not in view.territory for end in view.neighbours(plot.system))
        return BEACON_WORTH - AN_OPEN_LANE * exposure - view.jumps(home, plot.system)
    if plot.design == COLONY and plot.planet:
        return COLONY_WORTH + planets[plot.planet].population
    worlds = [each.planet for each in view.plots if each.system == plot.system and each.planet]
    room = sum(planets[world].population for world in worlds)
    belts = sum(system == plot.system for system, _ in view.belts)
    worth = OUTPOST_WORTH + room * ROOM_FOR_ONE + belts - view.jumps(home, plot.system)
    return worth * view.temperament.expansion
