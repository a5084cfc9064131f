"""What a save says about itself, ahead of its bulk, so that a list of saves is quick to read."""

import time
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from game.match.origin import Origin

if TYPE_CHECKING:
    from game.match.match import Match

LONGEST_NAME, LONGEST_TRACEBACK = 40, 4000


class Occasion(Enum):
    NAMED = auto()
    AUTOSAVE = auto()
    FINISHED = auto()
    CRASH = auto()


@dataclass(frozen=True, slots=True)
class Card:
    occasion: Occasion
    name: str
    saved_at: int  # milliseconds since 1970
    origin: Origin
    mods: tuple[str, ...]
    tick: int  # where its orders end; after a crash, its state may be from before that
    follows: tuple[str, ...] = ()  # the keys of the autosaves that led to it, newest first
    traceback: str = ""


def card_for(match: "Match", occasion: Occasion, name: str = "") -> Card:
    return Card(
        occasion, name[:LONGEST_NAME], time_now(), match.origin, match.rules.mods, match.tick
    )


def time_now() -> int:
    return time.time_ns() // 1_000_000
