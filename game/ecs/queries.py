"""Finding the tables that have some components, and caching the answer."""

from typing import Any

import numpy as np

from game.ecs.columns import Columns, Identity
from game.ecs.entities import Indices
from game.ecs.rows import Rows
from game.ecs.tables import Table, Tables

Kinds = tuple[type[Columns], ...]


def views(tables: Tables, wanted: Kinds, without: Kinds) -> tuple[tuple[Any, ...], ...]:
    """For each matching table, its components with live slices for fields."""
    key = (wanted, without) if without else wanted
    if (found := tables.query_cache.get(key)) is None:
        found = tables.query_cache[key] = tuple(
            tuple([_view(table, kind) for kind in wanted])
            for table in _watch(tables, key, wanted, without)
        )
    return found


def selection(tables: Tables, wanted: Kinds, without: Kinds) -> Rows:
    """The rows of every matching table, end to end."""
    key = ("selection", wanted, without)
    if (found := tables.query_cache.get(key)) is None:
        matching = _watch(tables, key, wanted, without)
        columns = [Identity.entity, *(column for kind in wanted for column in kind.columns)]
        arrays = {column: tables.arrays[column] for column in columns} if matching else {}
        found = tables.query_cache[key] = (arrays, _rows_of(matching))
    return Rows(tables, *found)


def rows_at(tables: Tables, slots: Indices) -> Rows:
    """The rows of given entities, with the columns that all of them have."""
    holding = tuple(tables.holding(slots))
    if (arrays := tables.layout_cache.get(holding)) is None:
        arrays = tables.layout_cache[holding] = {
            column: array
            for column, array in tables.arrays.items()
            if all(column in table.arrays for table in holding)
        }
    return Rows(tables, arrays, tables.index.row[slots])


def _watch(tables: Tables, key: object, wanted: Kinds, without: Kinds) -> list[Table]:
    """The matching tables that have rows. A change to any matching table forgets `key`."""
    if (matching := tables.layout_cache.get(key)) is None:
        for kind in wanted + without:
            if not issubclass(kind, Columns):
                raise TypeError(f"{kind.__name__} is an object component; use world.each()")
        matching = tables.layout_cache[key] = [
            table
            for table in tables.in_order
            if table.archetype.issuperset(wanted) and table.archetype.isdisjoint(without)
        ]
    for table in matching:
        table.cached_queries.add(key)
    return [table for table in matching if table.end > table.start]


def _view(table: Table, kind: type[Columns]) -> Columns:
    view, rows = object.__new__(kind.view_type), slice(table.start, table.end)
    for column in kind.columns:
        view.__dict__[column.name] = table.arrays[column][rows]
    return view


def _rows_of(matching: list[Table]) -> Indices | slice:
    if len(matching) == 1:
        return slice(matching[0].start, matching[0].end)
    runs = [np.arange(table.start, table.end) for table in matching]
    return np.concatenate(runs) if runs else np.empty(0, np.intp)
