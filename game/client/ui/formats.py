"""Numbers and names as the player reads them."""

from collections.abc import Mapping

from game.content.definitions import Content, Design
from game.sim.clock import TICKS_A_SECOND
from game.sim.construction.components import Commission, Fitting
from game.sim.construction.designs import title_of
from game.sim.ships.rules import Bill
from game.sim.words import Words, tr


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(max(ticks, 0) // TICKS_A_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def amount_of(units: float, good: str) -> str:
    """Takes the good's English name."""
    return tr("{units:.0f} {good}", units=units, good=good)


def manifest(content: Content, goods: Mapping[str, int]) -> str:
    return ", ".join(amount_of(units, content.goods[good].name) for good, units in goods.items())


def credits_of(amount: int) -> str:
    return tr("{credits:,} cr", credits=amount)


def cost(content: Content, bill: Bill) -> str:
    return f"{credits_of(bill.price)}, {manifest(content, bill.goods)}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def design_name(design: Design | Commission | Fitting) -> str:
    return str(title_of(design))


def short_name(faction: str) -> str:
    """Its last word, still in English."""
    return faction.rsplit(maxsplit=1)[-1]


def out_of(part: int, whole: int) -> str:
    return tr("{part} of {whole}", part=part, whole=whole)


def explained(subject: str, remark: Words | str) -> str:
    return tr("{subject}: {remark}", subject=subject, remark=remark)
