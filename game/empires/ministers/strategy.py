"""Sends each fleet where it does most good: to defend, to attack, or to wait on the border."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.ecs import NOBODY, Entity
from game.empires.dossiers import Force, Station
from game.empires.ministers.navy import WARSHIP
from game.empires.outlook import Outlook
from game.sim.construction.prefabs import BEACON
from game.sim.diplomacy.opinion import WARLIKE
from game.sim.fleets.orders import Assign
from game.sim.orders import Order
from game.sim.pilots.orders import Attack, ResumeDuty

# Our strength against theirs: to attack, to defend or to attack a Beacon, and to keep at it.
SUPERIORITY, DESPERATE, NERVE = 1.5, 1.0, 0.85
STAYING_POWER = 0.5  # a station counts for this much more: it keeps every gun until it falls
MASS = 0.22  # the least share of the empire's strength that sets out; less waits to be merged
GARRISON = 500.0  # the strength supposed to be guarding a system that is out of sight
SULK, REGROUPING = 90.0, 40.0  # seconds, after a failed attack and after a capture
REACH, FIRE_BRIGADE = 2, 1  # jumps, to attack and to chase off a few raiders
STEADINESS, BEACON_FIRST = 3, 20  # jumps that the present target, and a Beacon, are worth
SERIOUS = 0.2  # intruders with this share of a fleet's strength call it back from any distance
RAIDING_PARTY = 600.0  # strength; anything less is not worth a chase until it opens fire
OVERWHELMING = 1.6  # a fleet does not wait at a station against such odds


class Post(NamedTuple):
    seat: Station
    has_beacon: bool
    menace: int  # of the worst neighbour: 1 for a stranger, 2 if it is disliked, 3 for an enemy


def deploy(view: Outlook) -> Iterator[Order]:
    forces = [force for force in view.forces if view.commands(force)]
    missions = view.mind.missions = {
        force.entity: view.mind.missions[force.entity]
        for force in forces
        if force.entity in view.mind.missions
    }
    needed, ours = _invasions(view), [station.entity for station in view.stations]
    prizes, posts = _prizes(view), _posts(view)
    if beacon := _beacon_to_guard(view):
        needed = {system: need for system, need in needed.items() if system == beacon.system}
    for force in reversed(forces):  # the weakest that can do a job is sent to it
        if missions.pop(force.entity, NOBODY) in ours:
            view.shun("sortie", force.entity, REGROUPING)
        in_reserve = force.entity == view.mind.reserve
        target = _siege(view, force) or _intruder(view, force, needed)
        if not (target or in_reserve or beacon or view.shuns("sortie", force.entity)):
            target = _conquest(view, force, forces, prizes)
        flagship = (force.flagship.entity,)
        if target:
            missions[force.entity] = target
            if target != force.target:
                yield Attack(flagship, target)
        elif (post := _post(view, force, posts)) != force.post:
            yield Assign(flagship, WARSHIP, post)
        elif force.target:
            yield ResumeDuty(flagship)


def _beacon_to_guard(view: Outlook) -> Station | None:
    """Nothing else matters once it has a lens, unless another's is further on."""
    ours = (at for at in view.stations if at.design == BEACON and at.system in view.beacons)
    return next(ours, None) if view.leads_the_race else None


def _opposition(view: Outlook, system: int) -> float:
    in_sight = system in view.deployment
    defences = view.chart.reports[system].defences.items()
    forts = math.fsum(might for side, might in defences if view.at_war_with(side))
    return view.chart.threats.get(system, 0.0) + forts * STAYING_POWER + GARRISON * (not in_sight)


def _present(view: Outlook, system: int) -> float:
    """Our strength there, with the stations."""
    forts = view.chart.reports[system].defences.get(view.faction, 0.0)
    return view.deployment.get(system, 0.0) + forts


def _siege(view: Outlook, force: Force) -> Entity:
    """A siege that has begun is finished, unless it is being lost."""
    report = view.chart.reports.get(here := force.flagship.system)
    if not (report and report.seat == force.target and view.at_war_with(report.owner)):
        return NOBODY
    if max(_present(view, here), force.strength) < _opposition(view, here) * NERVE:
        view.shun("attack", here, SULK)
        return NOBODY
    return force.target


