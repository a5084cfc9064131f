"""Finding the tables that have some components, and caching the answer."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ecs.columns import Columns, Identity
from game.ecs.entities import Indices
from game.ecs.rows import Rows
from game.ecs.tables import Arrays, Table, Tables

Kinds = tuple[type[Columns], ...]
LONG_RUN = 250  # rows to a table; copying them whole is then quicker than gathering them


def views(tables: Tables, wanted: Kinds, without: Kinds) -> tuple[tuple[Any, ...], ...]:
    """For each matching table, its components with live slices for fields."""
    key = (wanted, without) if without else wanted
    if (found := tables.query_cache.get(key)) is None:
        matching = _watch(tables, key, wanted, without)
        by_table = [tuple([_view(table, kind) for kind in wanted]) for table in matching]
        found = tables.query_cache[key] = tuple(by_table)
    return found


def selection(tables: Tables, wanted: Kinds, without: Kinds) -> Rows:
    """The rows of every matching table, end to end."""
    key = ("selection", wanted, without)
    if (found := tables.query_cache.get(key)) is None:
        matching = _watch(tables, key, wanted, without)
        found = tables.query_cache[key] = (_arrays(tables, wanted), *_rows_of(tables, matching))
    arrays, rows, runs = found
    return Rows(tables, arrays, rows, tables.version, runs)


def rows_at(tables: Tables, rows: Indices) -> Rows:
    """These rows, with the columns that all of them have."""
    holding = tables.holding(rows)
    if (arrays := tables.layout_cache.get(holding)) is None:
        arrays = tables.layout_cache[holding] = {
            column: array
            for column, array in tables.arrays.items()
            if all(column in table.arrays for table in holding)
        }
    return Rows(tables, arrays, rows, tables.version)


def rows_with(tables: Tables, kind: type) -> NDArray[np.bool_]:
    """For each row, whether its table has this component."""
    key = ("rows with", kind)
    if (has := tables.layout_cache.get(key)) is None:
        has = tables.layout_cache[key] = np.zeros(len(tables.owner) or 1, np.bool_)
        for table in tables.in_order:
            has[table.start : table.limit] = kind in table.archetype
    return has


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
    """Kept by the table, so that a new shot does not cost new views of the ships."""
    if (view := table.views.get(kind)) is None:
        view = table.views[kind] = object.__new__(kind.view_type)
        fields, rows = view.__dict__, slice(table.start, table.end)
        for column in kind.columns:
            fields[column.name] = table.arrays[column][rows]
    return view


def _arrays(tables: Tables, wanted: Kinds) -> Arrays:
    key = ("arrays", wanted)
    if (arrays := tables.layout_cache.get(key)) is None:
        columns = [Identity.entity, *(column for kind in wanted for column in kind.columns)]
        arrays = {column: tables.arrays[column] for column in columns if column in tables.arrays}
        tables.layout_cache[key] = arrays
    return arrays


def _rows_of(tables: Tables, matching: list[Table]) -> tuple[Indices | slice, list[slice] | None]:
    runs = [slice(table.start, table.end) for table in matching]
    if len(runs) < 2:
        return runs[0] if runs else tables.every_row[:0], None
    rows = np.concatenate([tables.every_row[run] for run in runs])
    return rows, runs if len(rows) > LONG_RUN * len(runs) else None
