"""Trader: takes the best deal that it knows of, reserves both ends, and keeps out of danger."""

from collections.abc import Iterator

from game.sim.economy.rules import worth
from game.sim.pilots.context import Context
from game.sim.pilots.decision import Deal, Decision, Transfer
from game.sim.pilots.roles import hauling, tactics
from game.sim.points import distance
from game.sim.words import say

SMALLEST_LOAD = 10
TOLERABLE_DANGER = 60.0  # about one raider, on top of what the ship can fight off itself
DAUNTING = 4.0  # a dangerous route must pay this many times better than a safe one


def decide(context: Context) -> Decision:
    return tactics.as_a_civilian(context, _work)


def _work(context: Context) -> Decision:
    deal, last = context.last.deal, context.last
    if deal and not deal.loaded:
        if aboard := context.hold.get(deal.good):
            return hauling.deliver(context, deal._replace(units=aboard, loaded=True))
        if last.transfer is None and context.elapsed < hauling.PATIENCE:
            return _fetch(context, deal)
    if delivery := hauling.haul(context):
        return delivery
    if deal := _best_deal(context):
        return _fetch(context, deal)
    reason = say("Waiting: no port has goods that another needs")
    port = tactics.haven(context)
    return tactics.alongside(port, "wait", reason) if port else Decision("wait", reason)


def _fetch(context: Context, deal: Deal) -> Decision:
    reason = say(
        "Fetching {units} {good} from {source} for {buyer}: +{margin} a unit",
        units=deal.units,
        good=deal.good,
        source=deal.source.name,
        buyer=deal.buyer.name,
        margin=deal.margin,
    )
    decision = tactics.alongside(deal.source, "fetch", reason)._replace(deal=deal)
    if tactics.is_alongside(context, deal.source):
        decision = decision._replace(transfer=Transfer(deal.source.entity, deal.good, deal.units))
    return decision


def _best_deal(context: Context) -> Deal | None:
    def rate(deal: Deal) -> float:
        source, buyer = deal.source.at, deal.buyer.at
        trip = distance(context.me.at, source) + distance(source, buyer) + hauling.TURNAROUND
        risky = context.intel.danger(source, buyer) > context.me.strength + TOLERABLE_DANGER
        return deal.units * deal.margin / trip / (DAUNTING if risky else 1.0)

    return max(_profitable_deals(context), key=rate, default=None)


def _profitable_deals(context: Context) -> Iterator[Deal]:
    markets = context.intel.markets()
    for source in markets:
        for good, spare in source.for_sale.items():
            for buyer in markets:
                units = min(spare, buyer.room.get(good, 0), context.capacity - context.me.load)
                if units < SMALLEST_LOAD:
                    continue
                cost = worth(context.intel.usual_price(good), spare - units, units, source.capacity)
                margin = round((hauling.takings(context, buyer, good, units) - cost) / units)
                if margin > 0:
                    yield Deal(good, units, source.place, buyer.place, margin, loaded=False)
