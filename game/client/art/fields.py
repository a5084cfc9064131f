"""Square fields of numbers that wrap at their edges: making, sampling and colouring them."""

from collections.abc import Sequence
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.definitions import Colour

Field = NDArray[np.float32]
Ramp = Sequence[tuple[float, Colour]]

_RAMP_STEPS = 1024


def fractal(rng: Random, size: int, cells: int, roughness: float, octaves: int = 8) -> Field:
    """Cloudy noise of mean 0 and deviation 1, whose largest features fit `cells` times across."""
    field = _static(rng, cells)
    for octave in range(1, octaves):
        cells *= 2
        if cells > size:
            break
        field = _enlarge(field, cells)
        field += _static(rng, cells) * roughness**octave
    field = _enlarge(field, size)
    field -= field.mean()
    field /= field.std()
    return field


def sample(field: Field, x: Field, y: Field) -> Field:
    """Interpolate `field` at (x, y), counted in tiles. Its side must be a power of two."""
    side = len(field)
    x, y = x * side, y * side
    left, top = np.floor(x), np.floor(y)
    x -= left
    y -= top
    corner = (top.astype(np.intp) & (side - 1)) * (side + 1) + (left.astype(np.intp) & (side - 1))
    flat = np.pad(field, (0, 1), mode="wrap").ravel()
    upper = mix(flat.take(corner), flat[1:].take(corner), x)
    lower = mix(flat[side + 1 :].take(corner), flat[side + 2 :].take(corner), x)
    return mix(upper, lower, y)


def mix(start: Field, end: Field, share: Field) -> Field:
    return start + (end - start) * share


def smoothstep(low: float, high: float, field: Field) -> Field:
    """Ease from 0 at `low` to 1 at `high`, either of which may be the greater."""
    share: Field = ((field - low) / (high - low)).clip(0, 1)
    return share * share * (3 - 2 * share)


def centred_axes(size: int) -> tuple[Field, Field]:
    """A row of x and a column of y at pixel centres, with -1 and 1 at the picture's edges."""
    axis = np.linspace(1 / size - 1, 1 - 1 / size, size, dtype=np.float32)
    return axis[None, :], axis[:, None]


def colourise(field: Field, ramp: Ramp) -> Field:
    """Look `field` up in a colour ramp, giving red, green and blue planes."""
    stops, colours = zip(*ramp, strict=True)
    steps = np.linspace(stops[0], stops[-1], _RAMP_STEPS)
    table = np.array([np.interp(steps, stops, c) for c in zip(*colours, strict=True)], np.float32)
    index = ((field - stops[0]) * (_RAMP_STEPS / (stops[-1] - stops[0]))).astype(np.intp)
    rgb: Field = table.take(index, axis=1, mode="clip")
    return rgb


def planes(colour: Colour) -> Field:
    """One colour, shaped to combine with red, green and blue planes."""
    return np.array(colour, np.float32)[:, None, None]


def to_surface(rgb: Field, alpha: Field | float = 1.0) -> pygame.Surface:
    """Pack colour planes (0 to 255) and an opacity (0 to 1) into an RGBA surface."""
    _, height, width = rgb.shape
    pixels = np.empty((height, width, 4), np.uint8)
    for channel in range(3):
        pixels[..., channel] = rgb[channel].clip(0, 255)
    pixels[..., 3] = alpha * 255
    return pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA")


def _static(rng: Random, side: int) -> Field:
    # From bytes, because the browser's NumPy is shipped without its random module.
    noise = np.frombuffer(rng.randbytes(side * side), np.int8)
    return noise.reshape(side, side).astype(np.float32)


def _enlarge(field: Field, side: int) -> Field:
    """Resample with a quadratic B-spline, which hides the grid that linear blending shows."""
    position = (np.arange(side, dtype=np.float32) + 0.5) * (len(field) / side)
    cell = position.astype(np.intp)
    within = (position % 1)[:, None]
    before, after = 0.5 * (1 - within) ** 2, 0.5 * within**2
    for _ in range(2):
        rows = np.ascontiguousarray(field.T)
        field = rows.take(cell, axis=0) * (1 - before - after)
        field += rows.take(cell - 1, axis=0, mode="wrap") * before
        field += rows.take(cell + 1, axis=0, mode="wrap") * after
    return field
