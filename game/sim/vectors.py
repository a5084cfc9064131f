"""Arrays of 2D vectors, held as complex numbers, with the same bits on every platform.

Safe as they are: adding and subtracting, multiplying by a real number, and `* 1j`, which is a
quarter turn clockwise on screen. Not safe: `abs`, `angle`, `exp`, and multiplying two complex
numbers, whose last bit depends on the processor. Use these functions in their place.
"""

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Vectors = NDArray[np.complex128]
type Ints = NDArray[np.int32]
type Mask = NDArray[np.bool_]
type Indices = NDArray[np.intp]

TINY = 1e-12  # keeps a division by a length finite
# NumPy takes longer to convert a Python number than to work through a small array.
_TINY, _ONE, _QUARTER_TURN = np.array(TINY), np.array(1.0), np.array(1j)


def axes(vectors: Vectors) -> Floats:
    """The same memory, as x, y, x, y..."""
    return vectors.view(np.float64)


def floor(vectors: Vectors) -> Vectors:
    return np.floor(vectors.view(np.float64)).view(np.complex128)


def dot(a: Vectors, b: Vectors) -> Floats:
    return a.real * b.real + a.imag * b.imag


def cross(a: Vectors, b: Vectors) -> Floats:
    """Positive where `b` lies to starboard of `a`."""
    return a.real * b.imag - a.imag * b.real


def squared(vectors: Vectors) -> Floats:
    """Of the length."""
    x, y = vectors.real, vectors.imag
    return x * x + y * y


def length(vectors: Vectors) -> Floats:
    return np.sqrt(squared(vectors))


def within(points: Vectors, centres: Vectors, radii: Floats) -> tuple[Indices, Indices]:
    """Each (i, j) for which points[i] is in circle j, in order. Either of them must be few."""
    # Systems lie in a row, so one axis rules out nearly every pair.
    near = (np.abs(points.real[:, None] - centres.real.copy()) < radii).ravel().nonzero()[0]
    i, j = np.divmod(near, max(len(centres), 1))
    inside = length(points[i] - centres[j]) < radii[j]
    return i[inside], j[inside]


def scale(vectors: Vectors, factors: Floats | float) -> Vectors:
    scaled: Vectors = vectors * factors
    return scaled


def unit(vectors: Vectors) -> Vectors:
    """Zero stays zero."""
    return scale(vectors, _ONE / (length(vectors) + _TINY))


def limit(vectors: Vectors, longest: Floats | float) -> Vectors:
    return scale(vectors, np.minimum(longest / (length(vectors) + _TINY), _ONE))


def to_world(local: Vectors, facing: Vectors) -> Vectors:
    """From (ahead + starboard * 1j) to the world's axes."""
    return scale(facing, local.real) + scale(facing * _QUARTER_TURN, local.imag)


def to_local(vectors: Vectors, facing: Vectors) -> Vectors:
    return to_world(facing.conj(), vectors)


def nudge(directions: Vectors, radians: Floats) -> Vectors:
    """Turns unit vectors by small angles: within 1% up to 10 degrees."""
    return unit(directions + scale(directions * _QUARTER_TURN, radians))


def clip(values: Floats, low: Floats | float, high: Floats | float) -> Floats:
    """`np.clip` costs several times as much on small arrays."""
    return np.minimum(np.maximum(values, low), high)
