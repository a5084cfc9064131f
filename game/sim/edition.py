"""Which rules a match was begun under. It keeps them, or its replay would stray."""

from dataclasses import dataclass
from enum import IntEnum


class Change(IntEnum):
    """Each edition has the changes up to its number."""

    STRAY_ROCKS_CRUMBLE = 2
    REFITS_ADD_HOLD_AND_STEALTH = 2
    DRIFTERS_COME_TO_REST = 3


FIRST_EDITION, LATEST_EDITION = 1, int(max(Change))


@dataclass(slots=True)
class Edition:
    number: int = LATEST_EDITION

    def has(self, change: Change) -> bool:
        return self.number >= change
