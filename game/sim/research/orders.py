from typing import NamedTuple

from game.content.definitions import Content
from game.ecs import World
from game.sim.refusals import Deed, RefusedError
from game.sim.research.components import Sciences
from game.sim.research.rules import way_to
from game.sim.words import say


class Study(NamedTuple):
    """Whatever the technology needs is studied first."""

    tech: str
    queued: bool = False


def study(world: World, faction: int, order: Study) -> Deed:
    content, science = world.resource(Content), world.resource(Sciences)[faction]
    if order.tech not in content.techs:
        raise RefusedError(say("There is no such technology"))
    if not (steps := way_to(content, science.known, order.tech)):
        raise RefusedError(say("You know {tech} already", tech=content.techs[order.tech].name))

    def deed() -> None:
        science.plan = list(dict.fromkeys((science.plan if order.queued else []) + steps))

    return deed
