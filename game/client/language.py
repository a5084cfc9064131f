"""Chooses the language, and reads its catalogue from assets/strings."""

from functools import cache
from pathlib import Path
from typing import Any

from game.content.files import File
from game.content.phrasebook import Phrasebook
from game.paths import ASSETS
from game.sim.words import speak

STRINGS = ASSETS / "strings"
LANGUAGES = {"en": "English", "fr": "Français"}  # each as its own speakers name it
GRAMMAR, NAMES, PLACES = "grammar", "names", "places"  # every other file holds phrases


def set_language(code: str) -> None:
    """Takes effect from the next word drawn."""
    speak(phrasebook_of(code))


@cache
def phrasebook_of(code: str) -> Phrasebook:
    if code not in LANGUAGES:
        raise ValueError(f"there is no language {code!r}; choose from {', '.join(LANGUAGES)}")
    if code == "en":
        return Phrasebook()
    files = read_catalogue(STRINGS / code)
    grammar, names, places = (files.pop(name) for name in (GRAMMAR, NAMES, PLACES))
    phrases = {english: ours for file in files.values() for english, ours in file.items()}
    return Phrasebook(code, phrases, names, places, **grammar)


def read_catalogue(folder: Path) -> dict[str, dict[str, Any]]:
    paths = sorted(folder.glob("*.toml"))
    return {path.stem: File(path, f"strings/{folder.name}/{path.name}").tables() for path in paths}
