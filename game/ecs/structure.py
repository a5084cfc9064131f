"""Changing which entities exist and which components they have.

Column components decide an entity's table, so adding or removing one moves its row.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ecs.columns import Columns, Identity
from game.ecs.entities import Entities, Entity, EntityIndex, Indices
from game.ecs.errors import MissingComponentError
from game.ecs.objects import Objects
from game.ecs.storage import Storage
from game.ecs.tables import Table

Group = tuple[Table, slice | NDArray[np.bool_]]  # a table, and which of some entities are in it


class Structure:
    def __init__(self) -> None:
        self._index = EntityIndex()
        self._tables = Storage(self._index)
        self._objects = Objects()
        self._table_by_kinds: dict[tuple[type, ...], Table] = {}

    def spawn(self, *components: object) -> Entity:
        table = self._table_of(components, room_for=1)
        objects = _fill(table, table.end, components)
        entity = self._index.claim()
        self._tables.append(table, entity)
        for component in objects:
            self._objects.attach(entity, component)
        return entity

    def spawn_many(self, count: int, *components: object) -> Entities:
        """A field holds one value for all or an array of `count`. Objects come in a list."""
        if count < 0:
            raise ValueError(f"cannot spawn {count} entities")
        table = self._table_of(components, room_for=count)
        lists = _fill(table, slice(table.end, table.end + count), components)
        batches = [_one_each(batch, count) for batch in lists]
        entities, slots = self._index.claim_many(count)
        self._tables.append_many(table, entities, slots)
        for batch in batches:
            self._objects.attach_many(entities.tolist(), batch)
        return entities

    def despawn(self, entity: Entity) -> None:
        row = self._index.row_of(entity)
        self._tables.vacate(self._tables.owner[row], row)
        self._index.release(entity)
        if entity in self._objects.holders:
            self._objects.discard(entity)

    def despawn_many(self, entities: ArrayLike) -> None:
        entities, slots, rows = self._distinct(entities)
        self._objects.discard_many(entities)
        self._index.release_many(entities, slots)
        for table, which in self._by_table(rows):
            self._tables.vacate_many(table, rows[which])

    def add(self, entity: Entity, component: object) -> None:
        """Replaces the component if the entity already has one of its type."""
        row, kind = self._index.row_of(entity), type(component)
        old = self._tables.owner[row]
        new = old.after_adding.get(kind)
        if new is None or new.end == new.limit:  # anything but a familiar move, with room for it
            if not isinstance(component, Columns):
                self._objects.attach(int(entity), component)
                return
            if kind in old.archetype:
                _fill(old, row, (component,))
                return
            new, row = self._tables.neighbour(old, kind, room_for=1), self._index.row_of(entity)
        for column in kind.columns:  # type: ignore[attr-defined]
            new.arrays[column][new.end] = getattr(component, column.name)
        self._tables.move(entity, row, old, new, old)

    def add_many(self, entities: ArrayLike, component: object) -> None:
        entities, slots, rows = self._distinct(entities)
        if not isinstance(component, Columns):
            self._objects.attach_many(entities.tolist(), _one_each(component, len(entities)))
            return
        kind = type(component)
        # Converted first, so that a bad value is refused before any row has moved.
        cells = {column: np.empty(len(entities), column.dtype) for column in kind.columns}
        for column, values in cells.items():
            values[:] = getattr(component, column.name)
        lacking = [group for group in self._by_table(rows) if kind not in group[0].archetype]
        self._move_many(entities, slots, lacking, kind)
        if len(entities):
            rows = self._index.row[slots]
            for column, values in cells.items():
                self._tables.arrays[column][rows] = values

    def remove(self, entity: Entity, kind: type) -> None:
        row = self._index.row_of(entity)
        old = self._tables.owner[row]
        new = old.after_removing.get(kind)
        if new is None or new.end == new.limit:
            if kind not in old.archetype:
                self._objects.detach(entity, kind)
                return
            new, row = self._tables.neighbour(old, kind, room_for=1), self._index.row_of(entity)
        self._tables.move(entity, row, old, new, new)

    def remove_many(self, entities: ArrayLike, kind: type) -> None:
        entities, slots, rows = self._distinct(entities)
        if issubclass(kind, Columns):
            groups = self._by_table(rows)
            if not all(kind in table.archetype for table, _ in groups):
                raise MissingComponentError("one of these entities", kind)
            self._move_many(entities, slots, groups, kind)
        else:
            self._objects.detach_many(entities.tolist(), kind)

    def _table_of(self, components: tuple[object, ...], room_for: int) -> Table:
        kinds = tuple(map(type, components))
        if (table := self._table_by_kinds.get(kinds)) is None:
            archetype = frozenset(kind for kind in (Identity, *kinds) if issubclass(kind, Columns))
            table = self._table_by_kinds[kinds] = self._tables.table_for(archetype)
        self._tables.reserve(table, room_for)
        return table

    def _move_many(
        self, entities: Entities, slots: Indices, groups: Sequence[Group], toggled: type
    ) -> None:
        for old, which in groups:
            movers, their_slots = entities[which], slots[which]
            new = self._tables.neighbour(old, toggled, room_for=len(movers))
            source, destination = (
                self._index.row[their_slots],
                slice(new.end, new.end + len(movers)),
            )
            for column, array in (new if toggled in old.archetype else old).arrays.items():
                if column is not Identity.entity:
                    array[destination] = array[source]
            self._tables.vacate_many(old, source)
            self._tables.append_many(new, movers, their_slots)

    def _distinct(self, entities: ArrayLike) -> tuple[Entities, Indices, Indices]:
        """The ids, their slots and their rows."""
        entities = np.array(entities, np.int64)  # a copy, in case it is a live Identity column
        slots = self._index.slots(entities)
        rows = self._index.row[slots]
        if self._tables.repeats_in(rows):
            raise ValueError("an entity is listed twice")
        return entities, slots, rows

    def _by_table(self, rows: Indices) -> Sequence[Group]:
        holding = self._tables.holding(rows)
        if len(holding) == 1:
            return [(holding[0], slice(None))]
        return [(table, (table.start <= rows) & (rows < table.end)) for table in holding]


def _fill(table: Table, where: int | slice, components: tuple[object, ...]) -> list[object]:
    """Writes the column components, and returns the others."""
    others = []
    for component in components:
        if isinstance(component, Columns):
            for column in component.columns:
                table.arrays[column][where] = getattr(component, column.name)
        else:
            others.append(component)
    return others


def _one_each(batch: object, count: int) -> list[object]:
    if not isinstance(batch, list) or len(batch) != count:
        raise ValueError(f"pass object components as a list of {count}, one for each entity")
    if batch and isinstance(batch[0], Columns):
        raise TypeError(f"pass one {type(batch[0]).__name__} with arrays for fields, not a list")
    return batch
