"""Archetype storage.

Entities with the same column components share a *table*. Each column is one array for the whole
world, and each table owns the same run of rows in all of its columns:

    row            0 . . . . . . 63 | 64 . . . . 127 | 128 . . . . 191
    Position.xy    ships            | shots          | asteroids
    Health.hull    ships            |                | asteroids
    Engine.thrust  ships

So a system sees a table as plain slices, and reading a field of any mix of entities is a single
gather, whichever tables they are in. A row also says which table an entity is in.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ecs.columns import AnyColumn, Columns, Identity
from game.ecs.entities import EntityIndex, Indices, identical, slots_of

Archetype = frozenset[type[Columns]]
Arrays = dict[AnyColumn, NDArray[Any]]
FIRST_CAPACITY = 64


class Table:
    def __init__(self, archetype: Archetype) -> None:
        self.archetype = archetype
        self.components = sorted(archetype, key=lambda kind: (kind.__name__, kind.__module__))
        self.columns = [column for kind in self.components for column in kind.columns]
        self.width = len(self.columns)
        self.start = self.end = self.limit = 0  # rows [start, end) are in use, up to limit reserved
        self.arrays: Arrays = {}
        self.cells: list[Any] = []  # the same but for Identity, for copying a single row
        self.after_adding: dict[type, Table] = {}  # where an entity goes, by the component
        self.after_removing: dict[type, Table] = {}
        self.views: dict[type, Columns] = {}
        self.cached_queries: set[object] = set()

    def __len__(self) -> int:
        return self.end - self.start


class Tables:
    """Which rows belong to which table. `Storage` adds the filling and emptying of them."""

    def __init__(self, index: EntityIndex) -> None:
        self.index = index
        self.in_order: list[Table] = []
        self.arrays: Arrays = {}
        self.owner: list[Table] = []  # of each row
        self.every_row: Indices = np.arange(0)  # slicing this is quicker than a new `arange`
        self.version = 0  # changes whenever a row may have moved
        self.query_cache: dict[object, Any] = {}  # an entry lasts until one of its tables changes
        self.layout_cache: dict[object, Any] = {}  # an entry lasts until the arrays are replaced
        self._by_archetype: dict[Archetype, Table] = {}

    def table_for(self, archetype: Archetype) -> Table:
        if (table := self._by_archetype.get(archetype)) is None:
            table = self._by_archetype[archetype] = Table(archetype)
            # Widest first keeps most columns short. The order must not depend on history, or a
            # loaded world would run its queries differently from the one that was saved.
            self.in_order = sorted(
                self._by_archetype.values(),
                key=lambda table: (-table.width, repr(table.components)),
            )
            self._lay_out(table, FIRST_CAPACITY)
        return table

    def neighbour(self, table: Table, toggled: type, room_for: int) -> Table:
        """The table that differs from this one by a single component. This can move every table."""
        known = table.after_removing if toggled in table.archetype else table.after_adding
        if toggled not in known:
            if toggled is Identity:
                raise TypeError("Identity cannot be removed; despawn the entity")
            known[toggled] = self.table_for(table.archetype ^ {toggled})
        self.reserve(known[toggled], room_for)
        return known[toggled]

    def reserve(self, table: Table, count: int) -> None:
        """Makes room after the last row. This can move every table."""
        if table.end + count > table.limit:
            self._lay_out(table, max(2 * (table.limit - table.start), len(table) + count))

    def holding(self, rows: Indices) -> tuple[Table, ...]:
        """The tables that these rows are in."""
        if not len(rows):
            return ()
        first = self.owner[rows.item(rows.argmin())]
        if rows.item(rows.argmax()) < first.end:
            return (first,)
        places = np.bincount(self._place[rows]).nonzero()[0].tolist()
        return tuple([self.in_order[place] for place in places])

    def repeats_in(self, rows: Indices) -> bool:
        """Numbers the rows in turn. One that is listed twice cannot keep both of its numbers."""
        if len(rows) < 2:
            return False
        if len(rows) > len(self.every_row):
            return True
        self._marks[rows] = numbers = self.every_row[: len(rows)]
        return not identical(self._marks[rows], numbers)

    def _forget_queries(self, table: Table) -> None:
        table.views.clear()
        while table.cached_queries:
            self.query_cache.pop(table.cached_queries.pop(), None)

    def _lay_out(self, growing: Table, capacity: int) -> None:
        old_rows, lengths, self.owner = {}, {}, []
        for table in self.in_order:
            old_rows[table], start = slice(table.start, table.end), len(self.owner)
            reserved = capacity if table is growing else table.limit - table.start
            table.start, table.end, table.limit = start, start + len(table), start + reserved
            self.owner += [table] * reserved
            lengths.update(dict.fromkeys(table.columns, table.limit))
        self.arrays = {column: np.zeros(size, column.dtype) for column, size in lengths.items()}
        self._entity_at = self.arrays[Identity.entity].data
        self.every_row = np.arange(len(self.owner))
        self._place = np.empty_like(self.every_row)  # of each row's table, in `in_order`
        self._marks = np.empty_like(self.every_row)  # scratch space
        for place, table in enumerate(self.in_order):
            self._place[table.start : table.limit] = place
            self._rehouse(table, old_rows[table])
        self.version += 1
        self.query_cache.clear()
        self.layout_cache.clear()

    def _rehouse(self, table: Table, old_rows: slice) -> None:
        rows = slice(table.start, table.end)
        for column, old in table.arrays.items():
            self.arrays[column][rows] = old[old_rows]
        table.arrays = {column: self.arrays[column] for column in table.columns}
        table.cells = [
            part.data
            for column, array in table.arrays.items()
            if column is not Identity.entity
            # A memoryview holds no complex number.
            for part in ((array.real, array.imag) if array.dtype.kind == "c" else (array,))
        ]
        self.index.row[slots_of(self.arrays[Identity.entity][rows])] = self.every_row[rows]
        self._forget_queries(table)
