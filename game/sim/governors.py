"""Which parts of each empire the computer runs. For a computer empire, that is all of them."""

from enum import StrEnum
from typing import NamedTuple

from game.ecs import World
from game.sim.refusals import Deed, RefusedError
from game.sim.words import say


class Duty(StrEnum):
    EXPANSION = "expansion"
    CONSTRUCTION = "construction"
    MINING = "mining"
    HAULAGE = "haulage"
    RESEARCH = "research"
    DEFENCE = "defence"
    DIPLOMACY = "diplomacy"


class Governors(dict[int, dict[Duty, bool]]):
    """By faction."""


class Delegate(NamedTuple):
    duty: Duty
    to_a_governor: bool


def delegate(world: World, faction: int, order: Delegate) -> Deed:
    duties = world.resource(Governors)[faction]
    if order.duty not in duties:
        raise RefusedError(say("There is no such duty"))
    return lambda: duties.update({Duty(order.duty): bool(order.to_a_governor)})
