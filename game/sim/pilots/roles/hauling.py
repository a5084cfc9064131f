"""Taking cargo to a buyer, shared by every role that ends up with some."""

from game.ecs import NOBODY
from game.sim.economy.rules import worth
from game.sim.pilots.context import Context, Market
from game.sim.pilots.decision import Deal, Decision, Place, Transfer
from game.sim.pilots.roles.tactics import alongside, is_alongside
from game.sim.points import distance
from game.sim.words import say

PATIENCE = 90.0  # seconds; a leg that takes longer is given up, which frees its reservation
TURNAROUND = 1500.0  # docking takes about as long as flying this far


def takings(context: Context, buyer: Market, good: str, units: int) -> float:
    stock = buyer.capacity - buyer.room[good]
    return worth(context.intel.usual_price(good), stock, units, buyer.capacity)


def haul(context: Context, origin: Place | None = None) -> Decision | None:
    """Carries the hold to its buyer, finding one first if need be. None if nobody wants it."""
    deal = context.last.deal
    if not (deal and deal.loaded and context.hold.get(deal.good) and not _fell_through(context)):
        deal = _best_sale(context, origin or Place(NOBODY, "", context.me.at, 0.0))
    return deliver(context, deal) if deal else None


def deliver(context: Context, deal: Deal) -> Decision:
    reason = say(
        "Hauling {units} {good} to {port}: +{margin} a unit",
        units=deal.units,
        good=deal.good,
        port=deal.buyer.name,
        margin=deal.margin,
    )
    decision = alongside(deal.buyer, "haul", reason)._replace(deal=deal)
    if is_alongside(context, deal.buyer):
        decision = decision._replace(transfer=Transfer(deal.buyer.entity, deal.good, -deal.units))
    return decision


def _fell_through(context: Context) -> bool:
    """It has already unloaded all that the port would take, or never got there."""
    last = context.last
    return last.transfer is not None or (last.state == "haul" and context.elapsed > PATIENCE)


def _best_sale(context: Context, origin: Place) -> Deal | None:
    best, best_rate = None, 0.0
    for market in context.intel.markets() if context.hold else ():
        for good, aboard in context.hold.items():
            if (units := min(aboard, market.room.get(good, 0))) > 0:
                paid = takings(context, market, good, units)
                rate = paid / (distance(context.me.at, market.place.at) + TURNAROUND)
                if rate > best_rate:
                    best = Deal(good, units, origin, market.place, round(paid / units), loaded=True)
                    best_rate = rate
    return best
