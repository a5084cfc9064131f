"""What a player may choose before a match, by page parameter or by flag."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.match.rulebook import rulebook

MAX_SEED = 2**32 - 1
SIDE_VIEWS = ("expedition", "debris")  # scenarios that are no match
GUIDED = "guided"
CONQUESTS = ("conquest", GUIDED)  # the whole game, from its start
CHOICES = {
    "scenario": ("conquest", "skirmish", "battle", "midgame", "huge", GUIDED, "waves", *SIDE_VIEWS),
    "size": ("small", "standard", "huge"),
    "faction": ("compact", "concord", "dominion", "synod"),  # and those that mods add
    "rivals": ("1", "2", "3"),
    "difficulty": ("easy", "normal", "hard"),
    "lang": ("en", "fr"),
}
MOST_EMPIRES = 4


class OptionError(ValueError):
    """A bad page parameter or flag. The message is one line, fit to show a player."""


@dataclass(frozen=True, slots=True)
class LineUp:
    faction: str = "compact"
    rivals: int = 3
    difficulty: tuple[str, ...] = ("normal",)  # for each empire; the last serves for the rest


@dataclass(frozen=True, slots=True)
class Options:
    scenario: str | None = None  # None opens the title screen
    seed: int | None = None  # None picks a new one for each match
    size: str = "standard"
    lang: str | None = None  # None: not chosen
    line_up: LineUp = field(default_factory=LineUp)
    mods: tuple[Path, ...] = ()


def parse_options(given: Mapping[str, str | None], mods: Sequence[Path] = ()) -> Options:
    """Unknown names are ignored, because hosts add parameters of their own to the address."""
    tidied = {name: (given.get(name) or "").strip() for name in ("seed", *CHOICES)}
    usual, levels = Options(), tidied["difficulty"].split(",", MOST_EMPIRES - 1)
    empires = [banner.id for banner in rulebook(tuple(mods)).content.empires]
    choices = {**CHOICES, "faction": empires}

    def chosen(name: str, otherwise: str) -> str:
        return _choice(name, tidied[name], choices[name]) if tidied[name] else otherwise

    return Options(
        chosen("scenario", "") or None,
        parse_seed(tidied["seed"]) if tidied["seed"] else None,
        chosen("size", usual.size),
        chosen("lang", "") or None,
        LineUp(
            chosen("faction", usual.line_up.faction),
            int(chosen("rivals", str(usual.line_up.rivals))),
            tuple(_choice("difficulty", level.strip(), CHOICES["difficulty"]) for level in levels)
            if tidied["difficulty"]
            else usual.line_up.difficulty,
        ),
        tuple(mods),
    )


def parse_seed(text: str) -> int:
    if not (text.isdecimal() and len(text) <= len(str(MAX_SEED)) and int(text) <= MAX_SEED):
        raise OptionError(f"seed must be a whole number from 0 to {MAX_SEED}, not {text[:40]!r}")
    return int(text)


def _choice(name: str, text: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if choice.lower() == text.lower():
            return choice
    raise OptionError(f"{name} must be one of {', '.join(choices)}, not {text[:40]!r}")
