"""The next step toward winning, for when no minister has an order to suggest."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.desks.galaxy import founding_label
from game.ecs import World
from game.empires.outlook import Outlook
from game.sim.combat.components import Health
from game.sim.construction.components import Berth
from game.sim.construction.prefabs import BEACON, OUTPOST
from game.sim.construction.sites import Found, bill_at
from game.sim.construction.works import BEACON_STAGES, AddModule
from game.sim.factions import name_of
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.rules import on_the_chart, system_of
from game.sim.victory.rules import beacon_of, beacon_stages
from game.sim.words import named, tr


class Advice(NamedTuple):
    words: str
    desk: str = ""
    subject: int | None = None
    page: str = ""
    control: str = ""  # the one to press there


def emergencies(world: World, view: Outlook) -> Iterator[Advice]:
    """Whoever governs, these can lose the match."""
    for station in view.stations:
        if station.is_seat and world.get(station.entity, Health.disabled):
            foes = (each.faction for each in view.rivals if view.at_war_with(each.faction))
            for foe in () if any(ship.strength for ship in view.ships) else foes:
                yield Advice(tr("You have no warship left. Offer peace."), "diplomacy", foe)
            words = tr(
                "{system} is under siege. Send every warship.", system=_name(world, station.system)
            )
            yield Advice(words, "galaxy", station.system)
    if view.credits < 0 and view.credits + view.budget.net < 0:  # more than a passing overdraft
        yield Advice(tr("You are in debt. Earn a contract, or sell cargo by hand."), "empire")


def next_goal(world: World, view: Outlook) -> Advice:
    for goals in (_defend, _light_the_beacon, _grow, _explore, _study, _conquer):
        if advice := next(goals(world, view), None):
            return advice
    return Advice(tr("See how near each empire is to winning."), "empire")


def _defend(world: World, view: Outlook) -> Iterator[Advice]:
    for intruder in view.intruders:
        system = _name(world, intruder.system)
        words = tr("Enemies are in {system}. Take a warship, and drive them out.", system=system)
        yield Advice(words, "galaxy", intruder.system)


def _light_the_beacon(world: World, view: Outlook) -> Iterator[Advice]:
    if not (beacon := beacon_of(world, view.faction)):
        return
    system = system_of(world, beacon)
    if beacon_stages(world, view.faction) >= BEACON_STAGES:
        words = tr("Guard your Beacon in {system} until it wins.", system=_name(world, system))
        yield Advice(words, "galaxy", system)
    for lens in view.content.modules.values():
        if lens.wonder and view.allows(AddModule(beacon, lens.id)):
            add = tr("Add {module}", module=lens.name)
            yield Advice(tr("Add a lens to your Beacon."), "stations", beacon, "Station", add)
    yield Advice(
        tr("Keep your Beacon supplied until it has every lens."), "stations", beacon, "Station"
    )


def _grow(world: World, view: Outlook) -> Iterator[Advice]:
    for plot in sorted(view.plots, key=lambda plot: (plot.design != BEACON, view.price_of(plot))):
        if view.allows(Found(plot.entity)) and not view.chart.tolls[plot.system] and not view.sites:
            yield founding(world, plot.entity)
    for berth in view.sites:
        system = system_of(world, berth)
        words = tr(
            "A station is to go up in {system}. Guard its builder.", system=_name(world, system)
        )
        yield Advice(words, "galaxy", system)
    for plot in view.plots:
        short = bill_at(world, view.faction, plot.entity).price - view.credits
        if plot.design == OUTPOST and short > 0 and _borders_us(view, plot.system):
            words = tr(
                "Earn {short:,} more credits to claim {system}. Contracts pay well.",
                short=short,
                system=_name(world, plot.system),
            )
            yield Advice(words, "empire")


def founding(world: World, place: int) -> Advice:
    berth, system = world.get(place, Berth), system_of(world, place)
    claim = tr("Claim {system} with an outpost.", system=_name(world, system))
    label = founding_label(berth)
    return Advice(
        claim if berth.design == OUTPOST else f"{label}.", "galaxy", system, control=label
    )


def _explore(world: World, view: Outlook) -> Iterator[Advice]:
    for system in on_the_chart(world.resource(Galaxy), view.chart):
        if system not in view.chart.reports and _borders_us(view, system):
            words = tr("Nobody has seen {system} yet. Fly there.", system=_name(world, system))
            yield Advice(words, "galaxy", system, control=tr("Fly there"))


def _study(world: World, view: Outlook) -> Iterator[Advice]:
    tech = view.content.hulls[BEACON].tech
    if tech and not view.at_war and tech not in (*view.science.known, *view.science.plan):
        name = view.content.techs[tech].name
        words = tr("Research '{tech}' to win with the Beacon.", tech=name)
        yield Advice(words, "research", control=named(name))


def _conquer(world: World, view: Outlook) -> Iterator[Advice]:
    """The weakest system on the border, an enemy's first."""
    held = [(system, report) for system, report in view.chart.reports.items() if report.owner]
    held = [each for each in held if each[1].owner != view.faction and _borders_us(view, each[0])]
    held.sort(
        key=lambda each: (not view.at_war_with(each[1].owner), sum(each[1].defences.values()))
    )
    for system, report in held:
        words = tr(
            "Build a fleet that can take {system} from the {faction}.",
            system=_name(world, system),
            faction=name_of(world, report.owner),
        )
        yield Advice(words, "galaxy", system)


def _borders_us(view: Outlook, system: int) -> bool:
    return any(neighbour in view.territory for neighbour in view.neighbours(system))


def _name(world: World, system: int) -> str:
    return world.resource(Galaxy).systems[system].name
