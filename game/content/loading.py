"""Reads the data files and checks that they agree with each other."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from game.content.definitions import Banner, Content, Design, Good, Hull, Module
from game.content.schema import ContentError, convert, expect, require_known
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
    )
    _check(content)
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


def _check(content: Content) -> None:
    for hull in content.hulls.values():
        if not (ASSETS / f"art/hulls/{hull.id}.svg").is_file():
            raise ContentError(f"hulls.toml: {hull.id}: needs art at art/hulls/{hull.id}.svg")
        if hull.thrust and not 0 < hull.top_speed <= hull.cruise_speed:
            raise ContentError(f"hulls.toml: {hull.id}: needs 0 < top_speed <= cruise_speed")
    for module in content.modules.values():
        for recipe in module.recipes:
            for good in (*recipe.takes, *recipe.makes):
                require_known(good, content.goods, f"modules.toml: {module.id}.recipes")
    for design in content.designs.values():
        where = f"designs.toml: {design.id}"
        require_known(design.hull, content.hulls, f"{where}.hull")
        for fitted in design.modules:
            require_known(fitted, content.modules, f"{where}.modules")
        if len(design.modules) > (slots := content.hulls[design.hull].slots):
            raise ContentError(f"{where}: has {len(design.modules)} modules for {slots} slots")
    for faction in content.factions.values():
        if not faction.ship_names:
            raise ContentError(f"factions.toml: {faction.id}.ship_names: needs at least one")
