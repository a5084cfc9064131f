"""The steps from the last technology to a lit Beacon."""

from collections.abc import Iterator
from itertools import product

from game.client.desks.advice import war
from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.advice.purchases import founding, save_up
from game.client.desks.fleets import GUARDS
from game.client.desks.queues import hauling
from game.client.ui.formats import design_name
from game.empires.dossiers import Station
from game.empires.ministers.shipping import designs_for, open_yards
from game.sim.construction.designs import modules_for_sale
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import BEACON_STAGES, LONGEST_QUEUE, AddModule
from game.sim.galaxy.rules import system_of
from game.sim.governors import Duty
from game.sim.research.rules import knows
from game.sim.victory.rules import beacon_of, beacon_stages
from game.sim.words import tr

TRADER = "trader"
LENSES_AHEAD = 2  # on order at once, so that the next one's goods are on the way
PATIENCE = 30.0  # seconds that a lens may wait for a good, before more works are advised
AMPLE = 30  # units a minute to spare; beyond this, more works would not help


def next_purchase(view: Counsel) -> Iterator[Advice]:
    """It goes before other spending, or the credits for it would never be there."""
    if not knows(view.world, view.faction, view.content.hulls[BEACON].tech):
        return
    for good in view.content.designs[BEACON].parts:
        if not (view.stock[good] or any(view.flows(at)[good] > 0 for at in view.stations)):
            yield from _works_for(view, good)
            return
    if beacon := beacon_of(view.world, view.faction):
        station = next(at for at in view.stations if at.entity == beacon)
        for good in station.short if station.works.stalled > PATIENCE else ():
            yield from _end_the_shortage(view, station, good)
        yield from _next_lens(view, station)
        return
    plots = [plot for plot in view.plots if plot.design == BEACON and plot.system in view.territory]
    if plots and not any(plot.entity in view.sites for plot in plots):
        plot = min(plots, key=lambda plot: view.jumps(view.stations[0].system, plot.system))
        yield from save_up(view, view.price_of(plot), tr("your Beacon"))
        yield founding(view, plot.entity)


def guard(view: Counsel) -> Iterator[Advice]:
    if is_lit(view):
        system = system_of(view.world, beacon_of(view.world, view.faction))
        words = tr("Guard your Beacon in {system} until it wins.", system=view.name_of(system))
        yield war.relieve(view, system, words)


def is_lit(view: Counsel) -> bool:
    return beacon_stages(view.world, view.faction) >= BEACON_STAGES


def is_guarded(view: Counsel) -> bool:
    system = system_of(view.world, beacon_of(view.world, view.faction))
    return all(force.ships[0].system == system for force in view.forces[:1])


def supply(view: Counsel) -> Iterator[Advice]:
    if beacon := beacon_of(view.world, view.faction):
        words = tr("Keep your Beacon supplied until it has every lens.")
        yield Advice(words, "stations", beacon, "Station")


def _end_the_shortage(view: Counsel, beacon: Station, good: str) -> Iterator[Advice]:
    for yard, backlog in () if view.at_war or view.governed[Duty.DEFENCE] else view.yards:
        if good in yard.short and GUARDS in backlog.orders:
            words = tr("New ships take the {good} that your Beacon needs. Cancel some.", good=good)
            yield Advice(words, "stations", yard.entity, "Shipyard")
    if view.surplus[good] < AMPLE:
        yield from _works_for(view, good)
    on_order = any(TRADER in backlog.orders for _, backlog in view.yards)
    if view.stock[good] >= AMPLE and not (on_order or hauling(view.world, beacon.entity, good)):
        words = tr("Nobody is bringing {good} to your Beacon. Build a trader.", good=good)
        for yard, design in product(open_yards(view, LONGEST_QUEUE), designs_for(view, TRADER)):
            build = tr("Build {design}", design=design_name(design))
            yield Advice(words, "stations", yard.entity, "Shipyard", build)


def _works_for(view: Counsel, good: str) -> Iterator[Advice]:
    """A queue waits on its first order, so works that follow a lens would never be built."""
    for module in modules_for_sale(view.content, stations=True):
        if not any(good in recipe.makes for recipe in module.recipes):
            continue
        name, add = module.name.lower(), tr("Add {module}", module=module.name)
        with_room = [at for at in view.stations if view.allows(AddModule(at.entity, module.id))]
        held_up = [at for at in with_room if at.design == BEACON and at.works.orders]
        words = tr("Your Beacon needs {good}. Add a {module}.", good=good, module=name)
        for at in with_room:
            if at not in held_up:
                yield Advice(words, "stations", at.entity, "Station", add)
        words = tr(
            "Your lenses lack {good}. Cancel them, and add a {module} first.",
            good=good,
            module=name,
        )
        for at in held_up:
            yield Advice(words, "stations", at.entity, "Station")


def _next_lens(view: Counsel, beacon: Station) -> Iterator[Advice]:
    modules = view.content.modules
    lenses = sum(modules[module].wonder for module in beacon.modules)
    if lenses < BEACON_STAGES and len(beacon.works.orders) < LENSES_AHEAD and beacon.free_slots:
        lens = next(module for module in modules.values() if module.wonder)
        for good, units in () if beacon.works.orders else lens.parts.items():
            if view.surplus[good] <= 0 and view.stock[good] < units:  # while the queue is clear
                yield from _works_for(view, good)
        yield from save_up(view, lens.price, tr("the next lens"))
        add = tr("Add {module}", module=lens.name)
        words = tr("Add a lens to your Beacon. Each turns rivals against you.")
        yield Advice(words, "stations", beacon.entity, "Station", add)
