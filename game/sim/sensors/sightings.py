"""Which factions see each ship, without trying every observer in a crowd.

A faction's observers in one patch of space form a flock. A sighting by any member is enough, so
the first member is asked, and the others only where it narrowly fails.
"""

import numpy as np

from game.sim.motion.grid import boxes_around, overlapping
from game.sim.runs import spread, starts_of_runs
from game.sim.vectors import Floats, Indices, Ints, Vectors, length

PATCH = 512.0
FLOCK_WIDTH = PATCH * 1.42  # its diagonal
SEARCH_CELL = 2048.0


def who_sees(at: Vectors, signature: Floats, eyes: Vectors, ranges: Floats, told: Ints) -> Ints:
    """For each of the ships `at`. `told` and the result have one bit for each faction."""
    order, first = _flocks(eyes, told)
    eyes, ranges, bits = eyes[order], ranges[order], told[order]
    keenest = np.maximum.reduceat(ranges, first)
    search = boxes_around(at, signature * keenest.max() + FLOCK_WIDTH)
    ship, flock = overlapping(search, boxes_around(eyes[first], 0.0), SEARCH_CELL)
    seen_by = np.zeros(len(at), np.int32)

    def look(ship: Indices, observer: Indices) -> Floats:
        gap = length(eyes[observer] - at[ship])
        sighted = (gap <= ranges[observer] * signature[ship]).nonzero()[0]
        np.bitwise_or.at(seen_by, ship[sighted], bits[observer[sighted]])
        return gap

    leader = first[flock]
    narrowly = look(ship, leader) - FLOCK_WIDTH <= keenest[flock] * signature[ship]
    in_doubt = (narrowly & (seen_by[ship] & bits[leader] != bits[leader])).nonzero()[0]
    if len(in_doubt):
        pair, rank = spread(np.diff(first, append=len(eyes))[flock[in_doubt]])
        look(ship[in_doubt][pair], leader[in_doubt][pair] + rank)
    return seen_by


def _flocks(eyes: Vectors, told: Ints) -> tuple[Indices, Indices]:
    """An order that puts each flock's members together, and where each flock starts in it."""
    column, row = np.floor(np.array([eyes.real, eyes.imag]) * (1 / PATCH)).astype(np.int64)
    key = (column << 44) + (row << 32) + told
    order = key.argsort(kind="stable")
    return order, starts_of_runs(key[order]).nonzero()[0]
