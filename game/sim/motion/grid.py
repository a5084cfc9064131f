"""The broad phase: which boxes overlap, without testing every pair.

Each box is entered in every grid cell that it covers, and only boxes that share a cell are
compared. The grid wraps around, so it is as small as the crowd however wide the galaxy is.
"""

import math
from typing import NamedTuple

import numpy as np

from game.sim.runs import spread
from game.sim.vectors import Floats, Indices, Ints, Vectors

# More bodies than fit in a cell without overlapping. A pile any deeper is only sampled, since
# testing all its pairs would take seconds, and it bursts apart within a few ticks either way.
PILE = 64


class Boxes(NamedTuple):
    left: Floats
    top: Floats
    right: Floats
    bottom: Floats

    def pick(self, which: Indices) -> "Boxes":
        return Boxes(*(edge[which] for edge in self))


def boxes_around(centres: Vectors, radii: Floats | float) -> Boxes:
    x, y = centres.real, centres.imag
    return Boxes(x - radii, y - radii, x + radii, y + radii)


def boxes_along(
    starts: Vectors, moves: Vectors, radii: Floats, down: Floats | None = None
) -> Boxes:
    """Around the whole path of each circle, or of each box that reaches so far `down`."""
    middles, down = starts + moves * 0.5, radii if down is None else down
    half_width, half_height = np.abs(moves.real) * 0.5 + radii, np.abs(moves.imag) * 0.5 + down
    x, y = middles.real, middles.imag
    return Boxes(x - half_width, y - half_height, x + half_width, y + half_height)


def suspects(boxes: Boxes, layer: Ints, seeks: Ints, cell: float) -> tuple[Indices, Indices]:
    """Each pair whose boxes overlap, and of which the first seeks the layer of the second."""
    sought, seekers = (layer & np.bitwise_or.reduce(seeks)).nonzero()[0], seeks.nonzero()[0]
    a, b = overlapping(boxes.pick(seekers), boxes.pick(sought), cell, PILE)
    a, b = seekers[a], sought[b]
    # A pair that seek each other would be found from both sides, and a ship would find itself.
    wanted = (seeks[a] & layer[b] != 0) & ((seeks[b] & layer[a] == 0) | (a < b))
    return a[wanted], b[wanted]


def overlapping(
    a: Boxes, b: Boxes, cell: float, most: int | None = None
) -> tuple[Indices, Indices]:
    """Each (i, j) for which a[i] overlaps b[j], once, in order of i.

    Where one cell holds more than `most` of `b`, each of `a` meets only that many of them.
    """
    if not (len(a.left) and len(b.left)):
        return np.empty(0, np.intp), np.empty(0, np.intp)
    a_cells, b_cells = _Cells.under(a, cell), _Cells.under(b, cell)
    widest = max(a_cells.widest(), b_cells.widest(), 2 * math.isqrt(len(b.left)))
    side = 1 << widest.bit_length()  # no box may wrap around onto itself
    (a_box, a_key), (b_box, b_key) = a_cells.entries(side), b_cells.entries(side)

    # NumPy sorts 16-bit keys in linear time.
    by_cell = (b_key.astype(np.uint16) if side <= 256 else b_key).argsort(kind="stable")
    crowd = np.bincount(b_key, minlength=side * side)
    first_in_cell = crowd.cumsum() - crowd
    met = crowd[a_key]
    if most and met.max() > most:
        a_entry, nth = spread(np.minimum(met, most))
        # Each starts at another place in the pile, so that none of it is overlooked by all.
        nth = (nth + (a_box * most * (met > most))[a_entry]) % met[a_entry]
    else:
        a_entry, nth = spread(met)
    key = a_key[a_entry]
    i, j = a_box[a_entry], b_box[by_cell][first_in_cell[key] + nth]

    touching = (a.left[i] <= b.right[j]) & (b.left[j] <= a.right[i])
    touching &= (a.top[i] <= b.bottom[j]) & (b.top[j] <= a.bottom[i])
    kept = touching.nonzero()[0]
    i, j = i[kept], j[kept]
    # Two boxes may share several cells. Only the top left one reports them.
    column, row = np.maximum(a_cells.x[i], b_cells.x[j]), np.maximum(a_cells.y[i], b_cells.y[j])
    reporting = _key(column, row, side) == key[kept]
    return i[reporting], j[reporting]


class _Cells(NamedTuple):
    x: Indices
    y: Indices
    across: Indices
    down: Indices

    @staticmethod
    def under(boxes: Boxes, cell: float) -> "_Cells":
        left, top, right, bottom = np.floor(np.array(boxes) * (1 / cell)).astype(np.intp)
        return _Cells(left, top, right - left + 1, bottom - top + 1)

    def widest(self) -> int:
        return int(np.maximum(self.across, self.down).max())

    def entries(self, side: int) -> tuple[Indices, Indices]:
        box, nth = spread(self.across * self.down)
        down, across = np.divmod(nth, self.across[box])
        return box, _key(self.x[box] + across, self.y[box] + down, side)


def _key(column: Indices, row: Indices, side: int) -> Indices:
    key: Indices = (row & (side - 1)) * side + (column & (side - 1))
    return key
