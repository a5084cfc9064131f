"""Changing which entities exist and which components they have.

Column components decide an entity's table, so adding or removing one moves its row. Object
components sit beside the tables in one dict for each type, and never move a row: tagging one ship
does not split the ships into two tables for every system to visit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ecs.columns import Columns, Identity
from game.ecs.entities import Entities, Entity, EntityIndex, Indices
from game.ecs.errors import MissingComponentError
from game.ecs.tables import Table, Tables

Where = int | slice | Indices


class Structure:
    def __init__(self) -> None:
        self._index = EntityIndex()
        self._tables = Tables(self._index)
        self._objects: defaultdict[type, dict[Entity, Any]] = defaultdict(dict)
        self._table_by_kinds: dict[tuple[type, ...], Table] = {}
        self._neighbours: dict[tuple[Table, type], Table] = {}

    def spawn(self, *components: object) -> Entity:
        table = self._table_of(components)
        self._tables.reserve(table, 1)
        objects = _fill(table, table.end, components)
        entity = self._index.claim()
        self._tables.append(table, entity)
        for component in objects:
            self._objects[type(component)][entity] = component
        return entity

    def spawn_many(self, count: int, *components: object) -> Entities:
        """A field holds one value for all or an array of `count`. Objects come in a list."""
        if count < 0:
            raise ValueError(f"cannot spawn {count} entities")
        table = self._table_of(components)
        self._tables.reserve(table, count)
        lists = _fill(table, slice(table.end, table.end + count), components)
        batches = [_one_each(batch, count) for batch in lists]
        entities = self._index.claim_many(count)
        self._tables.append_many(table, entities)
        for batch in batches:
            self._attach(entities, batch)
        return entities

    def despawn(self, entity: Entity) -> None:
        index = self._index
        slot = index.slot(entity)
        self._tables.vacate(self._tables.by_number[index.table_at[slot]], index.row_at[slot])
        index.release(entity)
        for store in self._objects.values():
            store.pop(entity, None)

    def despawn_many(self, entities: ArrayLike) -> None:
        entities, slots = self._distinct(entities)
        for table, which in self._by_table(slots):
            self._tables.vacate_many(table, self._index.row[slots[which]])
        self._index.release_many(entities, slots)
        if self._objects:
            dead = set(entities.tolist())
            for store in self._objects.values():
                for entity in store.keys() & dead:
                    del store[entity]

    def add(self, entity: Entity, component: object) -> None:
        """Replaces the component if the entity already has one of its type."""
        slot = self._index.slot(entity)
        if not isinstance(component, Columns):
            self._objects[type(component)][int(entity)] = component
            return
        table = self._tables.by_number[self._index.table_at[slot]]
        if type(component) in table.archetype:
            _fill(table, self._index.row_at[slot], (component,))
        else:
            self._move(entity, slot, table, type(component), (component,))

    def add_many(self, entities: ArrayLike, component: object) -> None:
        entities, slots = self._distinct(entities)
        if not isinstance(component, Columns):
            self._attach(entities, _one_each(component, len(entities)))
            return
        kind = type(component)
        # Converted first, so that a bad value is refused before any row has moved.
        cells = {column: np.empty(len(entities), column.dtype) for column in kind.columns}
        for column, values in cells.items():
            values[:] = getattr(component, column.name)
        for table, which in self._by_table(slots):
            if kind not in table.archetype:
                self._move_many(entities[which], slots[which], table, kind)
        if len(entities):
            rows = self._index.row[slots]
            for column, values in cells.items():
                self._tables.arrays[column][rows] = values

    def remove(self, entity: Entity, kind: type) -> None:
        slot = self._index.slot(entity)
        table = self._tables.by_number[self._index.table_at[slot]]
        if kind in table.archetype:
            self._move(entity, slot, table, kind, ())
        elif self._objects[kind].pop(entity, None) is None:
            raise MissingComponentError(f"entity {entity}", kind)

    def remove_many(self, entities: ArrayLike, kind: type) -> None:
        entities, slots = self._distinct(entities)
        if issubclass(kind, Columns):
            groups = list(self._by_table(slots))
            if not all(kind in table.archetype for table, _ in groups):
                raise MissingComponentError("one of these entities", kind)
            for table, which in groups:
                self._move_many(entities[which], slots[which], table, kind)
        else:
            store, holders = self._objects[kind], entities.tolist()
            if not store.keys() >= set(holders):
                raise MissingComponentError("one of these entities", kind)
            for entity in holders:
                del store[entity]

    def _table_of(self, components: tuple[object, ...]) -> Table:
        kinds = tuple(map(type, components))
        if (table := self._table_by_kinds.get(kinds)) is None:
            archetype = frozenset(kind for kind in (Identity, *kinds) if issubclass(kind, Columns))
            table = self._table_by_kinds[kinds] = self._tables.table_for(archetype)
        return table

    def _neighbour(self, table: Table, toggled: type) -> Table:
        """The table that differs from this one by a single component."""
        if (neighbour := self._neighbours.get((table, toggled))) is None:
            if toggled is Identity:
                raise TypeError("Identity cannot be removed; despawn the entity")
            neighbour = self._tables.table_for(table.archetype ^ {toggled})
            self._neighbours[table, toggled] = neighbour
        return neighbour

    def _move(
        self, entity: Entity, slot: int, old: Table, toggled: type, added: tuple[object, ...]
    ) -> None:
        new = self._neighbour(old, toggled)
        self._tables.reserve(new, 1)
        source, destination = self._index.row_at[slot], new.end
        _fill(new, destination, added)
        for array in (old if added else new).arrays.values():
            array[destination] = array[source]
        self._tables.vacate(old, source)
        self._tables.append(new, entity)

    def _move_many(self, entities: Entities, slots: Indices, old: Table, toggled: type) -> None:
        new = self._neighbour(old, toggled)
        self._tables.reserve(new, len(entities))
        source, destination = self._index.row[slots], slice(new.end, new.end + len(entities))
        for array in (new if toggled in old.archetype else old).arrays.values():
            array[destination] = array[source]
        self._tables.vacate_many(old, source)
        self._tables.append_many(new, entities)

    def _distinct(self, entities: ArrayLike) -> tuple[Entities, Indices]:
        entities = np.array(entities, np.int64)  # a copy, in case it is a live Identity column
        slots = self._index.slots(entities)
        ordered = np.sort(slots)
        if np.count_nonzero(ordered[1:] == ordered[:-1]):
            raise ValueError("an entity is listed twice")
        return entities, slots

    def _by_table(self, slots: Indices) -> Iterator[tuple[Table, slice | NDArray[np.bool_]]]:
        holding = self._tables.holding(slots)
        if len(holding) == 1:
            yield holding[0], slice(None)
            return
        numbers = self._index.table[slots]
        for table in holding:
            yield table, numbers == table.number

    def _attach(self, entities: Entities, batch: Sequence[object]) -> None:
        for entity, component in zip(entities.tolist(), batch, strict=True):
            self._objects[type(component)][entity] = component


def _fill(table: Table, where: Where, components: tuple[object, ...]) -> list[object]:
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
    return batch
