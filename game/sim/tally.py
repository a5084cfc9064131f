"""Running totals, for the score and for the summary of a match."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ecs import Entity, World
from game.sim.combat.components import Health
from game.sim.combat.events import Destroyed
from game.sim.economy.events import CargoDelivered
from game.sim.factions import Faction
from game.sim.motion.components import Position
from game.sim.pilots.components import Job, PlayerControlled, Seat
from game.sim.ships.components import Ship
from game.sim.sieges.events import SystemCaptured


@dataclass(slots=True)
class Tally:
    kills: int = 0
    deliveries: int = 0
    captures: int = 0  # systems
    player_kills: int = 0
    player_cargo: int = 0
    player_losses: int = 0
    score: int = 0


class Scored(NamedTuple):
    points: int
    at: complex


def count_kill(world: World, event: Destroyed) -> None:
    if not world.has(event.entity, Ship):
        return
    tally = world.resource(Tally)
    tally.kills += 1
    tally.player_losses += world.get(event.entity, Faction.number) == world.resource(Seat).faction
    if _acts_for_the_player(world, event.killer):
        tally.player_kills += 1
        toughness = world.get(event.entity, Health.max_hull) + world.get(
            event.entity, Health.max_shield
        )
        award(world, int(toughness / 10) * 10, event.entity)


def count_delivery(world: World, event: CargoDelivered) -> None:
    tally = world.resource(Tally)
    tally.deliveries += 1
    if world.has(event.ship, PlayerControlled):
        tally.player_cargo += event.units
        award(world, event.value // 2, event.ship)


def count_capture(world: World, event: SystemCaptured) -> None:
    world.resource(Tally).captures += 1


def _acts_for_the_player(world: World, ship: Entity) -> bool:
    on_orders = world.has(ship, Job) and bool(world.get(ship, Job).errands)
    ours = on_orders and world.get(ship, Faction.number) == world.resource(Seat).faction
    return ours or world.has(ship, PlayerControlled)


def award(world: World, points: int, where: Entity) -> None:
    world.resource(Tally).score += points
    world.events.publish(Scored(points, world.get(where, Position.xy)))
