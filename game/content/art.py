"""Which SVG file each drawing comes from: the game's, a mod's, or one that is borrowed."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from pyexpat import ExpatError, ParserCreate

from game.content.definitions import Content
from game.content.files import File
from game.content.mods import Mod
from game.content.places import Entry, Places
from game.content.schema import ContentError, nearest
from game.paths import ASSETS

Artwork = Mapping[str, Path]  # by a name in lower case, such as "hulls/frigate"
SMALLEST_BOX, LARGEST_BOX = 1, 100_000
LENGTH = re.compile(r"\d{1,6}(\.\d+)?[a-z%]*")


@cache
def stock_art() -> Artwork:
    art = ASSETS / "art"
    return {path.relative_to(art).with_suffix("").as_posix(): path for path in art.rglob("*.svg")}


def drawings_of(mod: Mod) -> Artwork:
    return {name: file.path for name, file in _svg_files(mod)}


def lend_art(content: Content, drawings: Artwork, places: Places) -> Artwork:
    """Adds a name for each thing that borrows its drawing, and refuses one that has none."""
    art = dict(drawings)
    for entry, key, folder, own, wanted in _needs(content):
        if (path := drawings.get(f"{folder}/{wanted}".lower())) is None:
            there = [name.partition("/")[2] for name in sorted(drawings) if name.startswith(folder)]
            raise ContentError(
                f"{places.of(*entry)}: needs art at art/{folder}/{wanted}.svg, "
                f'or to borrow some; the nearest is {key} = "{nearest(wanted, there)}"'
            )
        art[f"{folder}/{own}".lower()] = path
    return art


def check_drawings(mod: Mod, content: Content) -> None:
    used = [*stock_art(), *(f"{folder}/{name}".lower() for *_, folder, _, name in _needs(content))]
    for name, file in _svg_files(mod):
        if name not in used:
            raise file.fault(f"nothing uses it; the nearest is 'art/{nearest(name, used)}.svg'")
        _check_svg(file)


def _svg_files(mod: Mod) -> Iterator[tuple[str, File]]:
    for path, file in mod.files.items():
        if path.endswith(".svg"):
            yield path.removeprefix("art/").removesuffix(".svg"), file


def _needs(content: Content) -> Iterator[tuple[Entry, str, str, str, str]]:
    """Who, by which key, in which folder, the name that is asked for, and the one that is drawn."""
    for hull in content.hulls.values():
        yield ("hulls", hull.id), "art", "hulls", hull.id, hull.art or hull.id
    for side in content.factions.values():
        yield ("factions", side.id), "emblem", "emblems", side.id, side.emblem or side.id
    for module in content.modules.values():
        if module.icon:
            yield ("modules", module.id), "icon", "modules", module.icon, module.icon


def _check_svg(file: File) -> None:
    """A drawing is first loaded in the middle of a match, which is too late to find it broken."""
    parser, elements = ParserCreate(), []
    parser.StartElementHandler = lambda tag, attributes: elements.append((tag, attributes))
    try:
        parser.Parse(file.text(), True)
    except ExpatError as error:
        raise file.fault(f"is not SVG: {error}") from error
    tag, root = elements[0]
    try:
        _, _, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        width = height = 0
    is_square = SMALLEST_BOX <= width == height <= LARGEST_BOX
    side = root.get("width", "100%")
    if not (
        tag == "svg" and is_square and LENGTH.fullmatch(side) and side == root.get("height", "100%")
    ):
        raise file.fault('must be a square, such as <svg viewBox="-100 -100 200 200">')
