"""Reads the data files, and lays each mod's over them in turn."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.content.art import Artwork, check_drawings, drawings_of, lend_art, stock_art
from game.content.checks import check
from game.content.definitions import KINDS, Content
from game.content.files import File
from game.content.mods import Mod, find_mods
from game.content.places import Places
from game.content.schema import ContentError, MissingKeyError, convert, expect, nearest
from game.paths import ASSETS

STOCK_DATA = ASSETS / "data"
ID = re.compile(r"\w[\w-]{0,39}")


class Library(NamedTuple):
    content: Content
    art: Artwork
    mods: Sequence[Mod]
    places: Places


@cache
def stock_content() -> Content:
    return load_content(STOCK_DATA)


def load_content(folder: Path, mods: Sequence[Path] = ()) -> Content:
    return load_library(folder, mods).content


def load_library(folder: Path, mod_folders: Sequence[Path] = ()) -> Library:
    """All is checked after each mod, so a fault always belongs to the one just read."""
    mods, drafts, drawings = find_mods(mod_folders), _Drafts(), dict(stock_art())
    for mod in (_base(folder), *mods):
        for kind in KINDS:
            if file := mod.files.get(f"{kind}.toml"):
                drafts.read(kind, file, needed=not mod.name)
        content = Content(**drafts.definitions)
        drawings |= drawings_of(mod)
        art = lend_art(content, drawings, drafts.places)
        check(content, drafts.places)
        check_drawings(mod, content)
    return Library(content, art, mods, drafts.places)


def _base(folder: Path) -> Mod:
    if not folder.is_dir():
        raise ContentError(f"{folder}: there is no such folder")
    files = {f"{kind}.toml": File(folder / f"{kind}.toml", f"{kind}.toml") for kind in KINDS}
    for file in files.values():
        if not file.path.exists():
            raise file.fault(f"is not in {folder}; if that is a mod, give it with --mod")
    return Mod("", files)


class _Drafts:
    def __init__(self) -> None:
        self.definitions: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        self.places = Places()
        self._tables: dict[tuple[str, str], dict[str, Any]] = {}

    def read(self, kind: str, file: File, *, needed: bool) -> None:
        tables, known, most = file.tables(), self.definitions[kind], KINDS[kind].most
        if needed and not tables:
            raise file.fault("defines nothing")
        if (count := len(known | tables)) > most:
            raise file.fault(f"makes {count:,} {kind} in all, and the limit is {most}")
        for name, changes in tables.items():
            if not ID.fullmatch(name):
                raise file.fault(f"{name[:50]!r}: an id is 1 to 40 letters, digits, _ or -")
            where = f"{file.label}: {name}"
            if "id" in expect(dict, changes, where):
                raise ContentError(f"{where}.id: leave it out; the id is the name in brackets")
            table = _merged(self._tables.get((kind, name), {"id": name}), changes)
            try:
                known[name] = convert(KINDS[kind].definition, table, where)
            except MissingKeyError as error:
                if needed or name in known:
                    raise
                hint = f"{name!r} is a new id, and the nearest old one is {nearest(name, known)!r}"
                raise ContentError(f"{error}; {hint}") from error
            self._tables[kind, name] = table
            self.places.note((kind, name), file.label)


def _merged(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge key by key, `false` takes a key away, and all else is replaced whole."""
    merged = dict(old)
    for key, value in changes.items():
        if value is False and key in old:
            del merged[key]
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            merged[key] = _merged(old[key], value)
        else:
            merged[key] = value
    return merged
