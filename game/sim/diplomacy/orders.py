import math
from typing import NamedTuple

from game.ecs import World
from game.sim.clock import TICKS_A_SECOND, now, ticks
from game.sim.diplomacy.components import Memory, Offer, Standing, Standings
from game.sim.diplomacy.events import OfferDeclined, OfferMade, Surrendered
from game.sim.diplomacy.rules import change_treaty, introduce, remember
from game.sim.factions import Relations, Treaty
from game.sim.finance.rules import Cause, book, require_credits
from game.sim.refusals import Deed, RefusedError
from game.sim.words import say

ASKING_AGAIN = ticks(30)
CREDITS_A_POINT = 100


class DeclareWar(NamedTuple):
    """The other's allies join it."""

    other: int


class Propose(NamedTuple):
    other: int
    treaty: Treaty | None  # None demands their surrender


class Answer(NamedTuple):
    other: int
    accept: bool


class Gift(NamedTuple):
    other: int
    credits: int


class Surrender(NamedTuple):
    """All that the empire has goes to the other."""

    other: int


def declare_war(world: World, faction: int, order: DeclareWar) -> Deed:
    relations, standing = world.resource(Relations), _standing(world, faction, order.other)
    if relations.at_war(faction, order.other):
        raise RefusedError(say("You are at war already"))
    if seconds := _seconds_until(world, standing.truce_until):
        raise RefusedError(say("The truce holds for {seconds} more seconds", seconds=seconds))

    def deed() -> None:
        faithless = relations.may_trade(faction, order.other)
        change_treaty(world, faction, order.other, Treaty.WAR)
        remember(world, order.other, faction, Memory.DECLARED_WAR, -25)
        for third in (side for side in relations.empires if side != faction):
            if faithless:
                remember(world, third, faction, Memory.BROKE_A_PACT, -12)
            bound = relations.treaties[third, order.other] == Treaty.ALLIANCE
            if bound and not relations.at_war(third, faction):
                introduce(world, third, faction)
                change_treaty(world, third, faction, Treaty.WAR)

    return deed


def propose(world: World, faction: int, order: Propose) -> Deed:
    standing = _standing(world, faction, order.other)
    present = world.resource(Relations).treaties[faction, order.other]
    if order.treaty is None and present != Treaty.WAR:
        raise RefusedError(say("Only an enemy can be told to surrender"))
    if order.treaty is not None and not order.treaty == present + 1 <= Treaty.ALLIANCE:
        raise RefusedError(say("Treaties go a step at a time: peace, trade pact, alliance"))
    if seconds := _seconds_until(world, standing.asked_at + ASKING_AGAIN):
        raise RefusedError(say("Ask again in {seconds} seconds", seconds=seconds))

    def deed() -> None:
        standing.asked_at = now(world)
        world.resource(Standings)[order.other, faction].offer = Offer(order.treaty, now(world))
        world.events.publish(OfferMade(faction, order.other, order.treaty))

    return deed


def answer(world: World, faction: int, order: Answer) -> Deed:
    standing = _standing(world, faction, order.other)
    if not (offer := standing.offer):
        raise RefusedError(say("They have made no offer"))

    def deed() -> None:
        standing.offer = None
        if not order.accept:
            world.events.publish(OfferDeclined(order.other, faction))
        elif offer.treaty is None:
            world.events.publish(Surrendered(faction, order.other))
        else:
            change_treaty(world, order.other, faction, Treaty(offer.treaty))

    return deed


def gift(world: World, faction: int, order: Gift) -> Deed:
    _standing(world, faction, order.other)
    if not order.credits > 0:
        raise RefusedError(say("A gift must be of some credits"))
    require_credits(world, faction, order.credits)

    def deed() -> None:
        book(world, faction, Cause.GIFTS, -order.credits)
        book(world, order.other, Cause.GIFTS, order.credits)
        remember(world, order.other, faction, Memory.GIFTS, order.credits / CREDITS_A_POINT)

    return deed


def surrender(world: World, faction: int, order: Surrender) -> Deed:
    _standing(world, faction, order.other)
    if not world.resource(Relations).at_war(faction, order.other):
        raise RefusedError(say("You can surrender only to an enemy"))
    return lambda: world.events.publish(Surrendered(faction, order.other))


def _standing(world: World, faction: int, other: int) -> Standing:
    if not (standing := world.resource(Standings).get((faction, other))):
        raise RefusedError(say("You know of no such empire"))
    return standing


def _seconds_until(world: World, tick: int) -> int:
    return max(math.ceil((tick - now(world)) / TICKS_A_SECOND), 0)
