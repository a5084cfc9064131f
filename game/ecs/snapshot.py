"""Taking a world apart, and putting it together so exactly that it runs on as it would have."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from game.ecs.columns import Identity
from game.ecs.entities import Entities, Entity, slots_of
from game.ecs.tables import Arrays
from game.ecs.world import World


class Snapshot(NamedTuple):
    """Order matters throughout: it decides what a query meets first, and which id comes next."""

    tables: Sequence[Arrays]
    objects: Mapping[type, Mapping[Entity, Any]]
    spare_ids: Entities


def snapshot(world: World) -> Snapshot:
    """Between ticks. The columns are copies; the object components are the world's own."""
    tables = [
        {column: array[table.start : table.end].copy() for column, array in table.arrays.items()}
        for table in world._tables.in_order
        if len(table)
    ]
    objects = {kind: store for kind, store in world._objects.stores.items() if store}
    return Snapshot(tables, objects, world._index.spare_ids())


def restore(world: World, saved: Snapshot, *resources: object) -> None:
    """Fills an empty world, and replaces these resources. Raises ValueError if parts disagree."""
    living = [arrays[Identity.entity] for arrays in saved.tables]
    world._index.reset(np.concatenate([np.empty(0, np.int64), *living]), saved.spare_ids)
    for entities, arrays in zip(living, saved.tables, strict=True):
        table = world._tables.table_for(frozenset(column.component for column in arrays))
        world._tables.reserve(table, len(entities))
        for column in table.columns:
            # A column that is newer than the snapshot takes its default.
            if (cells := arrays.get(column, column.default)) is None:
                raise ValueError(f"{column} is missing")
            table.arrays[column][table.end : table.end + len(entities)] = cells
        world._tables.append_many(table, entities, slots_of(entities))
    for kind, store in saved.objects.items():
        if not world.alive_many(list(store)).all():
            raise ValueError(f"a {kind.__name__} belongs to no entity")
        world._objects.stores[kind] = dict(store)
        world._objects.holders.update(store)
    world._resources.update({type(resource): resource for resource in resources})


def settle(world: World) -> None:
    """Delivers and applies all that waits, since a snapshot holds no events or commands."""
    world.commands.flush()
    while world.events.waiting:
        world.events.deliver()
        world.commands.flush()
