"""Structural changes that wait for the end of a phase, so that no row moves under a system."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from game.ecs.columns import Columns
from game.ecs.entities import Entities, Entity

if TYPE_CHECKING:
    from game.ecs.world import World


class Commands:
    """Runs in the order given. Two systems may doom one entity, so the dead are passed over."""

    def __init__(self, world: "World") -> None:
        self._world = world
        self.waiting: deque[Callable[[], object]] = deque()

    def defer(self, action: Callable[[], object]) -> None:
        """For a change of several steps, such as spawning one entity that refers to another."""
        self.waiting.append(action)

    def spawn(self, *components: object) -> None:
        self.defer(partial(self._world.spawn, *components))

    def spawn_many(self, count: int, *components: object) -> None:
        if count:
            self.defer(partial(self._world.spawn_many, count, *components))

    def despawn(self, entity: Entity) -> None:
        world = self._world
        self.defer(lambda: world.despawn(entity) if world.alive(entity) else None)

    def despawn_many(self, entities: ArrayLike) -> None:
        world, doomed = self._world, _without_repeats(entities)
        if len(doomed) == 1:  # which is common, and far quicker done singly
            self.despawn(doomed.item())
        elif len(doomed):
            self.defer(lambda: world.despawn_many(doomed[world.alive_many(doomed)]))

    def add(self, entity: Entity, component: object) -> None:
        world = self._world
        self.defer(lambda: world.add(entity, component) if world.alive(entity) else None)

    def add_many(self, entities: ArrayLike, component: object) -> None:
        self.defer(partial(self._add_to_living, np.array(entities, np.int64), component))

    def remove(self, entity: Entity, kind: type) -> None:
        world = self._world
        self.defer(lambda: world.remove(entity, kind) if world.has(entity, kind) else None)

    def remove_many(self, entities: ArrayLike, kind: type) -> None:
        world, holders = self._world, _without_repeats(entities)
        self.defer(lambda: world.remove_many(holders[world.has_many(holders, kind)], kind))

    def flush(self) -> None:
        while self.waiting:
            self.waiting.popleft()()

    def _add_to_living(self, entities: Entities, component: object) -> None:
        living = self._world.alive_many(entities)
        if isinstance(component, Columns):
            fields = (getattr(component, column.name) for column in component.columns)
            component = type(component)(*(np.broadcast_to(f, living.shape)[living] for f in fields))
        elif isinstance(component, list):
            component = [each for each, alive in zip(component, living, strict=True) if alive]
        self._world.add_many(entities[living], component)


def _without_repeats(entities: ArrayLike) -> Entities:
    listed = np.array(entities, np.int64)
    distinct = dict.fromkeys(listed.tolist())
    return listed if len(distinct) == len(listed) else np.array(list(distinct), np.int64)
