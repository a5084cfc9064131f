"""Orders that concern the helm."""

import cmath
from functools import partial

from game.ecs import NOBODY, Entity, World
from game.sim.clock import now
from game.sim.pilots.components import Autonomous, PlayerControlled, Seat
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.orders import Controls, LeaveHelm, Steer, TakeHelm
from game.sim.refusals import Deed, RefusedError
from game.sim.ships.rules import require_ours
from game.sim.words import say


def helm_of(world: World) -> Entity:
    """The ship that the player is flying, or NOBODY."""
    return next(iter(world.objects(PlayerControlled)), NOBODY)


def steer(world: World, faction: int, order: Steer) -> Deed:
    if not (ship := helm_of(world)):
        raise RefusedError(say("You are not at any helm"))
    if not all(map(cmath.isfinite, order.controls)):
        raise RefusedError(say("The controls must be finite numbers"))
    return partial(world.add, ship, PlayerControlled(order.controls))


def take_helm(world: World, faction: int, order: TakeHelm) -> Deed:
    require_ours(world, faction, order.ship)
    return partial(swap_helm, world, order.ship)


def leave_helm(world: World, faction: int, order: LeaveHelm) -> Deed:
    def deed() -> None:
        hand_back(world)
        world.resource(Seat).commanding = True

    return deed


def swap_helm(world: World, ship: Entity) -> None:
    hand_back(world)
    world.remove(ship, Autonomous)
    world.add(ship, PlayerControlled(Controls()))
    world.resource(Seat).commanding = False
    world.events.publish(HelmTaken(ship))


def hand_back(world: World) -> None:
    if left := helm_of(world):
        world.remove(left, PlayerControlled)
        world.add(left, Autonomous(since=now(world)))
