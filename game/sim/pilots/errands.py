"""Orders to ships. Each becomes an errand: a job that is done before the ship's own."""

import math

from game.ecs import Entity, World
from game.sim.combat.components import Armament
from game.sim.factions import Faction, Relations
from game.sim.motion.components import Collider, Engine, Position
from game.sim.pilots.components import Job, Seat
from game.sim.pilots.orders import Attack, Escort, FleetOrder, MoveTo, ResumeDuty
from game.sim.points import distance, sunflower
from game.sim.sensors.rules import can_see
from game.sim.ships.components import Ship
from game.sim.words import Words, say

MOST_ERRANDS = 12
FURTHEST_GOAL = 100_000.0
BERTH = 75.0  # a formation of n ships is this times the root of n in radius


class RefusedError(Exception):
    def __init__(self, reason: Words) -> None:
        self.reason = reason


def present_job(world: World, job: Job) -> Job:
    """An errand ends by itself when the ship that it is about is gone."""
    while job.errands and job.errands[0].anchor and not world.alive(job.errands[0].anchor):
        del job.errands[0]
    return job.errands[0] if job.errands else job


def give_errands(world: World, order: FleetOrder) -> None:
    """Raises RefusedError before it changes anything."""
    ships = _able_ships(world, order.ships)
    if isinstance(order, ResumeDuty):
        for ship in ships:
            world.get(ship, Job).errands.clear()
        return
    errands = _errands(world, order, ships)
    if order.queued and any(len(world.get(s, Job).errands) >= MOST_ERRANDS for s in errands):
        raise RefusedError(say("A ship can hold only {most} orders", most=MOST_ERRANDS))
    for ship, errand in errands.items():
        job = world.get(ship, Job)
        job.errands = [*job.errands, errand] if order.queued else [errand]


def require_ours(world: World, ship: Entity) -> None:
    if not world.has(ship, Ship):
        raise RefusedError(say("That ship is gone"))
    if world.get(ship, Faction.number) != world.resource(Seat).faction:
        raise RefusedError(say("{name} is not one of your ships", name=world.get(ship, Ship).name))


def _able_ships(world: World, listed: tuple[Entity, ...]) -> list[Entity]:
    """One that has just been lost does not spoil the order for the rest."""
    ships = [ship for ship in dict.fromkeys(listed) if world.has(ship, Ship)]
    if not ships:
        raise RefusedError(say("Select some ships first"))
    for ship in ships:
        require_ours(world, ship)
    if not (mobile := [ship for ship in ships if world.get(ship, Engine.thrust)]):
        raise RefusedError(say("A station cannot move"))
    return mobile


def _errands(
    world: World, order: MoveTo | Attack | Escort, ships: list[Entity]
) -> dict[Entity, Job]:
    if isinstance(order, MoveTo):
        if not distance(order.at) <= FURTHEST_GOAL:
            raise RefusedError(say("That is too far away"))
        places = sunflower(len(ships), BERTH * math.sqrt(len(ships) - 1))
        return {s: Job("move", route=(order.at + at,)) for s, at in zip(ships, places, strict=True)}

    if isinstance(order, Attack):
        _require_enemy(world, order.target)
        last_seen = (world.get(order.target, Position.xy),)
        return {
            ship: Job("assault", order.target, route=last_seen) for ship in _armed(world, ships)
        }

    require_ours(world, order.ward)
    if not (escorts := [ship for ship in ships if ship != order.ward]):
        raise RefusedError(say("A ship cannot escort itself"))
    radius = world.get(order.ward, Collider.radius)
    return {
        ship: Job("protect", order.ward, wing_post(number, radius))
        for number, ship in enumerate(_armed(world, escorts))
    }


def wing_post(number: int, leader_radius: float) -> complex:
    """A place in a V behind the leader."""
    return complex(-0.9, 1 if number % 2 else -1) * (leader_radius + 60) * (number // 2 + 1)


def _armed(world: World, ships: list[Entity]) -> list[Entity]:
    if not (armed := [ship for ship in ships if world.get(ship, Armament.firepower)]):
        raise RefusedError(say("That takes a ship with guns"))
    return armed


def _require_enemy(world: World, target: Entity) -> None:
    ours = world.resource(Seat).faction or 0
    if not (world.has(target, Ship) and can_see(world, ours, target)):
        raise RefusedError(say("That target is not in sight"))
    if not world.resource(Relations).hostile[ours, world.get(target, Faction.number)]:
        raise RefusedError(say("You are not at war with {name}", name=world.get(target, Ship).name))
