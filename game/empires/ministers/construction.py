"""Adds to stations whatever the empire lacks most."""

from collections import Counter
from collections.abc import Callable, Iterator

from game.empires.dossiers import Station
from game.empires.outlook import Outlook
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import BEACON_STAGES, AddModule, Cancel
from game.sim.economy.rules import ALLOY
from game.sim.orders import Order

PATIENCE, SULK = 200.0, 120.0  # seconds
ALLOY_ENOUGH, ALLOY_A_REFINERY = 140, 35  # in stock; with more, no refinery is added
RICH = 4000  # credits; with more, it has twice as many modules on order
REFINERIES = {False: 0.5, True: 1.2}  # for each system, by whether it is rich
LABORATORIES, INSTITUTES, SHIPYARDS = 0.5, 0.35, 0.4  # for each system
PATRONAGE = 0.4  # the share more laboratories and institutes that it builds when it is rich
FOOD_TO_SPARE, CIRCUITS_TO_SPARE = 2, 2  # units a minute, for each colony and each system
CLINIC_WORTHWHILE = 4  # units of medicine a minute that are lacking
MARKET_WORTHWHILE = 4  # population
FOR_THE_BEACON = 12  # units a minute of each rare part
WARY = 0.3  # a temperament with less aggression fortifies twice over, and before it is rich
AT_HAND = 10  # free slots that it is worth for a module to be beside its supply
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
    if len(list(at_work)) >= view.skill.projects * (2 if view.credits > RICH else 1):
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
    stations, surplus, rich = view.stations, view.surplus, view.credits > RICH
    systems, colonies = len(view.territory), sum(station.population > 0 for station in stations)
    have = Counter(module for station in stations for module in station.modules)
    industry = systems * view.skill.industry
    scholarly = 1 + view.temperament.bonus.get("research", 0) + PATRONAGE * rich
    studied = view.science.known + view.science.plan
    for_the_beacon = FOR_THE_BEACON * (view.content.modules[LENS].tech in studied)

    def roomy(station: Station) -> float:
        return station.free_slots

    def near(mineral: str) -> Callable[[Station], float]:
        return lambda at: roomy(at) + AT_HAND * ((at.system, mineral) in view.belts)

    def beside(module: str) -> Callable[[Station], float]:
        return lambda at: roomy(at) + AT_HAND * (module in at.modules)

    if not have["shipyard"] or (rich and have["shipyard"] < SHIPYARDS * systems):
        yield "shipyard", lambda at: 0 if "shipyard" in at.modules else beside("refinery")(at)
    if surplus["food"] < FOOD_TO_SPARE * (colonies + 2):
        yield "hydroponics", lambda station: 1000 - view.flows(station)["food"]  # the hungriest
    short_of_alloy = view.stock[ALLOY] < ALLOY_ENOUGH + ALLOY_A_REFINERY * have["refinery"]
    if not have["refinery"] or (short_of_alloy and have["refinery"] < REFINERIES[rich] * industry):
        yield "refinery", near("ore")
    yield "market", lambda at: 0 if "market" in at.modules else at.population - MARKET_WORTHWHILE
    if have["laboratory"] < LABORATORIES * (1 + industry) * scholarly:
        yield "laboratory", roomy
    if surplus["circuits"] < CIRCUITS_TO_SPARE * (systems - 3) + for_the_beacon:
        yield "foundry", near("crystal")
    if have["foundry"] and have["institute"] < INSTITUTES * industry * scholarly:
        yield "institute", beside("foundry")
    if surplus["medicine"] < -CLINIC_WORTHWHILE:
        yield "clinic", near("crystal")
    if have["foundry"] and surplus["machinery"] < for_the_beacon:
        yield "factory", beside("refinery")
    threatened = view.at_war or any(rival.opinion < 0 for rival in view.rivals)
    if rich or (threatened and view.temperament.aggression < WARY):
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
