"""Orders to ships. Each becomes an errand: a job that is done before the ship's own."""

import math
from functools import partial

from game.ecs import NOBODY, Entity, World
from game.sim.combat.components import Armament, Health
from game.sim.factions import Relations, name_of, owner_of
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Charts, Galaxy, Report
from game.sim.galaxy.rules import RIM, centre_of, on_the_chart, system_at
from game.sim.motion.components import Collider, Engine, Position
from game.sim.pilots.components import Course, Job
from game.sim.pilots.orders import Attack, Escort, MoveTo, ResumeDuty
from game.sim.points import distance, sunflower
from game.sim.refusals import Deed, RefusedError
from game.sim.sensors.rules import can_see
from game.sim.ships.components import Ship
from game.sim.ships.rules import require_ours
from game.sim.words import say

MOST_ERRANDS = 12
BERTH = 75.0  # a formation of n ships is this times the root of n in radius


def present_job(world: World, ship: Entity, job: Job) -> Job:
    """An errand ends by itself when the ship that it is about is gone, or has changed sides."""
    while job.errands and (
        _is_moot(world, ship, job.errands[0]) or _has_done_all_it_can(world, job)
    ):
        del job.errands[0]
    return job.errands[0] if job.errands else job


def _has_done_all_it_can(world: World, job: Job) -> bool:
    """Only a seat can be taken, so later orders do not wait on any other disabled station."""
    target = job.errands[0].anchor
    if len(job.errands) < 2 or job.errands[0].role != "assault":
        return False
    seat = world.resource(Galaxy).systems[system_at(world.get(target, Position.xy))].seat
    return world.get(target, Health.disabled) and target != seat


def _is_moot(world: World, ship: Entity, errand: Job) -> bool:
    if not errand.anchor:
        return False
    if not world.alive(errand.anchor):
        return True
    faction, owner = owner_of(world, ship), owner_of(world, errand.anchor)
    if owner != faction and not can_see(world, faction, errand.anchor):
        report = _report_on(world, faction, errand.anchor)
        owner = report.owner if report else owner
    return world.resource(Relations).at_war(faction, owner) != (errand.role == "assault")


def move_to(world: World, faction: int, order: MoveTo) -> Deed:
    ships = _leaders(world, able_ships(world, faction, order.ships))
    known = on_the_chart(world.resource(Galaxy), world.resource(Charts)[faction])
    if not any(distance(order.at, centre_of(system)) <= RIM for system in known):
        raise RefusedError(say("That is too far away"))
    places = sunflower(len(ships), BERTH * math.sqrt(len(ships) - 1))
    errands = {s: Job("move", route=(order.at + at,)) for s, at in zip(ships, places, strict=True)}
    return _hand_out(world, order, errands)


def attack(world: World, faction: int, order: Attack) -> Deed:
    ships = _leaders(world, able_ships(world, faction, order.ships))
    last_seen = (_require_enemy(world, faction, order.target),)
    target = order.target if world.alive(order.target) else NOBODY  # they find out by going there
    errands = {ship: Job("assault", target, route=last_seen) for ship in armed(world, ships)}
    return _hand_out(world, order, errands)


def escort(world: World, faction: int, order: Escort) -> Deed:
    ships = able_ships(world, faction, order.ships)
    require_ours(world, faction, order.ward)
    if not (escorts := _leaders(world, [ship for ship in ships if ship != order.ward])):
        raise RefusedError(say("A ship cannot escort itself"))
    if any(ship in escorts for ship in _followed_by(world, order.ward)):
        raise RefusedError(say("Two ships cannot follow each other"))
    radius = world.get(order.ward, Collider.radius)
    errands = {
        ship: Job("protect", order.ward, wing_post(number, radius))
        for number, ship in enumerate(armed(world, escorts))
    }
    return _hand_out(world, order, errands)


def resume_duty(world: World, faction: int, order: ResumeDuty) -> Deed:
    return partial(_give, world, able_ships(world, faction, order.ships), {}, queued=False)


def wing_post(number: int, leader_radius: float) -> complex:
    """A place in a V behind the leader."""
    return complex(-0.9, 1 if number % 2 else -1) * (leader_radius + 60) * (number // 2 + 1)


def able_ships(world: World, faction: int, listed: tuple[Entity, ...]) -> list[Entity]:
    """One that has just been lost does not spoil the order for the rest."""
    ships = [ship for ship in dict.fromkeys(listed) if world.has(ship, Ship)]
    if not ships:
        raise RefusedError(say("Select some ships first"))
    for ship in ships:
        require_ours(world, faction, ship)
    if not (mobile := [ship for ship in ships if world.get(ship, Engine.thrust)]):
        raise RefusedError(say("A station cannot move"))
    return mobile


def armed(world: World, ships: list[Entity]) -> list[Entity]:
    if not (with_guns := [ship for ship in ships if world.get(ship, Armament.firepower)]):
        raise RefusedError(say("That takes a ship with guns"))
    return with_guns


def _followed_by(world: World, ship: Entity) -> list[Entity]:
    """The ship, those that it follows or has orders to, those that they follow, and so on."""
    chain = [ship]
    for follower in chain:
        job = world.get(follower, Job)
        wards = [each.anchor for each in (job, *job.errands) if each.role == "protect"]
        chain += [ward for ward in wards if world.alive(ward) and ward not in chain]
    return chain


def _leaders(world: World, ships: list[Entity]) -> list[Entity]:
    """An order to a flagship is enough for its fleet, which then keeps its formation."""
    fleets = [fleet.ships for _, fleet in world.each(Squadron) if fleet.ships[0] in ships]
    return [ship for ship in ships if not any(ship in fleet[1:] for fleet in fleets)]


def _hand_out(world: World, order: MoveTo | Attack | Escort, errands: dict[Entity, Job]) -> Deed:
    if order.queued and any(len(world.get(s, Job).errands) >= MOST_ERRANDS for s in errands):
        raise RefusedError(say("A ship can hold only {most} orders", most=MOST_ERRANDS))
    fleets = [fleet.ships for _, fleet in world.each(Squadron) if fleet.ships[0] in errands]
    wings = [ship for fleet in fleets for ship in fleet[1:] if world.alive(ship)]
    ships = [*errands, *(ship for ship in wings if ship in order.ships)]
    return partial(_give, world, ships, errands, order.queued)


def _give(world: World, ships: list[Entity], errands: dict[Entity, Job], queued: bool) -> None:
    for ship in ships:
        job = world.get(ship, Job)
        job.errands = (job.errands if queued else []) + ([errands[ship]] if ship in errands else [])
        world.set(ship, Course.wake_at, 0)


def _require_enemy(world: World, faction: int, target: Entity) -> complex:
    """Returns where it is thought to be. A seat stays where it was seen, so the chart will do."""
    if world.has(target, Ship) and can_see(world, faction, target):
        owner, at = owner_of(world, target), world.get(target, Position.xy)
    elif report := _report_on(world, faction, target):
        owner, at = report.owner, report.seat_at
    else:
        raise RefusedError(say("That target is not in sight"))
    if not world.resource(Relations).at_war(faction, owner):
        raise RefusedError(say("You are not at war with the {name}", name=name_of(world, owner)))
    return at


def _report_on(world: World, faction: int, seat: Entity) -> Report | None:
    reports = world.resource(Charts)[faction].reports.values()
    return next((report for report in reports if report.owner and report.seat == seat), None)
