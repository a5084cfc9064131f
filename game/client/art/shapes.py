"""Plain shapes, most of them white and to be tinted: glows, streaks, rings and tactical icons."""

from collections.abc import Callable
from functools import reduce
from random import Random

import numpy as np
import pygame

from game.client.art.fields import Field, fractal
from game.content.definitions import Colour

SIZE = 64


def _edge(depth: Field, size: int) -> Field:
    """Opaque where `depth` is positive, with one pixel of anti-aliasing."""
    return np.clip(depth * (size / 2) + 0.5, 0, 1)


def _falloff(distance: Field, power: float) -> Field:
    return np.clip(1 - distance, 0, 1) ** power


def _rim(distance: Field, steepness: float) -> Field:
    """Opaque but for a quick fade as `distance` nears 1."""
    return np.clip((1 - distance) * steepness, 0, 1)


def _ramp(x: Field, middle: float = 0.5) -> Field:
    return x * 0.5 + middle


def _within(*depths: Field) -> Field:
    return reduce(np.minimum, depths)


def _billows(r: Field, size: int) -> Field:
    """A ragged puff: the creases of folded noise read as the edges of rolling smoke."""
    rng = Random(4)
    outline, folds = (fractal(rng, size, cells, 0.6, 4) for cells in (5, 6))
    body = np.clip((0.8 - r + outline * 0.08) * 2.4, 0, 1) * _rim(r, 8)
    puff: Field = body * (0.3 + 0.3 * np.abs(folds) + 0.5 * _falloff(r, 2))
    return puff


def _ripple(x: Field, y: Field, r: Field, size: int) -> Field:
    from_the_blow = np.hypot(x - 1, y)
    rings = 1 + np.cos(from_the_blow * 22)
    skin = r**9 * 2.2 + r**3 * 0.3 * rings
    ripple: Field = skin * _rim(r, 24) * _ramp(x, 0.52) ** 5
    return ripple


def _flare(x: Field, y: Field, r: Field, size: int) -> Field:
    off_the_axes = np.abs(x * y)
    spikes = np.exp(off_the_axes * -110)
    flare: Field = _falloff(r, 5) + _falloff(r, 1.6) * spikes * 0.9
    return flare


def _shard(x: Field, y: Field, r: Field, size: int) -> Field:
    sides = 0.5 - y - x * 0.3, y + 0.7 - x * 0.9, x + 0.7 + y * 0.4
    return _edge(_within(*sides) * 0.7, size)


def _chevron(x: Field, y: Field, r: Field, size: int) -> Field:
    aside = np.abs(y)
    off_the_arm = np.abs(x - 0.45 + aside)
    return _edge(_within(0.13 - off_the_arm * 0.7, 0.85 - aside), size)


def _station(x: Field, y: Field, r: Field, size: int) -> Field:
    across, down = np.abs(x), np.abs(y)
    hexagon = np.maximum(across, across * 0.5 + down * 0.87)
    return _edge(0.08 - abs(hexagon - 0.76), size)


# Each gives the opacity at x and y, which run from -1 to 1, and r, the distance from the centre.
# Keep them shallow: mypy's time grows exponentially with the nesting of NumPy's operators.
SHAPES: dict[str, Callable[[Field, Field, Field, int], Field]] = {
    "glow": lambda x, y, r, size: _falloff(r, 2.4),
    "star": lambda x, y, r, size: _falloff(r, 3.5) * 1.6,
    "streak": lambda x, y, r, size: _falloff(np.hypot(x**3, y), 1.6),
    # Laid end over end at half their length, these add up to one even ribbon.
    "trail": lambda x, y, r, size: _falloff(abs(x), 1) * _falloff(abs(y), 1.8),
    "line": lambda x, y, r, size: _falloff(abs(y), 1.8),
    "flame": lambda x, y, r, size: _falloff(abs(y) / _ramp(x, 0.52), 1.1) * _ramp(x) * _rim(x, 9),
    "wave": lambda x, y, r, size: r**6 * _rim(r, 14) * 1.4,
    "ripple": _ripple,
    "shock": lambda x, y, r, size: (r**22 * 1.6 + r**5 * 0.16) * _rim(r, 40),
    "flare": _flare,
    "fire": lambda x, y, r, size: _billows(r, size),
    "shard": _shard,
    "disc": lambda x, y, r, size: _edge(0.97 - r, size),
    "ring": lambda x, y, r, size: _edge(1.5 / size - abs(r - 1 + 4 / size), size),
    "arrow": lambda x, y, r, size: _edge(
        _within((0.95 - x) * 0.42 - abs(y), x + 0.45 + abs(y) * 0.6), size
    ),
    "chevron": _chevron,
    "diamond": lambda x, y, r, size: _edge((0.95 - abs(x) - abs(y)) * 0.7, size),
    "plus": lambda x, y, r, size: _edge(_within(0.22 - _within(abs(x), abs(y)), 0.95 - r), size),
    "station": _station,
    "vignette": lambda x, y, r, size: np.clip(r - 0.55, 0, 1) ** 2 * 1.3,
    "fade": lambda x, y, r, size: _falloff(_ramp(x), 1.2),
}


# The hot middle of a light is the same shape again: where along it, how long and how wide.
CORES = {"flame": (0.44, 0.5, 0.53), "streak": (0.0, 0.55, 0.36)}


def shape(name: str, size: int = SIZE) -> pygame.Surface:
    pixels = np.full((size, size, 4), 255, np.uint8)
    pixels[..., 3] = _opacity(name, size) * 255
    return pygame.image.frombytes(pixels.tobytes(), (size, size), "RGBA")


def cored(name: str, colour: Colour) -> pygame.Surface:
    """A coloured light on black, with a core that is nearly white."""
    paint, pixels = np.array(colour), np.full((SIZE, SIZE, 4), 255, np.uint8)
    halo = _opacity(name, SIZE)[..., None] * paint
    core = _opacity(name, SIZE, *CORES[name])[..., None] * (paint * 0.3 + 130)
    pixels[..., :3] = np.minimum(halo + core, 255)
    return pygame.image.frombytes(pixels.tobytes(), (SIZE, SIZE), "RGBA")


def _opacity(name: str, size: int, middle: float = 0, length: float = 1, width: float = 1) -> Field:
    across = (np.arange(size, dtype=np.float32) + 0.5) * (2 / size) - 1
    x, y = np.meshgrid(np.clip((across - middle) / length, -1, 1), np.clip(across / width, -1, 1))
    return np.clip(SHAPES[name](x, y, np.hypot(x, y), size), 0, 1)
