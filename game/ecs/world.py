"""The world: entities, their components, and the few things that exist only once."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.ecs import queries
from game.ecs.columns import Column, Columns, Identity
from game.ecs.commands import Commands
from game.ecs.entities import SLOT_MASK, Entities, Entity, slots_of
from game.ecs.errors import MissingComponentError, StaleEntityError
from game.ecs.events import EventBus
from game.ecs.queries import Kinds
from game.ecs.rows import Rows
from game.ecs.structure import Structure

type Each[T] = tuple[T, ...]


class World(Structure):
    """Adds reading to `Structure`, which has spawn, despawn, add and remove."""

    def __init__(self, *resources: object) -> None:
        super().__init__()
        self.commands = Commands(self)
        self.events = EventBus()
        self._resources = {type(resource): resource for resource in resources}

    def __len__(self) -> int:
        return len(self._index)

    @property
    def version(self) -> int:
        """Changes whenever `Rows` that were picked earlier stop being valid."""
        return self._tables.version

    def resource[T](self, kind: type[T]) -> T:
        return self._resources[kind]  # type: ignore[return-value]

    def alive(self, entity: Entity) -> bool:
        index, slot = self._index, entity & SLOT_MASK
        return slot < index.size and index.occupant_at[slot] == entity

    def alive_many(self, entities: ArrayLike) -> NDArray[np.bool_]:
        entities = np.asarray(entities, np.int64)
        occupants = self._index.occupant.take(slots_of(entities), mode="clip")
        return occupants == entities  # type: ignore[no-any-return]

    def has(self, entity: Entity, kind: type) -> bool:
        """False for a dead entity, so one call checks both."""
        if (store := self._objects.stores.get(kind)) is not None:
            return entity in store
        return self.alive(entity) and (
            kind in self._tables.owner[self._index.row_at[entity & SLOT_MASK]].archetype
        )

    def has_many(self, entities: ArrayLike, kind: type) -> NDArray[np.bool_]:
        entities = np.asarray(entities, np.int64)
        if (store := self._objects.stores.get(kind)) is not None:
            return np.array([entity in store for entity in entities.tolist()], np.bool_)
        index, slots = self._index, slots_of(entities)
        has = queries.rows_with(self._tables, kind)[index.row.take(slots, mode="clip")]
        has &= index.occupant.take(slots, mode="clip") == entities
        return has

    @overload
    def get[Value](self, entity: Entity, what: Column[Value, Any]) -> Value: ...
    @overload
    def get[T](self, entity: Entity, what: type[T]) -> T: ...
    def get(self, entity: Entity, what: Any) -> Any:
        """One field as a Python value, an object component, or a copy of a column component."""
        try:  # the commonest call of all, so it is written out in full
            if what in self._objects.stores:
                return self._objects.stores[what][entity]
            index, slot = self._index, entity & SLOT_MASK
            if index.occupant_at[slot] == entity:
                row = index.row_at[slot]
                return self._tables.owner[row].arrays[what].item(row)
        except LookupError:
            pass
        return self._copy_of(entity, what)

    def _copy_of(self, entity: Entity, what: Any) -> Columns:
        """Apart from `get`, since a function that holds a generator is slower to call."""
        if not self.alive(entity):
            raise StaleEntityError(entity)
        if isinstance(what, Column) or not self.has(entity, what):
            raise MissingComponentError(f"entity {entity}", getattr(what, "component", what))
        return what(*(self.get(entity, column) for column in what.columns))  # type: ignore[no-any-return]

    @overload
    def get_many[Cell: np.generic](
        self, entities: ArrayLike, what: Column[Any, Cell]
    ) -> NDArray[Cell]: ...
    @overload
    def get_many[T](self, entities: ArrayLike, what: type[T]) -> list[T]: ...
    def get_many(self, entities: ArrayLike, what: Any) -> Any:
        if isinstance(what, Column):
            return self.rows(entities)[what]
        ids = np.asarray(entities, np.int64).tolist()
        try:
            return list(map(self._objects.stores[what].__getitem__, ids))
        except KeyError:  # a column component, or a mistake that `get` will name
            return [self.get(entity, what) for entity in ids]

    def set[Value](self, entity: Entity, column: Column[Value, Any], value: Value) -> None:
        row = self._index.row_of(entity)
        if (array := self._tables.owner[row].arrays.get(column)) is None:
            raise MissingComponentError(f"entity {entity}", column.component)
        array[row] = value

    def rows(self, entities: ArrayLike) -> Rows:
        """These entities, in this order. Repeats are allowed."""
        slots = self._index.slots(np.asarray(entities, np.int64))
        return queries.rows_at(self._tables, self._index.row[slots])

    def select(self, *kinds: type[Columns], without: Kinds = ()) -> Rows:
        """Every entity with these components, as one set. Use it to compare entities."""
        return queries.selection(self._tables, kinds, without)

    # fmt: off
    @overload
    def query[A: Columns](
        self, a: type[A], /, *, without: Kinds = ()) -> Each[tuple[A]]: ...
    @overload
    def query[A: Columns, B: Columns](
        self, a: type[A], b: type[B], /, *, without: Kinds = ()) -> Each[tuple[A, B]]: ...
    @overload
    def query[A: Columns, B: Columns, C: Columns](
        self, a: type[A], b: type[B], c: type[C],
        /, *, without: Kinds = ()) -> Each[tuple[A, B, C]]: ...
    @overload
    def query[A: Columns, B: Columns, C: Columns, D: Columns](
        self, a: type[A], b: type[B], c: type[C], d: type[D],
        /, *, without: Kinds = ()) -> Each[tuple[A, B, C, D]]: ...
    @overload
    def query[A: Columns, B: Columns, C: Columns, D: Columns, E: Columns](
        self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E],
        /, *, without: Kinds = ()) -> Each[tuple[A, B, C, D, E]]: ...
    @overload
    def query[A: Columns, B: Columns, C: Columns, D: Columns, E: Columns, F: Columns](
        self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], f: type[F],
        /, *, without: Kinds = ()) -> Each[tuple[A, B, C, D, E, F]]: ...
    @overload
    def query[A: Columns, B: Columns, C: Columns, D: Columns, E: Columns, F: Columns, G: Columns](
        self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], f: type[F], g: type[G],
        /, *, without: Kinds = ()) -> Each[tuple[A, B, C, D, E, F, G]]: ...
    # fmt: on
    def query(self, *kinds: type[Columns], without: Kinds = ()) -> Each[tuple[Any, ...]]:
        """Every entity with these components, a table at a time, as live arrays."""
        if not without and (cached := self._tables.query_cache.get(kinds)) is not None:
            return cached  # type: ignore[no-any-return]
        return queries.views(self._tables, kinds, without)

    def each[T](self, kind: type[T]) -> list[tuple[Entity, T]]:
        """Every entity with this object component, in the order in which they got it."""
        return list(self.objects(kind).items())

    def objects[T](self, kind: type[T]) -> Mapping[Entity, T]:
        """As `each`, but with no copy made. Valid until one of this kind is added or removed."""
        if (store := self._objects.stores.get(kind)) is None and issubclass(kind, Columns):
            raise TypeError(f"{kind.__name__} is a column component; use world.query()")
        return MappingProxyType(store or {})

    def components_of(self, entity: Entity) -> list[object]:
        """Copies of its column components, then its object components, each by name."""
        table = self._tables.owner[self._index.row_of(entity)]
        objects = [store[entity] for store in self._objects.stores.values() if entity in store]
        objects.sort(key=lambda component: type(component).__name__)
        return [*(self.get(entity, kind) for kind in table.components), *objects]

    def archetypes(self) -> dict[tuple[type[Columns], ...], Entities]:
        """Who is in each table, by its column components. Every entity is in exactly one."""
        return {
            tuple(table.components): table.arrays[Identity.entity][table.start : table.end].copy()
            for table in self._tables.in_order
            if len(table)
        }

    def object_counts(self) -> dict[type, int]:
        """How many entities have each object component."""
        return {kind: len(store) for kind, store in self._objects.stores.items() if store}

    def contents(self) -> Iterator[tuple[str, object]]:
        """All component data by name, in an order that depends only on that data."""
        for table in self._tables.in_order:
            for column, array in table.arrays.items() if len(table) else ():
                yield repr(column), array[table.start : table.end]
        stores = {kind.__name__: store for kind, store in self._objects.stores.items() if store}
        yield from sorted(stores.items())
