"""Combat patrol: follows a route, engages what it can beat, and retreats to repair."""

from game.sim.pilots.context import Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import tactics
from game.sim.points import distance
from game.sim.words import say

ENGAGE, GIVE_UP = 1000.0, 1400.0
BOLD, STUBBORN = 1.1, 1.6  # the worst odds at which it starts a fight, and at which it stays in one
ARRIVED = 250.0


def decide(context: Context) -> Decision:
    if repair := tactics.repair_if_crippled(context):
        return repair
    if enemy := tactics.quarry(context, context.me.at, ENGAGE, GIVE_UP):
        nerve = STUBBORN if context.last.state in ("attack", "break") else BOLD
        port = (
            None
            if context.their_strength <= context.our_strength * nerve
            else tactics.haven(context)
        )
        if port and not tactics.is_alongside(context, port):
            reason = say(
                "Outgunned by {enemy}: falling back to {port}", enemy=enemy.name, port=port.name
            )
            return tactics.covering_fire(context, tactics.alongside(port, "fall back", reason))
        return tactics.attack(context, enemy, say("Engaging {enemy}", enemy=enemy.name))
    if not context.route:
        return Decision("hold", say("Holding here: no route has been set"))
    leg = context.last.note % len(context.route)
    if distance(context.me.at, context.route[leg]) < ARRIVED:
        leg = (leg + 1) % len(context.route)
    reason = say("Patrolling: waypoint {leg} of {legs}", leg=leg + 1, legs=len(context.route))
    return Decision("patrol", reason, context.route[leg], note=leg)
