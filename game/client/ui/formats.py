"""Numbers as the player reads them."""

from collections.abc import Mapping

from game.content.definitions import Content
from game.sim.clock import TICKS_A_SECOND
from game.sim.ships.rules import Bill


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(max(ticks, 0) // TICKS_A_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def manifest(content: Content, goods: Mapping[str, int]) -> str:
    return ", ".join(f"{units} {content.goods[good].name}" for good, units in goods.items())


def cost(content: Content, bill: Bill) -> str:
    return f"{bill.price:,} cr, {manifest(content, bill.goods)}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def count_of(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
