"""Runs of equal values in an array: the vectorised form of "for each ship, its candidates"."""

import numpy as np
from numpy.typing import NDArray

from game.sim.vectors import Floats, Indices, Mask

Keys = NDArray[np.intp] | NDArray[np.int64]


def starts_of_runs(keys: Keys) -> Mask:
    starts = np.empty(len(keys), np.bool_)
    starts[:1] = True
    np.not_equal(keys[1:], keys[:-1], out=starts[1:])
    return starts


def least_of_each(owner: Keys, cost: Floats) -> Indices:
    """The position of the lowest cost in each run of equal owners. The first wins a tie."""
    if not len(owner):
        return np.empty(0, np.intp)
    starts = starts_of_runs(owner)
    if np.count_nonzero(starts) == len(owner):
        return np.arange(len(owner))
    least = np.minimum.reduceat(cost, starts.nonzero()[0])
    lowest: Indices = (cost == least[starts.cumsum() - 1]).nonzero()[0]
    return lowest[starts_of_runs(owner[lowest])]


def spread(counts: Indices, starts: Indices | None = None) -> tuple[Indices, Indices]:
    """[2, 0, 1] gives the owners [0, 0, 2] and each one's rank, [0, 1, 0], plus its start."""
    if not len(counts):
        return counts, counts
    ends = counts.cumsum()
    owner = np.bincount(ends)[:-1].cumsum()  # several times as fast as `repeat`
    offsets = counts - ends if starts is None else counts - ends + starts
    return owner, np.arange(len(owner)) + offsets[owner]
