"""Entity ids, and where each one's data is.

An id is a slot number plus a generation. Slots are reused, but each reuse starts a new
generation, so an id that outlives its entity never points at another.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ecs.errors import StaleEntityError

type Entity = int  # the name lets the inspector follow such a field
type Entities = NDArray[np.int64]
type Indices = NDArray[np.intp]

NOBODY: Entity = 0  # slot 0 is never handed out
GENERATION = 1 << 32
SLOT_MASK = (1 << 30) - 1  # Python is quickest with integers of up to 30 bits
# NumPy takes longer to convert a Python number than to work through a small array.
_GENERATION, _SLOT_MASK = np.array(GENERATION, np.int64), np.array(SLOT_MASK, np.int64)


def slots_of(entities: Entities) -> Indices:
    return (entities & _SLOT_MASK).astype(np.intp, copy=False)


def identical(these: NDArray[Any], those: NDArray[Any]) -> bool:
    """For integers of one type. On a small array this takes a tenth of the time of `==`."""
    return these.tobytes() == those.tobytes()


class EntityIndex:
    def __init__(self) -> None:
        self.occupant = np.ones(1, np.int64)  # no id of slot 0 equals 1, so none is ever alive
        self.row = np.zeros(1, np.intp)
        self._spare = np.zeros(1, np.int64)  # a stack of the ids to hand out next
        self._spare_count = 0
        self._grow(255)

    def __len__(self) -> int:
        return len(self.occupant) - 1 - self._spare_count

    def row_of(self, entity: Entity) -> int:
        try:
            if self.occupant_at[slot := entity & SLOT_MASK] == entity:
                return self.row_at[slot]
        except IndexError:
            pass
        raise StaleEntityError(entity)

    def slots(self, entities: Entities) -> Indices:
        slots = slots_of(entities)
        occupants = self.occupant.take(slots, mode="clip")
        if not identical(occupants, entities):
            raise StaleEntityError(int(entities[occupants != entities][0]))
        return slots

    def claim(self) -> Entity:
        if not self._spare_count:
            self._grow(len(self.occupant))
        self._spare_count -= 1
        entity = self._spare_at[self._spare_count]
        self.occupant_at[entity & SLOT_MASK] = entity
        return entity

    def claim_many(self, count: int) -> tuple[Entities, Indices]:
        if count > self._spare_count:
            self._grow(max(count, len(self.occupant)))
        self._spare_count -= count
        entities = self._spare[self._spare_count : self._spare_count + count][::-1].copy()
        slots = slots_of(entities)
        self.occupant[slots] = entities
        return entities, slots

    def release(self, entity: Entity) -> None:
        self.occupant_at[entity & SLOT_MASK] = NOBODY
        self._spare_at[self._spare_count] = entity + GENERATION
        self._spare_count += 1

    def release_many(self, entities: Entities, slots: Indices) -> None:
        self.occupant[slots] = NOBODY
        self._spare[self._spare_count : self._spare_count + len(slots)] = entities + _GENERATION
        self._spare_count += len(slots)

    def spare_ids(self) -> Entities:
        return self._spare[: self._spare_count].copy()

    def reset(self, living: Entities, spare: Entities) -> None:
        """Between them, these must account for each slot once."""
        every = np.concatenate([living, spare])
        if not np.array_equal(np.sort(every & SLOT_MASK), np.arange(1, len(every) + 1)):
            raise ValueError("an id is missing, or used twice")
        self.occupant, self.row, self._spare = self.occupant[:1], self.row[:1], self._spare[:1]
        self._grow(len(every))
        self.occupant[slots_of(living)] = living
        self._spare[: len(spare)], self._spare_count = spare, len(spare)

    def _grow(self, extra: int) -> None:
        size = len(self.occupant)
        self.occupant = np.concatenate([self.occupant, np.full(extra, NOBODY, np.int64)])
        self.row = np.concatenate([self.row, np.zeros(extra, np.intp)])
        fresh = np.arange(size + extra - 1, size - 1, -1, dtype=np.int64)
        self._spare = np.concatenate([fresh, self._spare])
        self._spare_count += extra
        # A memoryview reads or writes one cell about twice as fast as the array itself.
        self.occupant_at, self.row_at = self.occupant.data, self.row.data
        self._spare_at, self.size = self._spare.data, size + extra