def _invasions(view: Outlook) -> dict[int, float]:
    """By system, the strength that it would take to be sure of clearing it."""
    needed: dict[int, float] = {}
    for foe in view.intruders:
        needed[foe.system] = needed.get(foe.system, 0.0) + foe.strength * SUPERIORITY
    return needed


def _intruder(view: Outlook, force: Force, needed: dict[int, float]) -> Entity:
    here = force.flagship.system
    invaded = [system for system, strength in needed.items() if strength > 0]
    for system in sorted(invaded, key=lambda system: view.jumps(here, system)):
        foes = [foe for foe in view.intruders if foe.system == system]
        threat = math.fsum(foe.strength for foe in foes)
        minor, far = threat < force.strength * SERIOUS, view.jumps(here, system) > FIRE_BRIGADE
        chasing = any(foe.entity == force.target for foe in foes)
        passing = threat < RAIDING_PARTY and not any(foe.fighting for foe in foes)
        if not chasing and (passing or (minor and (far or force.target))):
            continue
        nerve = NERVE if chasing else DESPERATE
        if _present(view, system) + force.strength * (here != system) > threat * nerve:
            needed[system] -= force.strength
            return max(foes, key=lambda foe: (foe.entity == force.target, foe.strength)).entity
    return NOBODY


def _prizes(view: Outlook) -> list[int]:
    """The enemy's systems that are near our own, and any that has a Beacon."""
    near = set(view.territory)
    for _ in range(REACH):
        near.update([end for system in near for end in _ways_on(view, system)])
    return [
        system
        for system, report in view.chart.reports.items()
        if view.at_war_with(report.owner)
        and (system in near or system in view.beacons)
        and not view.shuns("attack", system)
    ]


def _ways_on(view: Outlook, system: int) -> list[int]:
    """A fleet does not leave an enemy's system behind it."""
    report = view.chart.reports.get(system)
    return view.neighbours(system) if report and not view.at_war_with(report.owner) else []


def _conquest(view: Outlook, force: Force, forces: list[Force], prizes: list[int]) -> Entity:
    """Fleets that are together, or bound for the same place, count as one."""
    here, best, least_effort = force.flagship.system, NOBODY, math.inf
    for system in prizes:
        seat = view.chart.reports[system].seat
        beacon, chosen = system in view.beacons, seat == force.target
        strength = math.fsum(
            other.strength if other.target == seat else other.gathered
            for other in forces
            if other.target == seat
            or (other.flagship.system == here and other.entity != view.mind.reserve)
        )
        needed = _opposition(view, system) * (DESPERATE if beacon or chosen else SUPERIORITY)
        if (chosen or strength > view.might * MASS) and strength > needed:
            effort = view.jumps(here, system) + needed / strength
            effort -= STEADINESS * chosen + BEACON_FIRST * beacon
            if effort < least_effort:
                best, least_effort = seat, effort
    return best


def _posts(view: Outlook) -> list[Post]:
    menace = {
        rival.faction: 3 if view.at_war_with(rival.faction) else 1 + (rival.opinion < WARLIKE)
        for rival in view.rivals
    }
    beacons = [station.system for station in view.stations if station.design == BEACON]
    posts = []
    for seat in (station for station in view.stations if station.is_seat):
        reports = (view.chart.reports.get(end) for end in view.neighbours(seat.system))
        worst = max((menace.get(report.owner, 0) for report in reports if report), default=0)
        posts.append(Post(seat, seat.system in beacons, worst))
    return posts


def _post(view: Outlook, force: Force, posts: list[Post]) -> Entity:
    """The reserve stays at home, the rest face the worst neighbour, and all guard the Beacon."""

    def merit(post: Post) -> tuple[bool, bool, int, bool]:
        system = post.seat.system
        ours = _present(view, system) + force.strength * (force.flagship.system != system)
        tenable = view.chart.threats.get(system, 0.0) <= ours * OVERWHELMING
        if force.entity == view.mind.reserve:
            return tenable, post.has_beacon, 0, False
        return tenable, post.has_beacon, post.menace, post.seat.entity == force.post

    return max(posts, key=merit).seat.entity
