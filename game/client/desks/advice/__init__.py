"""One useful thing to do next."""

from collections.abc import Collection
from itertools import chain

from game.client.desks.advice.counsel import Advice, Counsel
from game.client.desks.advice.duties import delegation, duties
from game.client.desks.advice.emergencies import emergencies
from game.client.desks.advice.goals import next_goal
from game.ecs import World

__all__ = ["Advice", "advise"]

NEGLECT = 2  # chores passed over, before governors are suggested


def advise(world: World, faction: int, passed_over: Collection[Advice] = ()) -> Advice:
    """Only a duty can be passed over: emergencies and goals stand until they are met."""
    view = Counsel(world, faction)
    relief = delegation(view) if len(passed_over) >= NEGLECT else ()
    chores = (advice for advice in chain(relief, duties(view)) if advice not in passed_over)
    return next(emergencies(view), None) or next(chores, None) or next_goal(view)
