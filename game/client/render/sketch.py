"""Many pictures at once.

Which of them to draw, and how, is worked out once a tick. Each frame in between only slides them
back along their motion, and so costs a few NumPy calls however many kinds of thing are in view.
"""

import struct
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.content.definitions import Colour
from game.sim.vectors import Floats, Indices, Vectors, axes

Colours = NDArray[np.float64]  # rows of red, green and blue, from 0 to 255
UNTINTED = 0xFFFFFFFF


class Picture(Protocol):
    """As much of a texture as is needed here."""

    color: Any

    def draw(self, part: None, box: Any, degrees: float, /) -> None: ...


Place = tuple[float, float, float, float]  # left, top, width and height, in pixels
Placed = tuple[Picture, int, Place, float]  # with its tint and degrees


class Batch(NamedTuple):
    pictures: list[Picture]
    tints: list[int]
    poses: Vectors  # rows of centres, sizes and degrees; then how fast each of those changes

    def cut(self, which: slice) -> "Batch":
        return Batch(self.pictures[which], self.tints[which], self.poses[:, which])


def batch(
    pictures: Picture | list[Picture],
    at: Vectors,
    size: ArrayLike,
    tints: Colours | Colour | list[int] | None = None,
    degrees: ArrayLike | None = None,
    *,
    velocity: ArrayLike | None = None,
    growth: ArrayLike | None = None,
    spin: ArrayLike | None = None,
) -> Batch:
    """A size is length + width * 1j. Each argument is one value for all, or one for each."""
    poses = np.zeros((6, len(at)), np.complex128)
    for row, values in enumerate((at, size, degrees, velocity, growth, spin)):
        if values is not None:
            poses[row] = values
    if not isinstance(tints, list):
        tints = packed(tints) if isinstance(tints, np.ndarray) else [tint(tints)] * len(at)
    return Batch(pictures if isinstance(pictures, list) else [pictures] * len(at), tints, poses)


class Single(NamedTuple):
    """For what is too rare to be worth arrays."""

    picture: Picture
    tint: int
    at: complex
    size: complex
    degrees: float = 0.0
    velocity: complex = 0j
    growth: complex = 0j
    spin: float = 0.0


def singles(each: Iterable[Single]) -> Iterator[Batch]:
    if columns := list(zip(*each, strict=True)):
        yield Batch(list(columns[0]), list(columns[1]), np.array(columns[2:], np.complex128))


def alike(
    kinds: NDArray[np.integer[Any]], picture_of: Callable[[int], Picture]
) -> tuple[list[Picture], Indices]:
    """Pictures by kind, and the order that they are in. A run of one costs one call to the GPU."""
    small, pictures = kinds.astype(np.uint16), list[Picture]()  # which NumPy sorts in linear time
    counts = np.bincount(small)
    for kind in counts.nonzero()[0].tolist():
        pictures += [picture_of(kind)] * counts.item(kind)
    return pictures, small.argsort(kind="stable")


def bearings(directions: Vectors) -> Floats:
    """In degrees."""
    return np.degrees(np.arctan2(directions.imag, directions.real))


def tint(colour: Colour | None, strength: float = 1.0) -> int:
    """As 0xRRGGBBAA, the form that a texture takes fastest."""
    if colour is None:
        return UNTINTED
    red, green, blue = colour
    return int(red * strength) << 24 | int(green * strength) << 16 | int(blue * strength) << 8 | 255


def packed(colours: Colours) -> list[int]:
    """`tint`, for many."""
    levels = np.empty((len(colours), 4), np.uint8)
    levels[:, :3], levels[:, 3] = np.minimum(colours, 255.0), 255
    tints: list[int] = levels.view(">u4").ravel().tolist()
    return tints


class Sketch:
    def __init__(self, batches: Iterable[Batch] = ()) -> None:
        self._pictures, self._tints, poses = list[Picture](), list[int](), []
        for each in batches:
            self._pictures += each.pictures
            self._tints += each.tints
            poses.append(each.poses)
        if poses:
            table = np.concatenate(poses, axis=1).reshape(2, 3, -1)  # as they are, and their rates
            table[:, 0] -= table[:, 1] * 0.5  # from centres to corners
            self._boxes, self._moves = axes(table[:, :2].transpose(0, 2, 1).copy())
            self._degrees, self._spins = table[:, 2].real

    def placed(
        self, corner: complex = 0j, scale: float = 1.0, lag: float = 0.0
    ) -> Iterator[Placed]:
        """On a screen whose top left is at `corner`, as they were `lag` seconds before."""
        if not self._pictures:
            return iter(())
        boxes, degrees = self._boxes - self._moves * lag, self._degrees - self._spins * lag
        corners = boxes.view(np.complex128)[:, 0]
        corners -= corner
        return zip(self._pictures, self._tints, places(boxes * scale), degrees.data, strict=True)


def places(boxes: Floats) -> Iterator[Place]:
    """From rows of four. Making each as it is drawn takes half the time of `tolist`."""
    return struct.iter_unpack("4d", boxes)


def draw(pictures: Iterable[Placed]) -> None:
    last, last_colour = None, 0
    for picture, colour, box, degrees in pictures:
        if picture is not last or colour != last_colour:
            last = picture
            picture.color = last_colour = colour
        picture.draw(None, box, degrees)
