"""Sentences that the simulation has for the player."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self


class Words(NamedTuple):
    """A template and its values, kept apart: most are never read, and names must stay text."""

    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return self.template.format_map(self.values)


def say(template: str, /, **values: object) -> Words:
    return Words(template, values)


def tr(template: str, /, **values: object) -> str:
    """For words that are shown at once. What is kept for later is made with `say`."""
    return str(Words(template, values))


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
