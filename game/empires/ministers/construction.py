"""Adds to stations whatever the empire lacks most."""

from collections.abc import Callable, Iterator

from game.empires.dossiers import Station
from game.empires.outlook import Outlook
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import BEACON_STAGES, AddModule, Cancel
from game.sim.economy.rules import ALLOY
from game.sim.orders import Order

PATIENCE, SULK = 200.0, 120.0  # seconds
ALLOY_ENOUGH = 100  # in stock, for each refinery
RICH = 4000  # credits
REFINERIES = {False: 0.45, True: 1.2}  # for each system, by whether it is rich
LABORATORIES, INSTITUTES = 0.5, 0.35  # for each system
PATRONAGE = 0.4  # the share more of both that it builds when it is rich
SCHOLARLY = 1  # times its bonus to research, the share more laboratories that it builds
WARY = 0.3  # a temperament with less aggression fortifies before it is rich
FOR_THE_BEACON = 12  # units a minute of each rare part
LENS = "lens"

Wish = tuple[str, Callable[[Station], float]]  # a module, and how well each station suits it


def develop(view: Outlook) -> Iterator[Order]:
    modules = view.content.modules
    for station in view.stations:
        if station.works.stalled > PATIENCE and station.design != BEACON:
            view.shun("develop", station.entity, SULK)
            yield Cancel(station.entity, ship=False, place=0)
        if _needs_a_lens(view, station) and view.affords(LENS, modules[LENS].price, urgent=True):
            yield AddModule(station.entity, LENS)
    at_work = (each for each in view.stations if each.works.orders and each.design != BEACON)
    if len(list(at_work)) >= view.skill.projects:
        return
    free = [
        station
        for station in view.stations
        if station.free_slots
        and station.design != BEACON
        and not (station.works.orders or view.shuns("develop", station.entity))
    ]
    for module, suits in _wishes(view):
        if _can_make(view, module) and free and suits(station := max(free, key=suits)) > 0:
            if view.affords("develop", modules[module].price):
                yield AddModule(station.entity, module)
            return


def _needs_a_lens(view: Outlook, station: Station) -> bool:
    """The next is ordered while one is being fitted, so that its goods are on the way."""
    unfinished = station.design == BEACON and station.modules.count(LENS) < BEACON_STAGES
    known = view.content.modules[LENS].tech in view.science.known
    return unfinished and known and len(station.works.orders) < 2 and not station.works.stalled


def _can_make(view: Outlook, module: str) -> bool:
    definition = view.content.modules[module]
    in_store = all(good == ALLOY or view.stock[good] >= n for good, n in definition.parts.items())
    return in_store and (not definition.tech or definition.tech in view.science.known)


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
    alloy, rich = view.stock[ALLOY], view.credits > RICH
    wanted = REFINERIES[rich] * systems * view.skill.industry
    if not have("refinery") or (
        have("refinery") < wanted and alloy < ALLOY_ENOUGH * have("refinery")
    ):
        yield "refinery", near("ore")
    scholarly = 1 + SCHOLARLY * view.temperament.bonus.get("research", 0) + PATRONAGE * rich
    if have("laboratory") < LABORATORIES * (1 + systems) * view.skill.industry * scholarly:
        yield "laboratory", roomy
    yield "market", lambda station: station.population - 4 - 100 * ("market" in station.modules)
    spare = FOR_THE_BEACON * (
        view.content.modules[LENS].tech in view.science.known + view.science.plan
    )
    if surplus["circuits"] < 2 * (systems - 3) + spare:
        yield "foundry", near("crystal")
    if surplus["medicine"] < -4:
        yield "clinic", near("crystal")
    if surplus["machinery"] < spare and have("foundry"):
        yield "factory", lambda station: roomy(station) + 10 * ("refinery" in station.modules)
    if have("institute") < INSTITUTES * systems * view.skill.industry * scholarly and have(
        "foundry"
    ):
        yield "institute", lambda station: roomy(station) + 10 * ("foundry" in station.modules)
    if have("shipyard") < 1 + systems // 3 and rich:
        yield (
            "shipyard",
            lambda station: 0 if station.yard else 1 + station.modules.count("refinery"),
        )
    if rich or view.temperament.aggression < WARY:
        yield from _fortifications(view)


def _fortifications(view: Outlook) -> Iterator[Wish]:
    def exposed(station: Station) -> bool:
        beyond = (view.chart.reports.get(end) for end in view.neighbours(station.system))
        on_a_border = any(report and report.owner not in (0, view.faction) for report in beyond)
        return station.is_seat and (on_a_border or station.system in view.beacons)

    heavy_turrets = 1 + (view.temperament.aggression < WARY)
    for module, most in (("siege_battery", heavy_turrets), ("deflector", 1)):

        def lacks(station: Station, module: str = module, most: int = most) -> float:
            return exposed(station) and station.modules.count(module) < most

        yield module, lacks
