"""Taking cargo to a buyer, shared by every role that ends up with some."""

from collections.abc import Iterable

from game.ecs import NOBODY
from game.sim.economy.rules import AT_SOURCE, worth
from game.sim.pilots.context import Context, Market
from game.sim.pilots.decision import Deal, Decision, Place, Transfer
from game.sim.pilots.roles.tactics import alongside, is_alongside
from game.sim.words import say

PATIENCE = 90.0  # seconds in one system; after that a leg is given up, which frees its reservation
TURNAROUND = 1500.0  # docking takes about as long as flying this far
URGENCY = 1.5  # a unit that our own port is short of counts for this many times its price more
TOLERABLE_DANGER = 60.0  # about one raider, on top of what the ship can fight off itself
DAUNTING = 4.0  # a dangerous route must pay this many times better than a safe one
BLOCKADE = 500.0  # no pay is enough for a route with this much on it
MOST_VETTED = 8  # deals; looking along a route is dear


def value(context: Context, market: Market, good: str, stock: int, units: int) -> float:
    usual = context.intel.usual_price(good) * (AT_SOURCE if good in market.glut else 1)
    return worth(usual, stock, units, market.capacity)


def takings(context: Context, buyer: Market, good: str, units: int) -> float:
    return value(context, buyer, good, buyer.stock[good], units)


def relief(context: Context, buyer: Market, good: str, units: int) -> float:
    return min(units, buyer.short.get(good, 0)) * context.intel.usual_price(good) * URGENCY


def safest(context: Context, rated: Iterable[tuple[float, Deal]]) -> Deal | None:
    """The best by its rate, once the danger on its way is allowed for."""
    best, best_rate, me = None, 0.0, context.me
    for rate, deal in sorted(rated, key=lambda each: -each[0])[:MOST_VETTED]:
        if rate <= best_rate:
            break
        danger = context.intel.danger(deal.source.at, deal.buyer.at)
        if not deal.loaded:
            danger = max(danger, context.intel.danger(me.at, deal.source.at))
        rate /= DAUNTING if danger > me.strength + TOLERABLE_DANGER else 1.0
        if rate > best_rate and danger < me.strength + BLOCKADE:
            best, best_rate = deal, rate
    return best


def haul(context: Context, origin: Place | None = None) -> Decision | None:
    """Carries the hold to its buyer, finding one first if need be. None if nobody wants it."""
    deal = context.last.deal
    if not (deal and deal.loaded and context.hold.get(deal.good) and not _fell_through(context)):
        deal = _best_sale(context, origin or Place(NOBODY, "", context.me.at, 0.0))
    return deliver(context, deal) if deal else None


def deliver(context: Context, deal: Deal) -> Decision:
    reason = say(
        "Hauling {units} {good} to {port}: short of {good}, {margin:+} a unit"
        if deal.urgent
        else "Hauling {units} {good} to {port}: {margin:+} a unit",
        units=deal.units,
        good=deal.good,
        port=deal.buyer.name,
        margin=deal.margin,
    )
    decision = alongside(deal.buyer, "haul", reason)._replace(deal=deal)
    if is_alongside(context, deal.buyer):
        decision = decision._replace(transfer=Transfer(deal.buyer.entity, deal.good, -deal.units))
    return decision


def cut_off(context: Context, end: Place) -> bool:
    """Asked only on coming into a system, or after a fright."""
    news = context.elapsed < 0.6 or context.last.state == "flee"
    return news and context.intel.danger(context.me.at, end.at) >= context.me.strength + BLOCKADE


def _fell_through(context: Context) -> bool:
    """It has already unloaded all that the port would take, or cannot get there."""
    last = context.last
    if last.transfer is not None or (last.state == "haul" and context.elapsed > PATIENCE):
        return True
    return last.deal is not None and cut_off(context, last.deal.buyer)


def _best_sale(context: Context, origin: Place) -> Deal | None:
    rated = []
    for market in context.intel.markets() if context.hold else ():
        for good, aboard in context.hold.items():
            if (units := min(aboard, market.room.get(good, 0))) > 0:
                paid, help_given = (f(context, market, good, units) for f in (takings, relief))
                trip = context.intel.trip(context.me.at, market.place.at) + TURNAROUND
                deal = Deal(
                    good, units, origin, market.place, round(paid / units), True, help_given > 0
                )
                rated.append(((paid + help_given) / trip, deal))
    return safest(context, rated)
