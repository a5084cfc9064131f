"""The whole codex, in the language in use."""

from collections.abc import Callable
from typing import Any

from game.client.codex import hardware, lore
from game.client.codex.entry import Entry, Topic
from game.client.codex.links import links_of
from game.content.definitions import Content
from game.match.rulebook import Rulebook
from game.sim.words import language

WRITERS: dict[str, Callable[[Content, Any], Entry]] = {  # by the field of `Content`
    "hulls": hardware.hull_entry,
    "modules": hardware.module_entry,
    "designs": hardware.design_entry,
    "goods": lore.good_entry,
    "techs": lore.tech_entry,
    "factions": lore.faction_entry,
    "planets": lore.planet_entry,
}


class Book:
    def __init__(self, rules: Rulebook) -> None:
        content, self.language = rules.content, language()
        self.entries = {
            Topic(chapter, key): write(content, definition)
            for chapter, write in WRITERS.items()
            for key, definition in getattr(content, chapter).items()
        }
        self.entries |= {
            Topic("roles", role): lore.role_entry(content, role) for role in rules.roles
        }
        self.links = links_of(content)

    def topics_in(self, chapter: str) -> list[Topic]:
        return [topic for topic in self.entries if topic.chapter == chapter]
