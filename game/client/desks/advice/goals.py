"""The next step toward winning, for when no minister has an order to suggest."""

from collections.abc import Iterator

from game.client.desks.advice import beacon, war
from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.advice.purchases import founding, save_up
from game.client.desks.advice.sorties import sorties
from game.sim.construction.prefabs import BEACON, OUTPOST
from game.sim.construction.sites import Found
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import on_the_chart, system_of
from game.sim.governors import Duty
from game.sim.pilots.rules import helm_of
from game.sim.victory.components import Outcome
from game.sim.victory.rules import systems_to_win
from game.sim.words import named, tr

WITHIN_REACH = 2  # systems short of domination


def next_goal(view: Counsel) -> Advice:
    urgent = war.stop_a_winner, beacon.guard, war.join_in, _defend, beacon.next_purchase
    for goals in (*urgent, beacon.supply, _grow, _explore, _study, _conquer):
        if advice := next(goals(view), None):
            return advice
    return Advice(tr("See how near each empire is to winning."), "empire")


def _defend(view: Counsel) -> Iterator[Advice]:
    for intruder in view.intruders:
        system = view.name_of(intruder.system)
        if helm_of(view.world) or view.governed[Duty.DEFENCE]:
            words = tr(
                "Enemies are in {system}. Take a warship, and drive them out.", system=system
            )
            yield Advice(words, "galaxy", intruder.system, control=tr("Fly there"))
        else:
            words = tr("Enemies are in {system}. Send warships.", system=system)
            yield war.relieve(view, intruder.system, words)


def _grow(view: Counsel) -> Iterator[Advice]:
    plots = [] if view.governed[Duty.EXPANSION] else view.plots
    for plot in sorted(plots, key=view.price_of):
        if view.allows(Found(plot.entity)) and not view.chart.tolls[plot.system] and not view.sites:
            yield founding(view, plot.entity)
    for berth in view.sites:
        system = system_of(view.world, berth)
        words = tr(
            "A station is to go up in {system}. Guard its builder.", system=view.name_of(system)
        )
        yield Advice(words, "galaxy", system)
    for plot in plots:
        if plot.design == OUTPOST and view.borders_us(plot.system):
            claim = tr("a claim on {system}", system=view.name_of(plot.system))
            yield from save_up(view, view.price_of(plot), claim)


def _explore(view: Counsel) -> Iterator[Advice]:
    for system in on_the_chart(view.world.resource(Galaxy), view.chart):
        if system not in view.chart.reports and view.borders_us(system):
            words = tr("Nobody has seen {system} yet. Fly there.", system=view.name_of(system))
            yield Advice(words, "galaxy", system, control=tr("Fly there"))


def _study(view: Counsel) -> Iterator[Advice]:
    tech = None if view.governed[Duty.RESEARCH] else view.content.hulls[BEACON].tech
    needed = systems_to_win(view.world, len(view.world.resource(Outcome).contenders))
    conquering = view.at_war or len(view.territory) + WITHIN_REACH >= needed
    if tech and not conquering and tech not in (*view.science.known, *view.science.plan):
        name = view.content.techs[tech].name
        words = tr("Research '{tech}' to win with the Beacon.", tech=name)
        yield Advice(words, "research", control=named(name))


def _conquer(view: Counsel) -> Iterator[Advice]:
    """While a governor raises the fleet there is nothing to press, and so time to fly."""
    step = next(war.conquer(view), None)
    if view.governed[Duty.DEFENCE] and not (step and step.control):
        yield from sorties(view)
    if step:
        yield step
