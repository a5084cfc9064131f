"""Assault: attacks one target, boards it if it is a station that yields, or looks for it."""

from game.sim.pilots.context import Contact, Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import tactics
from game.sim.points import distance
from game.sim.words import say

SEARCHED, SELF_DEFENCE = 300.0, 650.0
BOARDING_DISTANCE = 220.0


def decide(context: Context) -> Decision:
    if repair := tactics.repair_if_crippled(context):
        return repair
    if context.their_strength > context.our_strength * tactics.manner(context).worst_odds:
        return Decision("withdraw", say("Outgunned: breaking off the attack"), done=True)
    if defender := _defender(context):
        return tactics.attack(context, defender, say("Fighting off {enemy}", enemy=defender.name))
    if target := context.anchor:
        return _board(context, target) if target.disabled else _strike(context, target)
    last_seen = context.route[0]
    if distance(context.me.at, last_seen) < SEARCHED:
        return Decision("search", say("The target has got away"), done=True)
    searching = Decision("search", say("Closing in on the target"), last_seen, hurry=True)
    return tactics.covering_fire(context, searching)


def _strike(context: Context, target: Contact) -> Decision:
    return tactics.attack(context, target, say("Attacking {enemy}, on orders", enemy=target.name))


def _board(context: Context, station: Contact) -> Decision:
    if enemy := tactics.quarry(context, station.at, SELF_DEFENCE * 1.3, SELF_DEFENCE * 1.6):
        return tactics.attack(context, enemy, say("Clearing away {enemy}", enemy=enemy.name))
    reason = say("Besieging {station}", station=station.name)
    standoff = station.radius + BOARDING_DISTANCE
    return Decision("board", reason, station.at, standoff=standoff, orbit=0.2, hurry=True)


def _defender(context: Context) -> Contact | None:
    """Whoever else it is already fighting, or else a ship close by that is shooting at it."""
    attacker = (
        context.enemy if context.enemy and context.enemy.entity == context.me.attacker else None
    )
    for enemy in (context.target, attacker):
        if enemy and enemy != context.anchor and distance(context.me.at, enemy.at) < SELF_DEFENCE:
            return enemy
    return None
