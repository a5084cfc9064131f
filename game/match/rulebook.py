"""What a match is played by: the content and the roles, with any mods laid over them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.art import Artwork
from game.content.definitions import Content
from game.content.loading import STOCK_DATA, Library, load_library
from game.content.mods import ROLES_FILE
from game.content.schema import ContentError, require_known
from game.match.mod_roles import roles_from
from game.sim.pilots.context import Roles
from game.sim.pilots.roles import stock_roles

ERRANDS = ("assault", "move", "raid")  # each needs a place to go, which a new ship has not


class Rulebook(NamedTuple):
    content: Content
    roles: Roles
    mods: tuple[str, ...] = ()  # their names, in the order in which they apply


@cache
def rulebook(mods: tuple[Path, ...] = ()) -> Rulebook:
    """Runs each mod's Python, so the folders must come from the player and never from a save."""
    library, roles = _library(mods), stock_roles()
    for mod in library.mods:
        if file := mod.files.get(ROLES_FILE):
            roles.update(roles_from(file, roles))
    for kind in ("modules", "designs"):
        for each in getattr(library.content, kind).values():
            where = f"{library.places.of(kind, each.id)}.role"
            if each.role in ERRANDS:
                raise ContentError(f"{where}: {each.role!r} is an order, and not a standing job")
            if each.role:
                require_known(each.role, roles, where)
    return Rulebook(library.content, roles, tuple(mod.name for mod in library.mods))


def artwork(mods: tuple[Path, ...]) -> Artwork:
    return _library(mods).art


@cache
def _library(mods: tuple[Path, ...]) -> Library:
    return load_library(STOCK_DATA, mods)
