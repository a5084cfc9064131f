"""Drawing one texture many times."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from pygame._sdl2.video import Texture

from game.sim.vectors import Floats, Vectors

K = TypeVar("K")
Colours = NDArray[np.float64]  # rows of red, green and blue, from 0 to 255


def rectangles(
    centres: Vectors, widths: Floats | float, heights: Floats | float
) -> list[list[float]]:
    boxes = np.empty((len(centres), 4))
    boxes[:, 0], boxes[:, 1] = centres.real - widths / 2, centres.imag - heights / 2
    boxes[:, 2], boxes[:, 3] = widths, heights
    return boxes.tolist()


def degrees(directions: Vectors) -> list[float]:
    return (np.arctan2(directions.imag, directions.real) * (180 / np.pi)).tolist()  # type: ignore[no-any-return]


def alike(
    kinds: Iterable[K], boxes: list[list[float]], angles: list[float]
) -> dict[K, list[tuple[list[float], float]]]:
    """Things of one kind need one look-up of their texture, and share a draw call."""
    groups: dict[K, list[tuple[list[float], float]]] = defaultdict(list)
    for kind, place in zip(kinds, zip(boxes, angles, strict=True), strict=True):
        groups[kind].append(place)
    return groups


def stamp(
    texture: Texture,
    centres: Vectors,
    widths: Floats | float,
    heights: Floats | float,
    colours: Colours,
    directions: Vectors | None = None,
) -> None:
    """In device pixels. SDL merges the run into one draw call."""
    if not len(centres):
        return
    angles = [0.0] * len(centres) if directions is None else degrees(directions)
    tints = np.minimum(colours, 255).astype(np.uint8).tolist()
    draw, last = texture.draw, None
    for box, angle, tint in zip(rectangles(centres, widths, heights), angles, tints, strict=True):
        if tint != last:
            texture.color = last = tint
        draw(None, box, angle)
