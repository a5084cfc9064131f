"""Scout: charts new systems, claims derelicts and ruins, and then keeps old reports fresh."""

import math

from game.sim.galaxy.rules import RIM
from game.sim.pilots.context import Context, Prospect
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import hauling, tactics
from game.sim.points import distance
from game.sim.words import say

STALE, SWEEP = 90.0, 12.0  # seconds
NEWS_OF_THE_UNKNOWN = 2000.0  # the seconds of staleness that it is worth
NERVE = 2000.0  # the most danger through which it trusts to speed
VANTAGE = 1950.0  # u from a star: near enough to see its stations, and out of their range
STEADINESS = 1.5  # the present goal counts for this much more, or it would dither


def decide(context: Context) -> Decision:
    if repair := tactics.repair_if_crippled(context):
        return repair
    return _sweep(context) or _choose(context)


def _sweep(context: Context) -> Decision | None:
    """It goes part of the way round a system that it has just found, to see all that is in it."""
    last = context.last
    if context.enemy or last.claim is None or distance(context.me.at, last.claim) > RIM:
        return None
    if last.state == "discover":
        reason = say("Sweeping {place} with its sensors", **last.reason.values)
        return last._replace(state="sweep", reason=reason, orbit=0.9, skirt=False)
    return last if last.state == "sweep" and context.elapsed < SWEEP else None


def _choose(context: Context) -> Decision:
    me, intel = context.me, context.intel

    def worth(prospect: Prospect) -> float:
        news = min(prospect.unseen_for, NEWS_OF_THE_UNKNOWN)
        news *= STEADINESS if prospect.place.at == context.last.claim else 1
        return news / (intel.trip(me.at, prospect.place.at) + hauling.TURNAROUND)

    due = [prospect for prospect in intel.prospects() if prospect.unseen_for > STALE]
    for place, unseen_for in sorted(due, key=worth, reverse=True)[: hauling.MOST_VETTED]:
        if intel.danger(me.at, place.at) < NERVE or context.enemy:
            reason = say(
                "Making for {place}"
                if place.entity
                else "Exploring {place}"
                if math.isinf(unseen_for)
                else "Looking in on {place}",
                place=place.name,
            )
            state = "discover" if math.isinf(unseen_for) and not place.entity else "explore"
            decision = Decision(state, reason, place.at, hurry=True, claim=place.at, rest=1.0)
            return decision._replace(standoff=0.0 if place.entity else VANTAGE, skirt=True)
    return tactics.wait_in_port(context, say("Waiting: the chart is up to date"))
