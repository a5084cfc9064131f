"""Builder: fetches the goods for a station that has been ordered, and stays to put it up."""

from game.sim.pilots.context import Context, Groundwork
from game.sim.pilots.decision import Deal, Decision, Transfer
from game.sim.pilots.roles import hauling, tactics
from game.sim.points import distance
from game.sim.words import say

STANDOFF, AT_WORK = 270.0, 400.0  # clear of the largest station


def decide(context: Context) -> Decision:
    return tactics.as_a_civilian(context, _work)


def _work(context: Context) -> Decision:
    me, intel = context.me, context.intel
    sites = sorted(intel.sites(), key=lambda site: site.place.at != context.last.claim)
    if not sites:
        return tactics.wait_in_port(context, say("Waiting: no station has been ordered"))
    if not (sites := [site for site in sites if sum(site.goods.values()) <= context.capacity]):
        return tactics.wait_in_port(context, say("Waiting: the hold is too small for any site"))
    for site in sites:
        if intel.danger(me.at, site.place.at) < hauling.BLOCKADE:
            return _serve(context, site)._replace(claim=site.place.at)
    reason = say("Waiting: enemies hold the way to {site}", site=sites[0].place.name)
    return tactics.wait_in_port(context, reason)


def _serve(context: Context, site: Groundwork) -> Decision:
    short = {good: units - context.hold.get(good, 0) for good, units in site.goods.items()}
    if short := {good: units for good, units in short.items() if units > 0}:
        crowded = sum(short.values()) > context.capacity - context.me.load
        return _make_room(context, site) if crowded else _fetch(context, site, short)
    there = distance(context.me.at, site.place.at) < AT_WORK
    reason = say("Building {site}" if there else "On the way to build {site}", site=site.place.name)
    return Decision(
        "build" if there else "travel", reason, site.place.at, standoff=STANDOFF, hurry=True
    )


def _fetch(context: Context, site: Groundwork, short: dict[str, int]) -> Decision:
    """A station comes before the port's own needs, so it takes from all the stock."""
    me, intel = context.me, context.intel
    offers = [
        (min(max(market.stock[good], 0.1) / units, 1), good, market.place)
        for market in intel.markets()
        for good, units in short.items()
        if good in market.for_sale
    ]
    if not offers:
        reason = say("Waiting: no port makes {good}", good=next(iter(short)))
        return tactics.wait_in_port(context, reason)
    _, good, port = max(
        offers, key=lambda offer: offer[0] / (intel.trip(me.at, offer[2].at) + hauling.TURNAROUND)
    )
    reason = say(
        "Fetching {units} more {good} from {port}, for {site}",
        units=short[good],
        good=good,
        port=port.name,
        site=site.place.name,
    )
    deal = Deal(good, short[good], port, site.place, 0, loaded=False)
    decision = tactics.alongside(port, "fetch", reason)._replace(deal=deal, rest=1.5)
    if tactics.is_alongside(context, port):
        return decision._replace(transfer=Transfer(port.entity, good, short[good]))
    return decision


def _make_room(context: Context, site: Groundwork) -> Decision:
    spare = {good: units - site.goods.get(good, 0) for good, units in context.hold.items()}
    spare = {good: units for good, units in spare.items() if units > 0}
    reason = say("Waiting: the hold has no room for what {site} takes", site=site.place.name)
    return hauling.haul(context._replace(hold=spare)) or tactics.wait_in_port(context, reason)
