"""Plain white shapes, to be tinted: glows, streaks, rings and tactical icons."""

from collections.abc import Callable
from random import Random
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.art.fields import fractal

Field = NDArray[np.floating[Any]]
SIZE = 64


def _edge(depth: Field, size: int) -> Field:
    """Opaque where `depth` is positive, with one pixel of anti-aliasing."""
    return np.clip(depth * (size / 2) + 0.5, 0, 1)


def _falloff(distance: Field, power: float) -> Field:
    return np.clip(1 - distance, 0, 1) ** power


def _billows(r: Field, size: int) -> Field:
    """A ragged puff: the creases of folded noise read as the edges of rolling smoke."""
    rng = Random(4)
    outline, folds = (fractal(rng, size, cells, 0.6, 4) for cells in (5, 6))
    body = np.clip((0.8 - r + outline * 0.08) * 2.4, 0, 1) * np.clip((1 - r) * 8, 0, 1)
    puff: Field = body * (0.3 + 0.3 * np.abs(folds) + 0.5 * _falloff(r, 2))
    return puff


# Each gives the opacity at x and y, which run from -1 to 1, and r, the distance from the centre.
SHAPES: dict[str, Callable[[Field, Field, Field, int], Field]] = {
    "glow": lambda x, y, r, size: _falloff(r, 2.4),
    "star": lambda x, y, r, size: _falloff(r, 3.5) * 1.6,
    "streak": lambda x, y, r, size: _falloff(np.hypot(x**3, y), 1.6),
    # Laid end over end at half their length, these add up to one even ribbon.
    "trail": lambda x, y, r, size: _falloff(np.abs(x), 1) * _falloff(np.abs(y), 1.8),
    "line": lambda x, y, r, size: _falloff(np.abs(y), 1.8),
    "flame": lambda x, y, r, size: (
        _falloff(np.abs(y) / (x * 0.5 + 0.52), 1.1) * (x * 0.5 + 0.5) * np.minimum((1 - x) * 9, 1)
    ),
    "wave": lambda x, y, r, size: r**6 * np.clip((1 - r) * 14, 0, 1) * 1.4,
    "ripple": lambda x, y, r, size: (
        (r**9 * 2.2 + r**3 * 0.3 * (1 + np.cos(np.hypot(x - 1, y) * 22)))
        * np.clip((1 - r) * 24, 0, 1)
        * (x * 0.5 + 0.52) ** 5
    ),
    "shock": lambda x, y, r, size: (r**22 * 1.6 + r**5 * 0.16) * np.clip((1 - r) * 40, 0, 1),
    "flare": lambda x, y, r, size: (
        _falloff(r, 5) + _falloff(r, 1.6) * np.exp(np.abs(x * y) * -110) * 0.9
    ),
    "fire": lambda x, y, r, size: _billows(r, size),
    "shard": lambda x, y, r, size: _edge(
        np.minimum(np.minimum(0.5 - y - x * 0.3, y + 0.7 - x * 0.9), x + 0.7 + y * 0.4) * 0.7, size
    ),
    "disc": lambda x, y, r, size: _edge(0.97 - r, size),
    "ring": lambda x, y, r, size: _edge(1.5 / size - np.abs(r - 1 + 4 / size), size),
    "arrow": lambda x, y, r, size: _edge(
        np.minimum((0.95 - x) * 0.42 - np.abs(y), x + 0.45 + np.abs(y) * 0.6), size
    ),
    "chevron": lambda x, y, r, size: _edge(
        np.minimum(0.13 - np.abs(x - 0.45 + np.abs(y)) * 0.7, 0.85 - np.abs(y)), size
    ),
    "diamond": lambda x, y, r, size: _edge((0.95 - np.abs(x) - np.abs(y)) * 0.7, size),
    "plus": lambda x, y, r, size: _edge(
        np.minimum(0.22 - np.minimum(np.abs(x), np.abs(y)), 0.95 - r), size
    ),
    "station": lambda x, y, r, size: _edge(
        0.08 - np.abs(np.maximum(np.abs(x), np.abs(x) * 0.5 + np.abs(y) * 0.87) - 0.76), size
    ),
    "vignette": lambda x, y, r, size: np.clip(r - 0.55, 0, 1) ** 2 * 1.3,
    "fade": lambda x, y, r, size: _falloff(x * 0.5 + 0.5, 1.2),
}


def shape(name: str, size: int = SIZE) -> pygame.Surface:
    across = (np.arange(size, dtype=np.float32) + 0.5) * (2 / size) - 1
    x, y = np.meshgrid(across, across)
    pixels = np.full((size, size, 4), 255, np.uint8)
    pixels[..., 3] = np.clip(SHAPES[name](x, y, np.hypot(x, y), size), 0, 1) * 255
    return pygame.image.frombytes(pixels.tobytes(), (size, size), "RGBA")
