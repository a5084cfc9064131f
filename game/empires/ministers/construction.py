"""Adds to stations whatever the empire lacks most."""

from collections.abc import Callable, Iterator

from game.empires.dossiers import Station
from game.empires.outlook import Outlook
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import AddModule, Cancel
from game.sim.orders import Order

PATIENCE, SULK = 200.0, 120.0  # seconds
ALLOY_ENOUGH = 110  # in stock, for each refinery
RICH = 5000

Wish = tuple[str, Callable[[Station], float]]  # a module, and how well each station suits it


def develop(view: Outlook) -> Iterator[Order]:
    for station in view.stations:
        if station.works.stalled > PATIENCE and station.design != BEACON:
            view.shun("develop", station.entity, SULK)
            yield Cancel(station.entity, ship=False, place=0)
        if station.design == BEACON and not station.works.orders:
            yield from filter(view.allows, [AddModule(station.entity, "lens")])
    if sum(len(station.works.orders) for station in view.stations) >= view.skill.projects:
        return
    free = [
        station
        for station in view.stations
        if station.free_slots
        and not (station.works.orders or view.shuns("develop", station.entity))
    ]
    for module, suits in _wishes(view):
        definition = view.content.modules[module]
        if definition.tech and definition.tech not in view.science.known:
            continue
        for station in sorted(free, key=suits, reverse=True)[:3]:
            if suits(station) > 0 and view.allows(order := AddModule(station.entity, module)):
                yield order
                return


def _wishes(view: Outlook) -> Iterator[Wish]:
    """Most pressing first."""
    stations, surplus = view.stations, view.surplus
    systems, colonies = len(view.territory), sum(station.population > 0 for station in stations)

    def have(module: str) -> int:
        return sum(station.modules.count(module) for station in stations)

    def roomy(station: Station) -> float:
        return station.free_slots

    def near(mineral: str) -> Callable[[Station], float]:
        return lambda station: roomy(station) + 10 * ((station.system, mineral) in view.belts)

    if not have("shipyard"):
        yield "shipyard", roomy
    if surplus["food"] < 4 + 2 * colonies:
        yield "hydroponics", lambda station: 100 - view.flows(station)["food"]
    alloy = sum(station.stock.get("alloy", 0) for station in stations)
    wanted = (1 + 0.5 * systems) * view.skill.industry
    if not have("refinery") or (
        have("refinery") < wanted and alloy < ALLOY_ENOUGH * have("refinery")
    ):
        yield "refinery", near("ore")
    scholarly = 1 + 3 * view.temperament.bonus.get("research", 0)
    if have("laboratory") < (1 + 0.55 * systems) * view.skill.industry * scholarly:
        yield "laboratory", roomy
    if surplus["circuits"] < 4 + systems and have("foundry") < 1 + systems // 3:
        yield "foundry", near("crystal")
    yield "market", lambda station: station.population - 3 - 100 * ("market" in station.modules)
    if surplus["medicine"] < -4:
        yield "clinic", near("crystal")
    if surplus["machinery"] < 4 and have("foundry"):
        yield "factory", lambda station: roomy(station) + 10 * ("refinery" in station.modules)
    if have("institute") < systems * 0.3 * view.skill.industry * scholarly and have("foundry"):
        yield "institute", lambda station: roomy(station) + 10 * ("foundry" in station.modules)
    if have("shipyard") < 1 + systems // 4 and view.credits > RICH:
        yield (
            "shipyard",
            lambda station: 0 if station.yard else 1 + station.modules.count("refinery"),
        )
    if view.credits > RICH:
        yield from _fortifications(view)


def _fortifications(view: Outlook) -> Iterator[Wish]:
    def exposed(station: Station) -> bool:
        beyond = (view.chart.reports.get(end) for end in view.neighbours(station.system))
        return station.is_seat and any(r and r.owner not in (0, view.faction) for r in beyond)

    for module in ("siege_battery", "deflector"):

        def lacks(station: Station, module: str = module) -> float:
            return station.design == BEACON or (exposed(station) and module not in station.modules)

        yield module, lacks
