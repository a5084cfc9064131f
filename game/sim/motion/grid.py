"""The broad phase: what is near what, without testing every pair.

Things are sorted by the grid cell that they are in, row by row, so all that lies under one row of
a box is a single run of that order. The grid wraps around, which keeps it as small as the crowd
however wide the galaxy is.
"""

import math
from typing import NamedTuple

import numpy as np

from game.sim.runs import spread
from game.sim.vectors import Floats, Indices, Ints, Vectors, axes, floor

# More bodies than fit in a cell without overlapping. A pile any deeper is only sampled, since
# testing all its pairs would take seconds, and it bursts apart within a few ticks either way.
PILE = 64
FEW = 4096  # pairs; trying them all takes less time than making a grid
CACHEFUL = 6000  # pairs; more at once would be worked on in slower memory


class Boxes(NamedTuple):
    low: Vectors  # the top left corner
    high: Vectors

    def pick(self, which: Indices) -> "Boxes":
        return Boxes(self.low[which], self.high[which])


def square(radii: Floats) -> Vectors:
    """Half of the box around each circle."""
    return (radii * (1 + 1j)).view(np.complex128)


def boxes_around(centres: Vectors, half: Vectors | complex) -> Boxes:
    """`half` is half the width + half the height * 1j."""
    return Boxes(centres - half, centres + half)


def boxes_along(starts: Vectors, moves: Vectors, half: Vectors) -> Boxes:
    """Around the whole path of each box."""
    halfway = moves * 0.5
    return boxes_around(starts + halfway, np.abs(axes(halfway)).view(np.complex128) + half)


def suspects(boxes: Boxes, layer: Ints, seeks: Ints, cell: float) -> tuple[Indices, Indices]:
    """Each pair whose boxes overlap, and of which the first seeks the layer of the second."""
    sought = (layer & np.bitwise_or.reduce(seeks)).astype(np.bool_).nonzero()[0]
    seekers = seeks.astype(np.bool_).nonzero()[0]
    a, b = overlapping(boxes.pick(seekers), boxes.pick(sought), cell, PILE)
    a, b = seekers[a], sought[b]
    others = (a != b).nonzero()[0]  # mostly, a ship finds only itself
    a, b = a[others], b[others]
    if not len(a):
        return a, b
    # A pair that seek each other is found from both sides.
    wanted = (seeks[a] & layer[b] != 0) & ((seeks[b] & layer[a] == 0) | (a < b))
    return a[wanted], b[wanted]


def overlapping(
    a: Boxes, b: Boxes, cell: float, most: int | None = None
) -> tuple[Indices, Indices]:
    """Each (i, j) for which a[i] overlaps b[j], once, in order of i.

    Under each row of its cells, a box meets at most `most` of `b` for each cell.
    """
    if not (len(a.low) and len(b.low)):
        return np.empty(0, np.intp), np.empty(0, np.intp)
    if len(a.low) * len(b.low) <= FEW:
        return _among_few(a, b, cell)
    owner, cells = _cells_under(b, cell)

    def sift(i: Indices, entry: Indices) -> tuple[Indices, Indices]:
        j = owner[entry]
        corner = np.maximum(axes(a.low[i]), axes(b.low[j]))  # of the part that they share
        meets = corner <= np.minimum(axes(a.high[i]), axes(b.high[j]))
        # Two boxes may share several cells. Only the one with that corner in it reports them.
        meets &= np.floor(corner * (1 / cell)) == axes(cells[entry])
        kept = (meets[::2] & meets[1::2]).nonzero()[0]
        return i[kept], j[kept]

    i, entry = under(a, cells, cell, most)
    if len(i) <= CACHEFUL:
        return sift(i, entry)
    parts = [sift(i[n : n + CACHEFUL], entry[n : n + CACHEFUL]) for n in range(0, len(i), CACHEFUL)]
    return np.concatenate([i for i, _ in parts]), np.concatenate([j for _, j in parts])


def _among_few(a: Boxes, b: Boxes, cell: float) -> tuple[Indices, Indices]:
    """In the order that the grid would give, on which the last bit of a bounce depends."""
    low, high = a.low[:, None], a.high[:, None]
    across = (low.real <= b.high.real) & (b.low.real <= high.real)
    i, j = (across & (low.imag <= b.high.imag) & (b.low.imag <= high.imag)).nonzero()
    corner = np.floor(np.maximum(axes(a.low[i]), axes(b.low[j])) * (1 / cell))
    order = np.lexsort((corner[::2], corner[1::2], i))
    return i[order], j[order]


def cells_of(points: Vectors, cell: float) -> Vectors:
    """Column + row * 1j."""
    return floor(points * (1 / cell))


def under(
    boxes: Boxes, cells: Vectors, cell: float, most: int | None = None
) -> tuple[Indices, Indices]:
    """Each (i, j) for which boxes[i] covers cells[j], once, in order of i; and some for which it
    does not, since far cells share their place in the grid."""
    first, size = _extents(boxes, cell)
    side = 1 << max(size.item(size.argmax()), 2 * math.isqrt(len(cells))).bit_length()
    last_key = side * side - 1
    keys = _keys(cells, side) & last_key
    # NumPy sorts 16-bit keys in linear time.
    by_cell = (keys.astype(np.uint16) if side <= 256 else keys).argsort(kind="stable")
    before = np.bincount(keys + 1, minlength=side * side + side + 1)
    before[-side:] = before[1 : side + 1]  # a run may go past the last cell, and on from the first
    before.cumsum(out=before)
    by_cell = np.concatenate((by_cell, by_cell))

    box, row = spread(size[1::2])
    leftmost = (_keys(first, side)[box] + row * side) & last_key
    start, across = before[leftmost], size[::2][box]
    count = before[leftmost + across] - start
    if most and count.item(count.argmax()) > most:
        met = np.minimum(count, most * across)
        run, nth = spread(met)
        # Each starts at another place in the pile, so that none of it is overlooked by all.
        place = start[run] + (nth + (box * met)[run]) % count[run]
    else:
        run, place = spread(count, start)
    return box[run], by_cell[place]


def _extents(boxes: Boxes, cell: float) -> tuple[Vectors, Indices]:
    """The first cell of each, and how many it covers: across, down, across, down..."""
    first = cells_of(boxes.low, cell)
    return first, axes(cells_of(boxes.high, cell) - first + (1 + 1j)).astype(np.intp)


def _cells_under(boxes: Boxes, cell: float) -> tuple[Indices, Vectors]:
    first, size = _extents(boxes, cell)
    owner, nth = spread(size[::2] * size[1::2])
    down, across = np.divmod(nth, size[::2][owner])
    cells = first[owner]
    cells.real += across
    cells.imag += down
    return owner, cells


def _keys(cells: Vectors, side: int) -> Indices:
    keys: Floats = cells.imag * side + cells.real
    return keys.astype(np.intp)
