"""Trader: takes the best deal that it knows of, reserves both ends, and keeps out of danger."""

from collections.abc import Iterator

from game.sim.pilots.context import Context, Market
from game.sim.pilots.decision import Deal, Decision, Transfer
from game.sim.pilots.roles import hauling, tactics
from game.sim.words import say

SMALLEST_LOAD = 10  # unless a port is short of less


def decide(context: Context) -> Decision:
    return tactics.as_a_civilian(context, _work)


def _work(context: Context) -> Decision:
    deal, last = context.last.deal, context.last
    if deal and not deal.loaded:
        if last.transfer and (aboard := context.hold.get(deal.good)):
            return hauling.deliver(context, deal._replace(units=aboard, loaded=True))
        lapsed = last.transfer or context.elapsed > hauling.PATIENCE
        if not (lapsed or hauling.cut_off(context, deal.source)):
            return _fetch(context, deal)
    if delivery := hauling.haul(context):
        return delivery
    rated = list(_deals(context))
    if deal := hauling.safest(context, rated):
        return _fetch(context, deal)
    reason = say(
        "Waiting: enemies hold the way to every deal"
        if rated
        else "Waiting: no port has goods that another needs"
    )
    return tactics.wait_in_port(context, reason)


def _fetch(context: Context, deal: Deal) -> Decision:
    reason = say(
        "Fetching {units} {good} from {source} for {buyer}: {margin:+} a unit",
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


def _deals(context: Context) -> Iterator[tuple[float, Deal]]:
    """Each with what it is worth for the distance."""
    intel, free = context.intel, context.capacity - context.me.load
    markets = intel.markets()
    buyers: dict[str, list[tuple[Market, int, int]]] = {}  # with the most and least that each takes
    for market in markets:
        for good, room in market.room.items():
            if room >= (least := min(market.short.get(good, SMALLEST_LOAD), SMALLEST_LOAD)):
                buyers.setdefault(good, []).append((market, min(room, free), least))
    for source in markets:
        offers = [(good, n) for good, n in source.for_sale.items() if n > 0 and good in buyers]
        approach = intel.trip(context.me.at, source.place.at) + hauling.TURNAROUND if offers else 0
        for good, spare in offers:
            for buyer, most, least in buyers[good]:
                if (units := min(spare, most)) < least or buyer is source:
                    continue
                cost = hauling.value(context, source, good, source.stock[good] - units, units)
                profit = hauling.takings(context, buyer, good, units) - cost
                relief = hauling.relief(context, buyer, good, units)
                if profit + relief >= units:
                    margin = round(profit / units)
                    deal = Deal(good, units, source.place, buyer.place, margin, False, relief > 0)
                    trip = approach + intel.trip(source.place.at, buyer.place.at)
                    yield (profit + relief) / trip, deal
