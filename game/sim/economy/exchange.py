"""Buying and selling at a port, for a role and for a hand alike."""

import math
from typing import NamedTuple

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.combat.components import Health
from game.sim.economy.components import Cargo, Port
from game.sim.economy.events import CargoDelivered, CargoLoaded
from game.sim.economy.rules import DOCKING_RANGE, limits_of, room_for, stow, usual_price_at, worth
from game.sim.factions import Relations, name_of, owner_of
from game.sim.finance.rules import Cause, book
from game.sim.motion.components import Collider, Position
from game.sim.points import distance
from game.sim.refusals import RefusedError
from game.sim.ships.components import Ship
from game.sim.words import say

TARIFF = 0.1  # of a foreigner's trade, which it pays to the port's owner


class Quote(NamedTuple):
    units: int  # negative for a sale
    credits: int


def is_beside(world: World, ship: Entity, port: Entity) -> bool:
    gap = distance(world.get(ship, Position.xy), world.get(port, Position.xy))
    return gap <= world.get(port, Collider.radius) + DOCKING_RANGE


def quote(world: World, ship: Entity, port: Entity, good: str, asked: int) -> Quote:
    """For as much as the port deals in, has or has room for. Refused if that is none."""
    _require_access(world, ship, port)
    hold, store, dealings = world.get(ship, Cargo), world.get(port, Cargo), world.get(port, Port)
    stock, definition = store.goods.get(good, 0), world.resource(Content).goods[good]
    name = definition.name
    if asked > 0:
        limits = [
            (say("This port does not sell {good}", good=name), asked * (good in dealings.sells)),
            (say("This port is out of {good}", good=name), stock),
            (say("The hold is full"), room_for(hold)),
        ]
    else:
        wanted = limits_of(dealings, store).get(good, 0) - stock
        limits = [
            (say("There is no {good} aboard", good=name), min(-asked, hold.goods.get(good, 0))),
            (say("This port wants no more {good}", good=name), wanted),
        ]
    for reason, most in limits:
        if most <= 0:
            raise RefusedError(reason)
    units, usual = min(most for _, most in limits), usual_price_at(dealings, definition)
    # Rounding favours the port, or splitting a deal into single units would mint credits.
    if asked > 0:
        return Quote(units, math.ceil(worth(usual, stock - units, units, store.capacity)))
    return Quote(-units, math.floor(worth(usual, stock, units, store.capacity)))


def exchange(world: World, ship: Entity, port: Entity, good: str, deal: Quote) -> None:
    stow(world.get(ship, Cargo), good, deal.units)
    stow(world.get(port, Cargo), good, -deal.units)
    guest, host = owner_of(world, ship), owner_of(world, port)
    if deal.units > 0:
        book(world, guest, Cause.PURCHASES, -deal.credits)
        world.events.publish(CargoLoaded(ship, port, good, deal.units, deal.credits))
    else:
        book(world, guest, Cause.SALES, deal.credits)
        world.events.publish(CargoDelivered(ship, port, good, -deal.units, deal.credits))
    if guest != host:
        book(world, guest, Cause.TARIFFS, -int(deal.credits * TARIFF))
        book(world, host, Cause.TARIFFS, int(deal.credits * TARIFF))


def _require_access(world: World, ship: Entity, port: Entity) -> None:
    if not world.has(port, Port) or world.has(ship, Port):
        raise RefusedError(say("It takes a ship and a port to trade"))
    if not is_beside(world, ship, port):
        raise RefusedError(say("Fly closer to {port} first", port=world.get(port, Ship).name))
    if not world.resource(Relations).may_trade(
        owner_of(world, ship), host := owner_of(world, port)
    ):
        raise RefusedError(say("You have no trade pact with the {host}", host=name_of(world, host)))
    if world.get(port, Health.disabled):
        raise RefusedError(say("The port is under siege"))
