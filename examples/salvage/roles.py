from game.sim.pilots.context import Context, Roles
from game.sim.pilots.decision import Decision
from game.sim.pilots.roles import hauling, tactics
from game.sim.words import say

SEARCH = 3000.0  # how far it goes for a pod


def salvage(context: Context) -> Decision:
    if safety := tactics.flee_if_threatened(context):
        return safety
    if context.me.load < context.capacity and (pod := context.intel.nearest_pod(SEARCH)):
        reason = say("Salvaging: {load} aboard", load=context.me.load)
        return Decision("salvage", reason, follow=pod.entity)
    return hauling.haul(context) or tactics.wait_in_port(context, say("Waiting for a wreck"))


def register(roles: Roles) -> None:
    roles.register("salvager", salvage)
