"""Filling and emptying rows. A table never has a gap, and the index follows each row that moves.

The forms for one entity go through memoryviews, and make as few calls as they can.
"""

from game.ecs.columns import Identity
from game.ecs.entities import SLOT_MASK, Entities, Entity, Indices, slots_of
from game.ecs.tables import Table, Tables


class Storage(Tables):
    def append(self, table: Table, entity: Entity) -> None:
        """Gives an entity the reserved row after the last."""
        self.index.row_at[entity & SLOT_MASK] = row = table.end
        self._entity_at[row] = entity
        table.end = row + 1
        self.version += 1
        if table.cached_queries:
            self._forget_queries(table)

    def append_many(self, table: Table, entities: Entities, slots: Indices) -> None:
        rows = slice(table.end, table.end + len(entities))
        self.index.row[slots] = self.every_row[rows]
        table.arrays[Identity.entity][rows] = entities
        table.end = rows.stop
        self.version += 1
        self._forget_queries(table)

    def vacate(self, table: Table, row: int) -> None:
        """Fills the hole with the last row, so that the table stays dense."""
        table.end = last = table.end - 1
        if row != last:
            for cells in table.cells:
                cells[row] = cells[last]
            self._entity_at[row] = filler = self._entity_at[last]
            self.index.row_at[filler & SLOT_MASK] = row
        self.version += 1
        if table.cached_queries:
            self._forget_queries(table)

    def move(self, entity: Entity, row: int, old: Table, new: Table, narrower: Table) -> None:
        """To the reserved row of a neighbouring table, with the columns that both have."""
        self.index.row_at[entity & SLOT_MASK] = end = new.end
        self._entity_at[end] = entity
        new.end = end + 1
        for cells in narrower.cells:
            cells[end] = cells[row]
        if new.cached_queries:
            self._forget_queries(new)
        self.vacate(old, row)

    def vacate_many(self, table: Table, rows: Indices) -> None:
        """The last rows go: those of them that are staying fill the holes before them."""
        tail = slice(table.end - len(rows), table.end)
        table.end = tail.start
        if table.end > table.start:
            self._marks[tail] = 1
            self._marks[rows] = 0
            fillers = self.every_row[tail][self._marks[tail].nonzero()]
            if len(fillers):
                holes = rows if len(fillers) == len(rows) else rows[rows < tail.start]
                for array in table.arrays.values():
                    array[holes] = array[fillers]
                self.index.row[slots_of(table.arrays[Identity.entity][holes])] = holes
        self.version += 1
        self._forget_queries(table)
