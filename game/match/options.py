"""What a player may choose before a match, by page parameter or by flag."""

from collections.abc import Mapping
from dataclasses import dataclass

MAX_SEED = 2**32 - 1
CHOICES = {
    "scenario": ("skirmish", "battle"),
    "size": ("small", "standard", "huge"),
    "lang": ("en",),
}


class OptionError(ValueError):
    """A bad page parameter or flag. The message is one line, fit to show a player."""


@dataclass(frozen=True, slots=True)
class Options:
    scenario: str | None = None  # None opens the title screen
    seed: int | None = None  # None picks a new one for each match
    size: str = "standard"
    lang: str = "en"


def parse_options(given: Mapping[str, str | None]) -> Options:
    """Unknown names are ignored, because hosts add parameters of their own to the address."""
    tidied = {name: (given.get(name) or "").strip() for name in ("seed", *CHOICES)}
    typed = {name: text for name, text in tidied.items() if text}
    chosen = {name: _choice(name, typed[name]) for name in CHOICES if name in typed}
    return Options(seed=_seed(typed["seed"]) if "seed" in typed else None, **chosen)


def _choice(name: str, text: str) -> str:
    if text.lower() not in CHOICES[name]:
        raise OptionError(f"{name} must be one of {', '.join(CHOICES[name])}, not {text[:40]!r}")
    return text.lower()


def _seed(text: str) -> int:
    if not (text.isdecimal() and len(text) <= len(str(MAX_SEED)) and int(text) <= MAX_SEED):
        raise OptionError(f"seed must be a whole number from 0 to {MAX_SEED}, not {text[:40]!r}")
    return int(text)
