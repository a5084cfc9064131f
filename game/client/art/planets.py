"""Planets: a patterned sphere, lit from one side, in a thin atmosphere."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.client.art.fields import (
    Field,
    Ramp,
    centred_axes,
    colourise,
    fractal,
    planes,
    sample,
    smoothstep,
    to_surface,
)
from game.content.definitions import Colour

PLANET_RADIUS = 0.45

_NIGHT = (2, 4, 12)
_SEA_AND_LAND: Ramp = (
    (-2.0, (8, 30, 72)),
    (0.1, (14, 62, 116)),
    (0.42, (28, 112, 140)),
    (0.52, (116, 128, 100)),
    (0.7, (52, 104, 66)),
    (1.3, (42, 80, 56)),
    (1.9, (112, 104, 78)),
    (2.8, (170, 170, 164)),
)
_SANDS: Ramp = (
    (-2.4, (66, 40, 38)),
    (-0.9, (112, 62, 46)),
    (-0.5, (152, 90, 56)),
    (0.6, (182, 124, 76)),
    (2.4, (212, 172, 122)),
)
_GLACIERS: Ramp = (
    (-2.4, (28, 66, 110)),
    (-0.8, (70, 116, 156)),
    (-0.4, (112, 148, 180)),
    (0.5, (146, 180, 206)),
    (2.0, (204, 222, 238)),
)
_CLOUD_BANDS: Ramp = (
    (-2.4, (66, 48, 88)),
    (-1.1, (122, 78, 100)),
    (-0.2, (166, 116, 106)),
    (0.7, (194, 156, 128)),
    (2.0, (216, 198, 176)),
)


class _Sphere(NamedTuple):
    """What all planets of one size share, in units of their radius."""

    x: Field
    y: Field
    z: Field
    across: Field  # With `down`: a flat map's coordinates, which crowd towards the limb.
    down: Field
    disc: Field
    haze: Field
    opacity: Field


def planet(kind: str, seed: int, size: int, light: complex) -> pygame.Surface:
    """An "ocean", "desert", "gas" or "ice" world; `light` points to the sun, with y down."""
    ground, air = _KINDS[kind]
    sphere = _sphere(size)
    rgb = ground(Random(seed), sphere)

    sunward = sphere.x * (0.86 * light.real) + sphere.y * (0.86 * light.imag)
    facing = sunward + sphere.z * 0.42
    rgb *= (0.02 + smoothstep(-0.18, 0.45, facing) * (0.3 + 0.42 * facing)) * sphere.disc
    rgb += planes(_NIGHT) * sphere.disc
    # Air scatters light a little way into the night, which outlines the dark side.
    rgb += planes(air) * (sphere.haze * (0.08 + 0.76 * smoothstep(-0.4, 0.8, facing)))
    rgb /= np.maximum(sphere.opacity, 1e-3)
    return to_surface(rgb, sphere.opacity)


@lru_cache(maxsize=1)
def _sphere(size: int) -> _Sphere:
    x, y = (axis / (2 * PLANET_RADIUS) for axis in centred_axes(size))
    distance = np.sqrt(x * x + y * y)
    z = np.sqrt(np.maximum(1 - distance * distance, 0))
    pixel = 1 / (PLANET_RADIUS * size)
    disc = smoothstep(1 + pixel, 1 - pixel, distance)
    halo = smoothstep(1.11, 0.93, distance) ** 2
    haze = disc * (0.06 + 0.8 * (1 - z) ** 3) + (1 - disc) * halo * 1.3
    opacity = np.minimum(disc + haze, 1)
    return _Sphere(x, y, z, x / (2 + 1.6 * z), y / (2 + 1.6 * z), disc, haze, opacity)


def _terrain(rng: Random, sphere: _Sphere, roughness: float) -> Field:
    return sample(fractal(rng, 512, 8, roughness), sphere.across, sphere.down)


def _ocean(rng: Random, sphere: _Sphere) -> Field:
    height = _terrain(rng, sphere, 0.67)
    rgb = colourise(height, _SEA_AND_LAND)
    rgb *= _relief(np.maximum(height, 0.5), 0.0009)
    weather = fractal(rng, 512, 8, 0.74)
    latitude: Field = sphere.down * 1.3 + sphere.z * 0.11
    cloud = sample(weather, sphere.across * 0.8 + height * 0.012, latitude)
    rgb += (205 - rgb) * (0.8 * smoothstep(0.3, 2.3, cloud))
    return rgb


def _desert(rng: Random, sphere: _Sphere) -> Field:
    height = _terrain(rng, sphere, 0.68)
    rgb = colourise(height, _SANDS)
    rgb *= _relief(height, 0.0005)
    return rgb


def _ice(rng: Random, sphere: _Sphere) -> Field:
    height = _terrain(rng, sphere, 0.66)
    plates = sample(fractal(rng, 256, 16, 0.5), sphere.across, sphere.down)
    rgb = colourise(height * 1.1 + 0.2 - 0.9 * smoothstep(0.18, 0, np.abs(plates)), _GLACIERS)
    rgb *= _relief(height, 0.0004)
    return rgb


def _gas(rng: Random, sphere: _Sphere) -> Field:
    tilt = rng.uniform(-0.4, 0.4)
    latitude: Field = sphere.down + sphere.across * tilt + sphere.z * 0.05
    longitude: Field = sphere.across - sphere.down * tilt
    eddies = sample(fractal(rng, 128, 16, 0.6), longitude, latitude * 2)
    bands = sample(fractal(rng, 128, 16, 0.7), longitude * 0.05, latitude + eddies * 0.006)
    return colourise(bands * 0.9 + eddies * 0.16, _CLOUD_BANDS)


def _relief(height: Field, depth: float) -> Field:
    """Emboss the terrain, so that it reads as ridges and not as stains."""
    slope: Field = height - np.roll(height, (1, 1), (0, 1))
    return 1 + slope * (depth * len(height))


_KINDS: dict[str, tuple[Callable[[Random, _Sphere], Field], Colour]] = {
    "ocean": (_ocean, (84, 160, 255)),
    "desert": (_desert, (226, 150, 110)),
    "gas": (_gas, (176, 140, 220)),
    "ice": (_ice, (130, 200, 245)),
}
