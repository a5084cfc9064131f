"""Which factions see each ship, without trying every observer in a crowd.

A faction's observers in one patch of space form a flock. A sighting by any member is enough, so
the first member is asked, and the others only where it narrowly fails.
"""

import numpy as np

from game.sim.runs import spread, starts_of_runs
from game.sim.vectors import Floats, Indices, Ints, Vectors, axes, length

PATCH = 512.0
FLOCK_WIDTH = PATCH * 1.42  # its diagonal


def who_sees(at: Vectors, signature: Floats, eyes: Vectors, ranges: Floats, told: Ints) -> Ints:
    """For each of the ships `at`. `told` and the result have one bit for each faction."""
    patches = np.floor(axes(eyes) * (1 / PATCH))
    order, first = _flocks(patches, told)
    leaders, keenest = order[first], np.maximum.reduceat(ranges[order], first)
    # Systems lie in a row, so one axis rules out nearly every flock.
    columns, x = patches[::2][leaders], at.real * (1 / PATCH)
    reach = signature * (keenest.item(keenest.argmax()) / PATCH) + 1
    leftmost = columns.searchsorted(x - reach)
    ship, flock = spread(columns.searchsorted(x + reach) - leftmost, leftmost)
    seen_by = np.zeros(len(at), np.int32)

    def look(ship: Indices, observer: Indices) -> Floats:
        gap = length(eyes[observer] - at[ship])
        sighted = (gap <= ranges[observer] * signature[ship]).nonzero()[0]
        if len(sighted):
            first = starts_of_runs(ship := ship[sighted]).nonzero()[0]
            seen_by[ship[first]] |= np.bitwise_or.reduceat(told[observer[sighted]], first)
        return gap

    leader = leaders[flock]
    narrowly = look(ship, leader) - FLOCK_WIDTH <= keenest[flock] * signature[ship]
    in_doubt = (narrowly & (told[leader] & ~seen_by[ship]).astype(np.bool_)).nonzero()[0]
    if len(in_doubt):
        flock, ends = flock[in_doubt], np.concatenate((first[1:], [len(eyes)]))
        pair, member = spread((ends - first)[flock], first[flock])
        look(ship[in_doubt][pair], order[member])
    return seen_by


def _flocks(patches: Floats, told: Ints) -> tuple[Indices, Indices]:
    """An order, from left to right, that keeps each flock together; and where each starts in it."""
    whole = patches.astype(np.int64)
    key = (whole[::2] << 44) + (whole[1::2] << 32)
    key += told
    order = key.argsort(kind="stable")
    return order, starts_of_runs(key[order]).nonzero()[0]
