"""What the codex is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.definitions import Colour
from game.sim.words import say

CHAPTERS = {
    "hulls": say("Hulls"),
    "modules": say("Modules"),
    "designs": say("Designs"),
    "goods": say("Goods"),
    "techs": say("Technologies"),
    "factions": say("Factions"),
    "planets": say("Planets"),
    "roles": say("Roles"),
}
Fact = tuple[str, str]  # what is measured, and its figure


class Topic(NamedTuple):
    chapter: str
    id: str


class Picture(NamedTuple):
    drawing: str
    paint: Colour
    is_a_planet: bool = False  # which is painted, and has no sprite


class Entry(NamedTuple):
    title: str
    picture: Picture
    summary: str = ""
    facts: Sequence[Fact] = ()


class Link(NamedTuple):
    to: Topic
    how: str  # the two are related
