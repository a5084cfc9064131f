"""The steps from the last technology to a lit Beacon."""

from collections.abc import Iterator

from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.advice.purchases import founding, save_up
from game.empires.dossiers import Station
from game.sim.construction.designs import modules_for_sale
from game.sim.construction.prefabs import BEACON
from game.sim.construction.works import BEACON_STAGES, AddModule
from game.sim.galaxy.rules import system_of
from game.sim.research.rules import knows
from game.sim.victory.rules import beacon_of, beacon_stages
from game.sim.words import tr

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
            if view.surplus[good] < AMPLE:
                yield from _works_for(view, good)
        yield from _next_lens(view, station)
        return
    plots = [plot for plot in view.plots if plot.design == BEACON and plot.system in view.territory]
    if plots and not any(plot.entity in view.sites for plot in plots):
        plot = min(plots, key=lambda plot: view.jumps(view.stations[0].system, plot.system))
        yield from save_up(view, view.price_of(plot), tr("your Beacon"))
        yield founding(view, plot.entity)


def tend(view: Counsel) -> Iterator[Advice]:
    if not (beacon := beacon_of(view.world, view.faction)):
        return
    if beacon_stages(view.world, view.faction) >= BEACON_STAGES:
        system = system_of(view.world, beacon)
        words = tr("Guard your Beacon in {system} until it wins.", system=view.name_of(system))
        yield Advice(words, "galaxy", system)
    words = tr("Keep your Beacon supplied until it has every lens.")
    yield Advice(words, "stations", beacon, "Station")


def _works_for(view: Counsel, good: str) -> Iterator[Advice]:
    for module in modules_for_sale(view.content, stations=True):
        if any(good in recipe.makes for recipe in module.recipes):
            words = tr(
                "Your Beacon needs {good}. Add a {module}.", good=good, module=module.name.lower()
            )
            add = tr("Add {module}", module=module.name)
            for at in view.stations:
                if view.allows(AddModule(at.entity, module.id)):
                    yield Advice(words, "stations", at.entity, "Station", add)


def _next_lens(view: Counsel, beacon: Station) -> Iterator[Advice]:
    modules = view.content.modules
    lenses = sum(modules[module].wonder for module in beacon.modules)
    if lenses < BEACON_STAGES and len(beacon.works.orders) < LENSES_AHEAD and beacon.free_slots:
        lens = next(module for module in modules.values() if module.wonder)
        yield from save_up(view, lens.price, tr("the next lens"))
        add = tr("Add {module}", module=lens.name)
        yield Advice(tr("Add a lens to your Beacon."), "stations", beacon.entity, "Station", add)
