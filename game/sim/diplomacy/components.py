from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.sim.clock import LONG_AGO
from game.sim.factions import Treaty


class Memory(StrEnum):
    DECLARED_WAR = "You declared war on us"
    BROKE_A_PACT = "You broke a pact"
    TOOK_SYSTEMS = "You took our systems"
    GIFTS = "Your gifts"
    TRADE = "Our trade"


class Offer(NamedTuple):
    treaty: Treaty | None  # None is a demand for surrender
    made_at: int  # tick


@dataclass(slots=True)
class Standing:
    """One empire's record of another that it has met."""

    since: int  # the tick at which their treaty last changed, or they met
    truce_until: int = 0
    memories: dict[Memory, float] = field(default_factory=dict)  # each fades
    offer: Offer | None = None  # from the other, awaiting an answer
    asked_at: int = LONG_AGO


class Standings(dict[tuple[int, int], Standing]):
    """By (who keeps it, whom it is about)."""
