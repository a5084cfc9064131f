"""Single points and directions, for plain Python code. vectors.py says why `abs` is not used."""

import math

GOLDEN_ANGLE = 137.508
SERIES_TERMS = 30  # enough for full precision out to half a turn


def distance(a: complex, b: complex = 0j) -> float:
    offset = b - a
    return math.sqrt(offset.real * offset.real + offset.imag * offset.imag)


def toward(start: complex, end: complex) -> complex:
    """The unit vector from `start` to `end`, or east if they coincide."""
    gap = distance(start, end)
    return (end - start) * (1 / gap) if gap else 1 + 0j


def turned(vector: complex, facing: complex) -> complex:
    return vector * facing.real + vector * 1j * facing.imag


def direction(degrees: float) -> complex:
    """cos + sin * 1j, by the power series: `math.sin` differs between platforms."""
    radians = math.remainder(degrees, 360) * (math.pi / 180)
    total = term = 1 + 0j
    for power in range(1, SERIES_TERMS):
        term = term * 1j * (radians / power)
        total += term
    return total


def sunflower(count: int, radius: float) -> list[complex]:
    """Points spread evenly over a disc, like the seeds of one."""
    return [
        direction(GOLDEN_ANGLE * seed) * (radius * math.sqrt((seed + 0.5) / count))
        for seed in range(count)
    ]
