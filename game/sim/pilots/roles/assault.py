"""Assault: attacks one target, and looks for it where it was when ordered if it slips away."""

from game.sim.pilots.context import Contact, Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import tactics
from game.sim.points import distance
from game.sim.words import say

SEARCHED, SELF_DEFENCE = 300.0, 650.0


def decide(context: Context) -> Decision:
    if repair := tactics.repair_if_crippled(context):
        return repair
    if defender := _defender(context):
        return tactics.attack(context, defender, say("Fighting off {enemy}", enemy=defender.name))
    if target := context.anchor:
        reason = say("Attacking {enemy}, on your orders", enemy=target.name)
        return tactics.attack(context, target, reason)
    last_seen = context.route[0]
    if distance(context.me.at, last_seen) < SEARCHED:
        return Decision("search", say("The target has got away"), done=True)
    searching = Decision("search", say("Looking for the target"), last_seen, hurry=True)
    return tactics.covering_fire(context, searching)


def _defender(context: Context) -> Contact | None:
    """Whoever else it is already fighting, or else a ship close by that is shooting at it."""
    attacker = (
        context.enemy if context.enemy and context.enemy.entity == context.me.attacker else None
    )
    for enemy in (context.target, attacker):
        if enemy and enemy != context.anchor and distance(context.me.at, enemy.at) < SELF_DEFENCE:
            return enemy
    return None
