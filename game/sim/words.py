"""Sentences that the simulation has for the player."""

from collections.abc import Mapping
from typing import NamedTuple


class Words(NamedTuple):
    """A template and its values, kept apart: most are never read, and names must stay text."""

    template: str
    values: Mapping[str, object]

    def __str__(self) -> str:
        return self.template.format_map(self.values)


def say(template: str, /, **values: object) -> Words:
    return Words(template, values)
