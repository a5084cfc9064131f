"""Protect: keeps formation on a ward, intercepts its attackers, and comes back."""

from game.sim.pilots.context import Contact, Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import tactics
from game.sim.points import distance
from game.sim.words import say

ENGAGE, LEASH = 700.0, 1000.0  # both measured from the ward
CLOSE_ESCORT = 200.0


def decide(context: Context) -> Decision:
    if repair := tactics.repair_if_crippled(context):
        return repair
    if not (ward := context.anchor):
        return _without_a_ward(context)
    spread = max(distance(context.post) - CLOSE_ESCORT, 0)  # a large fleet guards more space
    near_the_ward = tactics.quarry(context, ward.at, ENGAGE + spread, LEASH + spread)
    if enemy := _attacker_of(context, ward) or near_the_ward:
        reason = say("Keeping {enemy} off {ward}", enemy=enemy.name, ward=ward.name)
        return tactics.attack(context, enemy, reason)
    reason = say("Escorting {ward}", ward=ward.name)
    escorting = Decision("escort", reason, context.post, ward.entity, hurry=True, rest=2.0)
    return tactics.covering_fire(context, escorting)


def _attacker_of(context: Context, ward: Contact) -> Contact | None:
    if not ward.attacker or (context.target and context.target.attacker == context.me.entity):
        return None  # it finishes a fight that it is already winning
    known = [
        each for each in (context.target, context.enemy) if each and each.entity == ward.attacker
    ]
    if known:  # as it mostly is, which saves a look-up
        return known[0] if distance(ward.at, known[0].at) < LEASH else None
    nearby = context.intel.enemies_near(ward.at, LEASH)
    return next((enemy for enemy in nearby if enemy.entity == ward.attacker), None)


def _without_a_ward(context: Context) -> Decision:
    if enemy := tactics.quarry(context, context.me.at, ENGAGE, LEASH):
        return tactics.attack(context, enemy, say("Ward lost: fighting {enemy}", enemy=enemy.name))
    if port := tactics.haven(context):
        reason = say("Ward lost: waiting at {port} for another", port=port.name)
        return tactics.alongside(port, "wait", reason)
    return Decision("wait", say("Ward lost, and no port to return to"))
