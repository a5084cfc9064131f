"""The types that a save may hold. It names them, and can never ask for any other."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, get_args

import game.sim
from game.ecs import Columns, Entity, Identity
from game.ecs.columns import AnyColumn
from game.empires.mind import Mind
from game.match.match import Notes
from game.sim.factions import Faction, Relations, Treaty
from game.sim.tick import RECORDS

PLAIN_RECORDS = {kind.__name__: kind for kind in RECORDS if kind is not Relations}


class Frame(NamedTuple):
    """What belongs to no record and no entity."""

    goods: tuple[str, ...]  # ids, in the order by which the match numbers them
    factions: tuple[str, ...]
    empires: list[int]
    treaties: dict[tuple[int, int], Treaty]
    dice: tuple[int, ...]
    spare_ids: tuple[Entity, ...]
    journal_lines: int
    journal_tick: int
    notes: Notes


@cache
def components() -> Mapping[str, type]:
    """Those of every feature, so a new one is saved with no more said."""
    kinds: list[type] = [Identity, Faction, Mind]
    for feature in pkgutil.iter_modules(game.sim.__path__, "game.sim."):
        if feature.ispkg and find_spec(name := f"{feature.name}.components"):
            defined = vars(import_module(name)).values()
            kinds += [
                each for each in defined if isinstance(each, type) and each.__module__ == name
            ]
    return {kind.__name__: kind for kind in kinds}


@cache
def columns() -> Mapping[str, AnyColumn]:
    kinds = [kind for kind in components().values() if issubclass(kind, Columns)]
    return {repr(column): column for kind in kinds for column in kind.columns}


def keyed_by(record: type) -> tuple[Any, ...]:
    """The key and value types of a record that is a dict."""
    return get_args(vars(record)["__orig_bases__"][0])
