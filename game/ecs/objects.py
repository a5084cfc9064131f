"""Object components: a dict for each type, beside the tables.

They never move a row, so tagging one ship does not split the ships into two tables for every
system to visit.
"""

from collections.abc import Iterable
from typing import Any

from game.ecs.entities import Entities, Entity
from game.ecs.errors import MissingComponentError


class Objects:
    def __init__(self) -> None:
        self.stores: dict[type, dict[Entity, Any]] = {}  # only the living are in these
        # Whoever has ever had one. The rest, such as shots, die without a search of the stores.
        self.holders: set[Entity] = set()

    def attach(self, entity: Entity, component: object) -> None:
        self.stores.setdefault(type(component), {})[entity] = component
        self.holders.add(entity)

    def attach_many(self, entities: Iterable[Entity], components: Iterable[object]) -> None:
        for entity, component in zip(entities, components, strict=True):
            self.attach(entity, component)

    def detach(self, entity: Entity, kind: type) -> None:
        if self.stores.get(kind, {}).pop(entity, None) is None:
            raise MissingComponentError(f"entity {entity}", kind)

    def detach_many(self, entities: list[Entity], kind: type) -> None:
        store = self.stores.get(kind, {})
        if not store.keys() >= set(entities):
            raise MissingComponentError("one of these entities", kind)
        for entity in entities:
            del store[entity]

    def discard(self, entity: Entity) -> None:
        self.holders.remove(entity)
        for store in self.stores.values():
            store.pop(entity, None)

    def discard_many(self, entities: Entities) -> None:
        if self.holders and (dead := self.holders.intersection(entities.tolist())):
            self.holders -= dead
            for store in self.stores.values():
                for entity in store.keys() & dead:
                    del store[entity]
