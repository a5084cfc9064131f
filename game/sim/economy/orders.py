from functools import partial
from typing import NamedTuple

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.economy.exchange import exchange, quote
from game.sim.finance.rules import require_credits
from game.sim.refusals import Deed, RefusedError
from game.sim.sensors.rules import can_see
from game.sim.ships.rules import require_ours
from game.sim.words import say


class Trade(NamedTuple):
    """Buys up to this many units at a port alongside, or sells if they are negative."""

    ship: Entity
    port: Entity
    good: str
    units: int


def trade(world: World, faction: int, order: Trade) -> Deed:
    require_ours(world, faction, order.ship)
    if not can_see(world, faction, order.port):
        raise RefusedError(say("That port is not in sight"))
    if order.good not in world.resource(Content).goods:
        raise RefusedError(say("There is no such good"))
    if not order.units:
        raise RefusedError(say("Choose how much to buy or sell"))
    offer = quote(world, *order)
    if offer.units > 0:
        require_credits(world, faction, offer.credits)
    return partial(exchange, world, order.ship, order.port, order.good, offer)
