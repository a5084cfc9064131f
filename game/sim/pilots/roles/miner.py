"""Miner: finds a belt, fills its hold, and delivers."""

from game.sim.pilots.context import Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import hauling, tactics
from game.sim.points import distance
from game.sim.words import say

PROSPECTING_RANGE, WORKING_DISTANCE = 900.0, 130.0


def decide(context: Context) -> Decision:
    return tactics.as_a_civilian(context, _work)


def _work(context: Context) -> Decision:
    me, intel = context.me, context.intel
    full = me.load >= context.capacity
    if full or context.last.deal:
        if delivery := hauling.haul(context):
            return delivery
        if full:
            return Decision("wait", say("Hold full: no port has room for the cargo"))

    still_at_it = intel.locate(context.last.target) if context.last.state == "mine" else None
    if rock := still_at_it or intel.nearest_rock(PROSPECTING_RANGE):
        return Decision(
            "mine",
            say("Mining: {load} of {capacity} aboard", load=me.load, capacity=context.capacity),
            follow=rock.entity,
            standoff=rock.radius + WORKING_DISTANCE,
            target=rock.entity,
            fire=True,
        )
    # No rock is in range, so a belt that the ship is already in has been worked out.
    belts = [belt for belt in intel.belts() if distance(me.at, belt.at) > belt.radius]
    if not belts:
        return Decision("wait", say("Waiting: no belt is known to have ore"))

    def effort(belt_at: complex) -> float:
        return distance(me.at, belt_at) + 10 * intel.danger(me.at, belt_at)

    belt = min(belts, key=lambda belt: effort(belt.at))
    return Decision(
        "travel", say("Heading for {belt} to mine", belt=belt.name), belt.at, hurry=True
    )
