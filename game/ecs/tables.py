"""Archetype storage.

Entities with the same column components share a *table*. Each column is one array for the whole
world, and each table owns the same run of rows in all of its columns:

    row            0 . . . . . . 63 | 64 . . . . 127 | 128 . . . . 191
    Position.xy    ships            | shots          | asteroids
    Health.hull    ships            |                | asteroids
    Engine.thrust  ships

So a system sees a table as plain slices, and reading a field of any mix of entities is a single
gather, whichever tables they are in.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ecs.columns import AnyColumn, Columns, Identity
from game.ecs.entities import SLOT_MASK, EntityIndex, Indices, slots_of

Archetype = frozenset[type[Columns]]
Arrays = dict[AnyColumn, NDArray[Any]]
FIRST_CAPACITY = 64


class Table:
    def __init__(self, number: int, archetype: Archetype) -> None:
        self.number = number
        self.archetype = archetype
        self.components = sorted(archetype, key=lambda kind: (kind.__name__, kind.__module__))
        self.columns = [column for kind in self.components for column in kind.columns]
        self.start = self.end = self.limit = 0  # rows [start, end) are in use, up to limit reserved
        self.arrays: Arrays = {}
        self.cached_queries: set[object] = set()

    def __len__(self) -> int:
        return self.end - self.start


class Tables:
    def __init__(self, index: EntityIndex) -> None:
        self.index = index
        self.by_number: list[Table] = []
        self.in_order: list[Table] = []
        self.arrays: Arrays = {}
        self.version = 0  # changes whenever a row may have moved
        self.query_cache: dict[object, Any] = {}  # an entry lasts until one of its tables changes
        self.layout_cache: dict[object, Any] = {}  # an entry lasts until the arrays are replaced
        self._by_archetype: dict[Archetype, Table] = {}

    def table_for(self, archetype: Archetype) -> Table:
        if (table := self._by_archetype.get(archetype)) is None:
            table = self._by_archetype[archetype] = Table(len(self.by_number), archetype)
            self.by_number.append(table)
            # Widest first keeps most columns short. The order must not depend on history, or a
            # loaded world would run its queries differently from the one that was saved.
            self.in_order = sorted(
                self.by_number, key=lambda table: (-len(table.columns), repr(table.components))
            )
            self._lay_out(table, FIRST_CAPACITY)
        return table

    def reserve(self, table: Table, count: int) -> None:
        """Makes room after the last row. This can move every table."""
        if table.end + count > table.limit:
            self._lay_out(table, max(2 * (table.limit - table.start), len(table) + count))

    def append(self, table: Table, entity: int) -> None:
        """Gives an entity the reserved row after the last."""
        slot = entity & SLOT_MASK
        self.index.table_at[slot], self.index.row_at[slot] = table.number, table.end
        table.arrays[Identity.entity][table.end] = entity
        self._set_end(table, table.end + 1)

    def append_many(self, table: Table, entities: NDArray[np.int64]) -> None:
        slots, end = slots_of(entities), table.end + len(entities)
        self.index.table[slots], self.index.row[slots] = table.number, np.arange(table.end, end)
        table.arrays[Identity.entity][table.end : end] = entities
        self._set_end(table, end)

    def vacate(self, table: Table, row: int) -> None:
        """Fills the hole with the last row, so that the table stays dense."""
        last = table.end - 1
        if row != last:
            for array in table.arrays.values():
                array[row] = array[last]
            self.index.row_at[table.arrays[Identity.entity].item(row) & SLOT_MASK] = row
        self._set_end(table, last)

    def vacate_many(self, table: Table, rows: Indices) -> None:
        end = table.end - len(rows)
        inside = rows < end
        holes = rows[inside]
        if len(holes):
            staying = np.ones(len(rows), np.bool_)
            staying[rows[~inside] - end] = False
            fillers = staying.nonzero()[0] + end
            for array in table.arrays.values():
                array[holes] = array[fillers]
            self.index.row[slots_of(table.arrays[Identity.entity][holes])] = holes
        self._set_end(table, end)

    def holding(self, slots: Indices) -> list[Table]:
        """The tables that these entities are in."""
        numbers = np.bincount(self.index.table[slots]).nonzero()[0].tolist()
        return [self.by_number[number] for number in numbers]

    def _set_end(self, table: Table, end: int) -> None:
        table.end = end
        self.version += 1
        while table.cached_queries:
            self.query_cache.pop(table.cached_queries.pop(), None)

    def _lay_out(self, growing: Table, capacity: int) -> None:
        old_rows, lengths, start = {}, {}, 0
        for table in self.in_order:
            old_rows[table] = slice(table.start, table.end)
            reserved = capacity if table is growing else table.limit - table.start
            table.start, table.end, table.limit = start, start + len(table), start + reserved
            start = table.limit
            lengths.update(dict.fromkeys(table.columns, table.limit))
        self.arrays = {column: np.zeros(size, column.dtype) for column, size in lengths.items()}
        for table in self.in_order:
            rows = slice(table.start, table.end)
            for column, old in table.arrays.items():
                self.arrays[column][rows] = old[old_rows[table]]
            table.arrays = {column: self.arrays[column] for column in table.columns}
            table.cached_queries.clear()
            moved = slots_of(self.arrays[Identity.entity][rows])
            self.index.row[moved] = np.arange(table.start, table.end)
        self.version += 1
        self.query_cache.clear()
        self.layout_cache.clear()
