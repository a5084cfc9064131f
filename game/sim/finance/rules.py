from enum import StrEnum

from game.ecs import World
from game.sim.finance.components import Treasuries, Treasury
from game.sim.refusals import RefusedError
from game.sim.words import say

PAYDAY_SECONDS, PAYDAYS_KEPT = 10, 12


class Cause(StrEnum):
    """Every source and sink of credits. Ports trade with a purse of their own."""

    FOUNDING = "founding grant"
    TAX = "tax"
    SALES = "sales"
    PURCHASES = "purchases"
    TARIFFS = "tariffs"
    CONTRACTS = "contracts"
    SALVAGE = "salvage"
    UPKEEP = "upkeep"
    CONSTRUCTION = "construction"
    GIFTS = "gifts"  # between empires, so they add up to nothing


def book(world: World, faction: int, cause: Cause, credits: int) -> None:
    if credits:
        treasury = world.resource(Treasuries)[faction]
        treasury.credits += credits
        treasury.flows[cause.value] = treasury.flows.get(cause, 0) + credits


def require_credits(world: World, faction: int, price: int) -> None:
    if (short := price - world.resource(Treasuries)[faction].credits) > 0:
        raise RefusedError(say("You need {short:,} more credits", short=short))


def a_minute(treasury: Treasury, *causes: Cause) -> int:
    """The mean over the last two minutes."""
    if len(treasury.paydays) < 2:
        return 0
    first, last = treasury.paydays[0], treasury.paydays[-1]
    change = sum(last.get(cause, 0) - first.get(cause, 0) for cause in causes)
    # Over at least a minute, or the first load bought would look like ruin.
    return round(change * 60 / max(PAYDAY_SECONDS * (len(treasury.paydays) - 1), 60))
