"""The backdrop of a star system: its nebula and clouds, its sun and its planets."""

from random import Random

import numpy as np
import pygame

from game.client.art.fields import (
    Ramp,
    centred_axes,
    colourise,
    fractal,
    planes,
    sample,
    smoothstep,
    to_surface,
)
from game.client.art.planets import planet

__all__ = ["cloud", "nebula", "planet", "sun"]

SUN_RADIUS = 0.16

_VOID = (5, 7, 17)
_GAS_HUES: Ramp = (
    (-1.5, (10, 66, 74)),
    (-0.6, (12, 44, 80)),
    (0.2, (26, 28, 82)),
    (1.0, (52, 25, 84)),
    (2.0, (84, 30, 66)),
)
_HEAT: Ramp = (
    (0.0, (0, 0, 0)),
    (0.12, (40, 14, 6)),
    (0.35, (128, 56, 18)),
    (0.65, (232, 142, 52)),
    (0.9, (255, 218, 140)),
    (1.1, (255, 246, 216)),
    (1.4, (255, 255, 252)),
)


def nebula(seed: int, size: int = 384) -> pygame.Surface:
    """Opaque clouds that tile without a seam, dark enough to fight in front of."""
    rng = Random(seed)
    x, y = (axis / 2 for axis in centred_axes(size))
    # Reading noise through a smooth distortion draws its blobs out into wisps.
    swirl = fractal(rng, size, cells=4, roughness=0.5, octaves=5)
    drift = fractal(rng, size, cells=4, roughness=0.5, octaves=5)
    gas = sample(fractal(rng, 256, cells=4, roughness=0.68), x + swirl * 0.03, y + drift * 0.03)
    dust = sample(fractal(rng, 256, cells=4, roughness=0.66), x + drift * 0.02, y - swirl * 0.02)

    glow = 0.13 + 0.62 * smoothstep(-1.5, 2.0, gas) + 0.3 * smoothstep(0.6, 2.6, gas)
    lane_distance = np.abs(dust - 0.3)
    glow *= 0.3 + 0.7 * smoothstep(-0.1, 0.75, lane_distance)
    # Gas is brightest where it meets a lane of dust, which gives the clouds an edge.
    glow *= 1 + 0.25 * smoothstep(0.35, 0.0, np.abs(lane_distance - 0.7))
    rgb = colourise(swirl * 0.9 + dust * 0.3, _GAS_HUES)
    rgb *= glow
    rgb += planes(_VOID) + glow * glow * 9
    return to_surface(rgb)


def cloud(seed: int, size: int) -> pygame.Surface:
    """A round patch of grey wisps that fades to black, to be tinted and blended additively."""
    rng = Random(seed)
    x, y = centred_axes(size)
    distance = np.sqrt(x * x + y * y)
    swirl = fractal(rng, size, cells=5, roughness=0.5, octaves=4)
    drift = fractal(rng, size, cells=5, roughness=0.5, octaves=4)
    # Few octaves, since finer grain would show as pixels once the picture is stretched.
    noise = fractal(rng, 256, cells=8, roughness=0.8, octaves=4)
    gas = sample(noise, x / 2 + swirl * 0.03, y / 2 + drift * 0.03)

    glow = 0.2 + 0.8 * smoothstep(-2.6, 3.6, gas)
    glow *= smoothstep(0.95, 0.3, distance - gas * 0.05 + drift * 0.04)
    glow *= smoothstep(0.92, 0.72, distance)
    return to_surface(planes((255, 255, 255)) * glow)


def sun(size: int) -> pygame.Surface:
    """A white-hot disc in a corona that fades to black, for additive blending."""
    x, y = centred_axes(size)
    distance = np.sqrt(x * x + y * y)
    limb = 2 * SUN_RADIUS
    height = np.maximum(distance - limb, 0)

    rng = Random(0)
    bearings = np.linspace(-np.pi, np.pi, 2048, dtype=np.float32)
    rays = np.zeros_like(bearings)
    for count in (3, 5, 8, 13, 19, 29, 43):
        rays += np.sin(bearings * count + rng.uniform(0, 7)) / count**0.5
    ray = rays.take(((np.arctan2(y, x) + np.pi) * (2047 / (2 * np.pi))).astype(np.intp))

    heat = 0.32 * np.exp(height * -18) + 0.6 * np.exp(height * (ray * 0.45 - 3.9))
    heat *= smoothstep(0.98, 0.45, distance)
    heat += smoothstep(limb + 3 / size, limb - 3 / size, distance) * (
        0.38 - 30 * (distance**2) ** 2
    )
    return to_surface(colourise(heat, _HEAT))
