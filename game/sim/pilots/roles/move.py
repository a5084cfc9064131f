"""Move: goes where it was sent, and holds that place unless more orders follow."""

from game.sim.pilots.context import Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import tactics
from game.sim.points import distance
from game.sim.words import say

ARRIVED = 150.0
ENGAGE, LEASH = 750.0, 1000.0  # both measured from the place


def decide(context: Context) -> Decision:
    me, place = context.me, context.route[0]
    gap = distance(me.at, place)
    holding = not context.more_orders and gap < LEASH
    if (holding or context.last.state == "repair") and (
        repair := tactics.repair_if_crippled(context)
    ):
        return repair
    if holding and me.strength and (enemy := tactics.quarry(context, place, ENGAGE, LEASH)):
        return tactics.attack(context, enemy, say("Holding against {enemy}", enemy=enemy.name))
    if gap > ARRIVED:  # it stops for nothing, or an order could never pull it out of a fight
        moving = Decision("move", say("Moving, on orders"), place, hurry=True)
        return tactics.covering_fire(context, moving)
    return Decision(
        "hold",
        say("Holding here, on orders"),
        place,
        done=context.more_orders,
        rest=0.0 if context.more_orders else 2.0,
    )
