"""Miner: finds a belt whose mineral a port wants, fills its hold, and delivers."""

from collections.abc import Iterator

from game.sim.pilots.context import Context
from game.sim.pilots.decision import Deal, Decision
from game.sim.pilots.roles import hauling, tactics
from game.sim.points import distance
from game.sim.words import say

PROSPECTING_RANGE, WORKING_DISTANCE = 900.0, 130.0
SMALLEST_LOAD, NEAREST_BELTS = 10, 4
DIGGING = 3000.0  # filling a hold takes about as long as flying this far


def decide(context: Context) -> Decision:
    return tactics.as_a_civilian(context, _work)


def _work(context: Context) -> Decision:
    deal, full = context.last.deal, context.me.load >= context.capacity
    if deal and not deal.loaded:
        aboard = context.hold.get(deal.good, 0)
        if aboard and (full or aboard >= deal.units):
            return hauling.deliver(context, deal._replace(units=aboard, loaded=True))
        lapsed = context.elapsed > hauling.PATIENCE or hauling.cut_off(context, deal.source)
        if not (full or lapsed) and (digging := _dig(context, deal)):
            return digging
    if delivery := hauling.haul(context):
        return delivery
    if full:
        return tactics.wait_in_port(context, say("Hold full: no port has room for the cargo"))
    if (deal := hauling.safest(context, _digs(context))) and (digging := _dig(context, deal)):
        return digging
    return tactics.wait_in_port(context, say("Waiting: no port in safe reach wants minerals"))


def _dig(context: Context, deal: Deal) -> Decision | None:
    """None if the belt is worked out."""
    me, intel, belt = context.me, context.intel, deal.source
    if distance(me.at, belt.at) > belt.radius + PROSPECTING_RANGE / 2:
        reason = say("Heading for {belt} to mine {good}", belt=belt.name, good=deal.good)
        return Decision("travel", reason, belt.at, hurry=True, deal=deal)
    still_at_it = intel.locate(context.last.target) if context.last.state == "mine" else None
    if not (rock := still_at_it or intel.nearest_rock(belt.radius + PROSPECTING_RANGE, deal.good)):
        return None
    reason = say(
        "Mining {good} for {port}: {load} of {capacity} aboard",
        good=deal.good,
        port=deal.buyer.name,
        load=me.load,
        capacity=context.capacity,
    )
    standoff = rock.radius + WORKING_DISTANCE
    return Decision(
        "mine", reason, None, rock.entity, standoff, target=rock.entity, fire=True, deal=deal
    )


def _digs(context: Context) -> Iterator[tuple[float, Deal]]:
    me, intel, markets = context.me, context.intel, context.intel.markets()
    for good in intel.minerals():
        buyers = [market for market in markets if market.room.get(good, 0) >= SMALLEST_LOAD]
        for belt in intel.belts(good)[:NEAREST_BELTS] if buyers else ():
            reach = belt.radius + PROSPECTING_RANGE
            if distance(me.at, belt.at) < reach and not intel.nearest_rock(reach, good):
                continue
            for buyer in buyers:
                units = min(context.capacity - me.load, buyer.room[good])
                paid = hauling.takings(context, buyer, good, units)
                relief = hauling.relief(context, buyer, good, units)
                trip = intel.trip(me.at, belt.at) + DIGGING + intel.trip(belt.at, buyer.place.at)
                deal = Deal(good, units, belt, buyer.place, round(paid / units), False, relief > 0)
                yield (paid + relief) / trip, deal
