"""One useful thing to do next."""

from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.advice.duties import next_duty
from game.client.desks.advice.emergencies import emergencies
from game.client.desks.advice.goals import next_goal
from game.ecs import World

__all__ = ["Advice", "advise"]


def advise(world: World, faction: int) -> Advice:
    view = Counsel(world, faction)
    return next(emergencies(view), None) or next_duty(view) or next_goal(view)
