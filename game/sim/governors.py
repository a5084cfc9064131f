"""Which parts of each empire the computer runs. For a computer empire, that is all of them."""

from enum import StrEnum
from typing import NamedTuple

from game.ecs import World
from game.sim.finance.components import Treasuries
from game.sim.refusals import Deed, RefusedError
from game.sim.words import say

MOST_SET_ASIDE = 1_000_000  # credits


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


class SetAside(NamedTuple):
    """Governors spend only what the treasury holds beyond this."""

    credits: int


def delegate(world: World, faction: int, order: Delegate) -> Deed:
    duties = world.resource(Governors)[faction]
    if order.duty not in duties:
        raise RefusedError(say("There is no such duty"))
    return lambda: duties.update({Duty(order.duty): bool(order.to_a_governor)})


def set_aside(world: World, faction: int, order: SetAside) -> Deed:
    if not 0 <= order.credits <= MOST_SET_ASIDE:
        raise RefusedError(say("That sum cannot be set aside"))

    def deed() -> None:
        world.resource(Treasuries)[faction].set_aside = order.credits

    return deed
