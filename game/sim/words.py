"""Sentences for the player, written in English and shown in the player's language.

The simulation only ever calls `say` and `term`, so its state is the same in every language.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from game.content.phrasebook import Phrasebook

_phrasebook = Phrasebook()


class Words(NamedTuple):
    """A template and its values, kept apart: most are never read, and names must stay text."""

    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return _phrasebook.phrase(self.template, self.values)

    def given(self, **values: object) -> "Words":
        """With values that were not known when it was written."""
        return Words(self.template, {**self.values, **values})


def say(template: str, /, **values: object) -> Words:
    return Words(template, values)


def tr(template: str, /, **values: object) -> str:
    """For words that are shown at once. What is kept for later is made with `say`."""
    return _phrasebook.phrase(template, values)


def term(name: str) -> Words:
    """A name from the data files, to be kept. Never a player's own text."""
    return say("{term}", term=name)


def named(name: str) -> str:
    """A name from the data files, or an enum's value, to be shown at once."""
    return _phrasebook.name(name)


def place_name(name: str) -> str:
    """Of a station, a belt, a find or a fleet. A star's or a ship's comes back as it is."""
    return _phrasebook.place(name)


def numeral(number: float, spec: str = ",.0f") -> str:
    return _phrasebook.figure(number, spec)


def language() -> str:
    """Whatever keeps translated text must drop it when this changes."""
    return _phrasebook.code


def speak(phrasebook: Phrasebook) -> None:
    global _phrasebook
    _phrasebook = phrasebook


@dataclass(slots=True)
class Sum:
    """A figure that can list its causes."""

    items: list[tuple[Words, float]] = field(default_factory=list)

    @property
    def total(self) -> float:
        return math.fsum(amount for _, amount in self.items)

    def plus(self, cause: Words, amount: float) -> Self:
        """What would be shown as nothing is left out."""
        if abs(amount) >= 0.5:
            self.items.append((cause, amount))
        return self
