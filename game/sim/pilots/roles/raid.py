"""Raid: hunts one ship while it is in sight, and otherwise presses on to the end of its route."""

from game.sim.pilots.context import Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import tactics
from game.sim.points import distance
from game.sim.words import say

IN_THE_WAY, GIVE_UP = 600.0, 900.0
ARRIVED = 400.0


def decide(context: Context) -> Decision:
    me, hunted = context.me, context.anchor
    in_the_way = tactics.quarry(context, me.at, IN_THE_WAY, GIVE_UP)
    if hunted and (not in_the_way or distance(me.at, hunted.at) < GIVE_UP):
        return tactics.attack(context, hunted, say("Hunting {ship}", ship=hunted.name))
    last_leg = len(context.route) - 1
    leg = min(context.last.note, last_leg)
    arrived = leg < 0 or distance(me.at, context.route[leg]) < ARRIVED
    if enemy := in_the_way or (context.enemy if arrived else None):
        return tactics.attack(context, enemy, say("Attacking {enemy}", enemy=enemy.name))
    if arrived and leg == last_leg:
        return Decision("hold", say("Nothing here is left to attack"), note=max(leg, 0))
    leg += arrived
    return Decision("advance", say("Closing in to raid"), context.route[leg], hurry=True, note=leg)
