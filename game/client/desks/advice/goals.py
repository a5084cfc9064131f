"""The next step toward winning, for when no minister has an order to suggest."""

from collections.abc import Iterator

from game.client.desks.advice import war
from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.galaxy import founding_label
from game.sim.construction.components import Berth
from game.sim.construction.prefabs import BEACON, OUTPOST
from game.sim.construction.sites import Found, bill_at
from game.sim.construction.works import BEACON_STAGES, AddModule
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import on_the_chart, system_of
from game.sim.victory.components import Outcome
from game.sim.victory.rules import beacon_of, beacon_stages, systems_to_win
from game.sim.words import named, tr

WITHIN_REACH = 2  # systems short of domination


def next_goal(view: Counsel) -> Advice:
    urgent = war.stop_a_winner, war.join_in, _defend, _light_the_beacon
    for goals in (*urgent, _grow, _explore, _study, war.conquer):
        if advice := next(goals(view), None):
            return advice
    return Advice(tr("See how near each empire is to winning."), "empire")


def _defend(view: Counsel) -> Iterator[Advice]:
    for intruder in view.intruders:
        system = view.name_of(intruder.system)
        words = tr("Enemies are in {system}. Take a warship, and drive them out.", system=system)
        yield Advice(words, "galaxy", intruder.system)


def _light_the_beacon(view: Counsel) -> Iterator[Advice]:
    if not (beacon := beacon_of(view.world, view.faction)):
        return
    system = system_of(view.world, beacon)
    if beacon_stages(view.world, view.faction) >= BEACON_STAGES:
        words = tr("Guard your Beacon in {system} until it wins.", system=view.name_of(system))
        yield Advice(words, "galaxy", system)
    for lens in view.content.modules.values():
        if lens.wonder and view.allows(AddModule(beacon, lens.id)):
            add = tr("Add {module}", module=lens.name)
            yield Advice(tr("Add a lens to your Beacon."), "stations", beacon, "Station", add)
    yield Advice(
        tr("Keep your Beacon supplied until it has every lens."), "stations", beacon, "Station"
    )


def _grow(view: Counsel) -> Iterator[Advice]:
    for plot in sorted(view.plots, key=lambda plot: (plot.design != BEACON, view.price_of(plot))):
        if view.allows(Found(plot.entity)) and not view.chart.tolls[plot.system] and not view.sites:
            yield founding(view, plot.entity)
    for berth in view.sites:
        system = system_of(view.world, berth)
        words = tr(
            "A station is to go up in {system}. Guard its builder.", system=view.name_of(system)
        )
        yield Advice(words, "galaxy", system)
    for plot in view.plots:
        short = bill_at(view.world, view.faction, plot.entity).price - view.credits
        if plot.design == OUTPOST and short > 0 and view.borders_us(plot.system):
            words = tr(
                "Earn {short:,} more credits to claim {system}. Contracts pay well.",
                short=short,
                system=view.name_of(plot.system),
            )
            yield Advice(words, "empire")


def founding(view: Counsel, place: int) -> Advice:
    berth, system = view.world.get(place, Berth), system_of(view.world, place)
    claim = tr("Claim {system} with an outpost.", system=view.name_of(system))
    label = founding_label(berth)
    return Advice(
        claim if berth.design == OUTPOST else f"{label}.", "galaxy", system, control=label
    )


def _explore(view: Counsel) -> Iterator[Advice]:
    for system in on_the_chart(view.world.resource(Galaxy), view.chart):
        if system not in view.chart.reports and view.borders_us(system):
            words = tr("Nobody has seen {system} yet. Fly there.", system=view.name_of(system))
            yield Advice(words, "galaxy", system, control=tr("Fly there"))


def _study(view: Counsel) -> Iterator[Advice]:
    tech = view.content.hulls[BEACON].tech
    needed = systems_to_win(view.world, len(view.world.resource(Outcome).contenders))
    conquering = view.at_war or len(view.territory) + WITHIN_REACH >= needed
    if tech and not conquering and tech not in (*view.science.known, *view.science.plan):
        name = view.content.techs[tech].name
        words = tr("Research '{tech}' to win with the Beacon.", tech=name)
        yield Advice(words, "research", control=named(name))
