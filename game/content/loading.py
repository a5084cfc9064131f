"""Reads the data files."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from game.content.checks import check
from game.content.definitions import Banner, Content, Design, Good, Hull, Module, PlanetKind, Tech
from game.content.schema import ContentError, convert, expect
from game.paths import ASSETS

Definition = TypeVar("Definition")


@cache
def stock_content() -> Content:
    return load_content(ASSETS / "data")


def load_content(folder: Path) -> Content:
    if not folder.is_dir():
        raise ContentError(f"{folder}: there is no such folder")
    content = Content(
        goods=_read(folder / "goods.toml", Good),
        hulls=_read(folder / "hulls.toml", Hull),
        modules=_read(folder / "modules.toml", Module),
        designs=_read(folder / "designs.toml", Design),
        factions=_read(folder / "factions.toml", Banner),
        techs=_read(folder / "techs.toml", Tech),
        planets=_read(folder / "planets.toml", PlanetKind),
    )
    check(content)
    return content


def _read(path: Path, kind: type[Definition]) -> Mapping[str, Definition]:
    try:
        tables = tomllib.loads(normalize("NFC", path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError as error:
        raise ContentError(f"{path.name}: is not UTF-8; save it with that encoding") from error
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise ContentError(f"{path.name}: {error}") from error
    if not tables:
        raise ContentError(f"{path.name}: defines nothing")
    places = {key: f"{path.name}: {key}" for key in tables}
    return {
        key: convert(kind, {**expect(dict, tables[key], where), "id": key}, where)
        for key, where in places.items()
    }
