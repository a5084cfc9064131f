"""Station defence: guards a perimeter and is not lured beyond it, or mans a station's guns."""

from game.sim.pilots.context import Context
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import tactics
from game.sim.words import say

PERIMETER, LEASH = 900.0, 1150.0  # both measured from the station
BEAT = 210.0  # how far outside the station a guard circles


def decide(context: Context) -> Decision:
    if not context.mobile:
        return _man_the_guns(context)
    if repair := tactics.repair_if_crippled(context):
        return repair
    station = context.anchor or tactics.haven(context) or context.me
    intruder = tactics.quarry(context, station.at, PERIMETER, LEASH)
    if not intruder and context.enemy:
        intruder = next(iter(context.intel.enemies_near(station.at, PERIMETER)), None)
    if intruder:
        reason = say(
            "Driving {enemy} away from {station}", enemy=intruder.name, station=station.name
        )
        return tactics.attack(context, intruder, reason)
    reason = say("Guarding {station}", station=station.name)
    return Decision(
        "guard", reason, station.at, standoff=station.radius + BEAT, orbit=0.4, hurry=True, rest=2.0
    )


def _man_the_guns(context: Context) -> Decision:
    if context.me.disabled:
        return Decision("disabled", say("Disabled: its guns and its industry are silent"), rest=2.0)
    if enemy := tactics.quarry(context, context.me.at, PERIMETER, context.reach):
        return tactics.attack(context, enemy, say("Firing on {enemy}", enemy=enemy.name))
    return Decision("watch", say("On watch: no enemy in range"), rest=tactics.LOITERING)
