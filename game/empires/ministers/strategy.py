"""Sends each fleet where it does most good: to defend, to attack, or to wait on the border."""

import math
from collections.abc import Iterator

from game.ecs import NOBODY, Entity
from game.empires.dossiers import Force
from game.empires.ministers.navy import WARSHIP
from game.empires.outlook import Outlook
from game.sim.fleets.orders import Assign
from game.sim.orders import Order
from game.sim.pilots.orders import Attack, ResumeDuty

SUPERIORITY, NERVE = 1.5, 0.85  # our strength against theirs, to attack and to keep at it
DESPERATE = 0.8  # the same, to attack a Beacon
FORT = 0.6  # a station's strength counts for this much: it cannot choose its fight
SULK = 90.0  # seconds
REACH, FIRE_BRIGADE = 3, 2  # jumps, to attack and to chase off a few raiders
SERIOUS = 0.25  # intruders with this share of a fleet's strength call it back from any distance


def deploy(view: Outlook) -> Iterator[Order]:
    missions = view.mind.missions
    view.mind.missions = {}
    answered: set[int] = set()
    for force in reversed(view.forces):  # the weakest that can do a job is sent to it
        if force.flagship.spoken_for and missions.get(force.entity) != force.target:
            continue  # the player has a use for it
        in_reserve = len(view.forces) > 1 and force is view.forces[-1]
        target = _under_siege(view, force) or _intruder(view, force, answered)
        target = target or (NOBODY if in_reserve else _conquest(view, force))
        flagship = (force.flagship.entity,)
        if target:
            view.mind.missions[force.entity] = target
            if target != force.target:
                yield Attack(flagship, target)
        elif force.target:
            yield ResumeDuty(flagship)
        elif (post := _post(view, in_reserve)) != force.post:
            yield Assign(flagship, WARSHIP, post)


def _opposition(view: Outlook, system: int) -> float:
    report = view.chart.reports[system]
    forts = math.fsum(m for side, m in report.defences.items() if view.at_war_with(side))
    return view.chart.threats.get(system, 0.0) - forts * (1 - FORT)


def _under_siege(view: Outlook, force: Force) -> Entity:
    """A siege that has begun is finished, unless it is being lost."""
    report = view.chart.reports.get(here := force.flagship.system)
    if not (report and force.target and report.seat == force.target):
        return NOBODY
    if force.gathered < _opposition(view, here) * NERVE:
        view.shun("attack", here, SULK)
        return NOBODY
    return force.target


def _intruder(view: Outlook, force: Force, answered: set[int]) -> Entity:
    here = force.flagship.system
    invaded = dict.fromkeys(foe.system for foe in view.intruders if foe.system not in answered)
    for system in sorted(invaded, key=lambda system: view.jumps(here, system)):
        foes = [foe for foe in view.intruders if foe.system == system]
        threat = math.fsum(foe.strength for foe in foes)
        forts = view.chart.reports[system].defences.get(view.faction, 0.0) * FORT
        minor = threat < force.strength * SERIOUS
        chasing = any(foe.entity == force.target for foe in foes)
        if minor and not chasing and (view.jumps(here, system) > FIRE_BRIGADE or force.target):
            continue
        if force.strength + forts > threat * NERVE:
            answered.update([system] if force.strength > threat * SUPERIORITY else [])
            return max(foes, key=lambda foe: (foe.entity == force.target, foe.strength)).entity
    return NOBODY


def _conquest(view: Outlook, force: Force) -> Entity:
    here, best, least_effort = force.flagship.system, NOBODY, math.inf
    for system, report in view.chart.reports.items():
        if not (report.owner and view.at_war_with(report.owner)) or view.shuns("attack", system):
            continue
        beacon, chosen = system in view.beacons, report.seat == force.target
        frontier = min(view.jumps(ours, system) for ours in view.territory) < REACH
        needed = _opposition(view, system) * (DESPERATE if beacon else SUPERIORITY)
        if (beacon or frontier) and (force.strength if chosen else force.gathered) > needed:
            effort = view.jumps(here, system) + needed / force.strength - 2 * chosen - 20 * beacon
            if effort < least_effort:
                best, least_effort = report.seat, effort
    return best


def _post(view: Outlook, in_reserve: bool) -> Entity:
    """The reserve stays at home. The main fleet guards the Beacon, or faces the worst neighbour."""
    seats = [station for station in view.stations if station.is_seat]
    menace = {rival.faction: 200 - rival.opinion for rival in view.rivals}

    def exposure(system: int) -> float:
        reports = (view.chart.reports.get(end) for end in view.neighbours(system))
        worst = max((menace.get(report.owner, 0) for report in reports if report), default=0)
        return worst // 25 + 100 * (system in view.beacons)

    return (seats[0] if in_reserve else max(seats, key=lambda seat: exposure(seat.system))).entity
