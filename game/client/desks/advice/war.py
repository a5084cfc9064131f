"""The next step toward taking a system: build a fleet, declare war, attack, and board."""

from collections.abc import Iterable, Iterator

from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.standing import nearly_ruling, nearly_winning
from game.ecs import Entity
from game.empires.ministers.strategy import DESPERATE, SUPERIORITY
from game.sim.diplomacy.orders import DeclareWar
from game.sim.factions import name_of
from game.sim.fleets.components import Squadron
from game.sim.governors import Duty
from game.sim.ships.components import Ship
from game.sim.sieges.components import Siege
from game.sim.words import place_name, tr


def stop_a_winner(view: Counsel, *, at_once: bool = False) -> Iterator[Advice]:
    """`at_once` asks only for a step that takes a click, which may go before every duty."""
    is_a_threat = nearly_ruling if view.beacons and view.leads_the_race else nearly_winning
    for rival in (each.faction for each in view.rivals if is_a_threat(view.world, each.faction)):
        theirs = [system for system, report in view.chart.reports.items() if report.owner == rival]
        if any(force.target == _seat(view, at) for force in view.forces for at in theirs):
            continue
        alarm = tr("The {faction} is about to win.", faction=name_of(view.world, rival))
        for system in _easiest(view, [at for at in theirs if at in view.beacons] or theirs)[:1]:
            if step := _strike(view, system, DESPERATE):
                yield step._replace(words=f"{alarm} {step.words}")
            elif not at_once:
                step = _rearm(view, system, _garrison(view, system) * DESPERATE)
                yield step._replace(words=f"{alarm} {step.words}")


def join_in(view: Counsel) -> Iterator[Advice]:
    targets = {force.target: force.entity for force in reversed(view.forces) if force.target}
    for system, report in view.chart.reports.items():
        if report.seat in targets and view.at_war_with(report.owner):
            words = tr(
                "Keep a warship by {station} until it is boarded."
                if view.world.has(report.seat, Siege)
                else "{fleet} is attacking {system}. Join in, or watch.",
                fleet=view.world.get(targets[report.seat], Squadron).name,
                station=view.world.get(report.seat, Ship).name,
                system=view.name_of(system),
            )
            yield Advice(words, "galaxy", system)


def conquer(view: Counsel) -> Iterator[Advice]:
    reports = view.chart.reports
    foreign = (at for at, report in reports.items() if report.owner not in (0, view.faction))
    for system in _easiest(view, filter(view.borders_us, foreign)):
        owner = reports[system].owner
        navy = max((each.might for each in view.rivals if each.faction == owner), default=0.0)
        prudent = view.at_war_with(owner) or view.might > navy * SUPERIORITY
        step = _strike(view, system, SUPERIORITY) if prudent else None
        feared = max(_garrison(view, system), 0.0 if prudent else navy)
        yield step or _rearm(view, system, feared * SUPERIORITY)


def relieve(view: Counsel, system: int, words: str) -> Advice:
    """Points out the button that sends the strongest fleet."""
    if not view.forces:
        return Advice(words, "galaxy", system)
    in_sight = any(foe.system == system for foe in view.intruders)
    fleet = place_name(view.world.get(view.forces[0].entity, Squadron).name)
    control = tr("Attack with {fleet}" if in_sight else "Send with {fleet}", fleet=fleet)
    return Advice(words, "galaxy", system, control=control)


def attack(view: Counsel, fleet: Entity, system: int) -> Advice:
    name = view.world.get(fleet, Squadron).name
    words = tr(
        "{fleet} is strong enough to attack {system}.", fleet=name, system=view.name_of(system)
    )
    return Advice(
        words, "galaxy", system, control=tr("Attack with {fleet}", fleet=place_name(name))
    )


def _rearm(view: Counsel, system: int, needed: float) -> Advice:
    name, strongest = view.name_of(system), view.forces[0].strength if view.forces else 0.0
    if view.governed[Duty.DEFENCE]:
        words = tr("{system} is the easiest prize. Wait for your governor's fleet.", system=name)
        return Advice(words, "galaxy", system)
    if strongest >= needed:
        words = tr("When the truce ends, your fleet could take {system}.", system=name)
        return Advice(words, "diplomacy", view.chart.reports[system].owner)
    words = tr(
        "Build a fleet that can take {system}: strength {strength:,.0f} of {needed:,.0f}.",
        system=name,
        strength=strongest,
        needed=needed,
    )
    return Advice(words, "stations", next((at.entity for at, _ in view.yards), None), "Shipyard")


def _strike(view: Counsel, system: int, margin: float) -> Advice | None:
    """None if the strongest fleet is too weak, or a truce holds it back."""
    owner = view.chart.reports[system].owner
    if not view.forces or view.forces[0].strength < _garrison(view, system) * margin:
        return None
    if view.at_war_with(owner):  # an order would take the fleet out of a governor's hands
        return None if view.governed[Duty.DEFENCE] else attack(view, view.forces[0].entity, system)
    if not view.allows(DeclareWar(owner)):
        return None
    words = tr("Declare war: your fleet could take {system}.", system=view.name_of(system))
    return Advice(words, "diplomacy", owner, control=tr("Declare war"))


def _easiest(view: Counsel, systems: Iterable[int]) -> list[int]:
    """An enemy's first, and then those on our border."""

    def effort(system: int) -> tuple[bool, bool, float]:
        at_war = view.at_war_with(view.chart.reports[system].owner)
        return not at_war, not view.borders_us(system), _garrison(view, system)

    return sorted(systems, key=effort)


def _garrison(view: Counsel, system: int) -> float:
    report = view.chart.reports[system]
    return report.fleets.get(report.owner, 0.0) + report.defences.get(report.owner, 0.0)


def _seat(view: Counsel, system: int) -> Entity:
    return view.chart.reports[system].seat
