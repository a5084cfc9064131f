from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Victory(StrEnum):
    CAPITAL = "capital"
    ANNIHILATION = "annihilation"
    ENDURANCE = "endurance"  # the second contender never runs out of ships
    DOMINATION = "domination"
    WONDER = "wonder"
    SCORE = "score"


@dataclass(slots=True)
class Outcome:
    contenders: tuple[int, ...] = ()  # the factions that began with a chance to win
    victory: Victory = Victory.CAPITAL  # how it was won or, until then, the scenario's main way
    winner: int | None = None
    over: bool = False  # also when the player's empire has fallen, with no winner yet
    lit_at: dict[int, int] = field(default_factory=dict)  # by faction, the tick of its whole Beacon


class Census(NamedTuple):
    systems: int
    population: int
    fleet: int  # strength
    techs: int
    score: int


class History(dict[int, list[Census]]):
    """By faction, at even intervals."""
