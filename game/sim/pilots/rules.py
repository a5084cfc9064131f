"""Carrying out the player's orders."""

import cmath

from game.ecs import NOBODY, Entity, World
from game.sim.clock import now
from game.sim.factions import Faction
from game.sim.pilots.components import Autonomous, PlayerControlled, Seat
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.orders import Controls, Order, Steer, TakeHelm
from game.sim.ships.components import Ship
from game.sim.words import Words, say


def helm_of(world: World) -> Entity:
    """The ship that the player is flying, or NOBODY."""
    return next((ship for ship, _ in world.each(PlayerControlled)), NOBODY)


def carry_out(world: World, order: Order) -> Words | None:
    """Between ticks only. Returns the reason if the order is refused, and then changes nothing."""
    match order:
        case Steer(controls):
            if not helm_of(world):
                return say("You are not at any helm")
            if not all(map(cmath.isfinite, controls)):
                return say("The controls must be finite numbers")
            world.get(helm_of(world), PlayerControlled).controls = controls
        case TakeHelm(ship):
            if not world.has(ship, Ship):
                return say("That ship is gone")
            if world.get(ship, Faction.number) != world.resource(Seat).faction:
                return say("{name} is not one of your ships", name=world.get(ship, Ship).name)
            swap_helm(world, ship)
    return None


def swap_helm(world: World, ship: Entity) -> None:
    if left := helm_of(world):
        world.remove(left, PlayerControlled)
        world.add(left, Autonomous(since=now(world)))
    world.remove(ship, Autonomous)
    world.add(ship, PlayerControlled(Controls()))
    world.events.publish(HelmTaken(ship))
