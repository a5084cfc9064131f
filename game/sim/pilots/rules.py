"""Carrying out the player's orders."""

import cmath

from game.ecs import NOBODY, Entity, World
from game.sim.clock import now
from game.sim.pilots.components import Autonomous, PlayerControlled, Seat
from game.sim.pilots.errands import RefusedError, give_errands, require_ours
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.orders import Controls, LeaveHelm, Order, Steer, TakeHelm
from game.sim.words import Words, say


def helm_of(world: World) -> Entity:
    """The ship that the player is flying, or NOBODY."""
    return next((ship for ship, _ in world.each(PlayerControlled)), NOBODY)


def carry_out(world: World, order: Order) -> Words | None:
    """Between ticks only. Returns the reason if the order is refused, and then changes nothing."""
    try:
        _obey(world, order)
    except RefusedError as refusal:
        return refusal.reason
    return None


def _obey(world: World, order: Order) -> None:
    match order:
        case Steer(controls):
            if not helm_of(world):
                raise RefusedError(say("You are not at any helm"))
            if not all(map(cmath.isfinite, controls)):
                raise RefusedError(say("The controls must be finite numbers"))
            world.get(helm_of(world), PlayerControlled).controls = controls
        case TakeHelm(ship):
            require_ours(world, ship)
            swap_helm(world, ship)
        case LeaveHelm():
            _hand_back(world)
            world.resource(Seat).commanding = True
        case _:
            give_errands(world, order)


def swap_helm(world: World, ship: Entity) -> None:
    _hand_back(world)
    world.remove(ship, Autonomous)
    world.add(ship, PlayerControlled(Controls()))
    world.resource(Seat).commanding = False
    world.events.publish(HelmTaken(ship))


def _hand_back(world: World) -> None:
    if left := helm_of(world):
        world.remove(left, PlayerControlled)
        world.add(left, Autonomous(since=now(world)))
