"""The geometry of things in motion."""

import numpy as np

from game.sim.motion.components import Engine, Helm
from game.sim.vectors import TINY, Floats, Mask, Vectors, axes, clip, cross, dot, scale, squared

BOOST_SPEED, DARK_SPEED = 1.4, 0.55  # times top speed
CELL = 128.0  # a few ship lengths: smaller cells cost more entries, larger ones more false pairs


def time_of_touch(offset: Vectors, move: Vectors, reach: Floats) -> Floats:
    """When circles `offset` apart come within `reach`, as a share of their relative `move`.

    0 if they overlap already, and infinity if they never meet. Since it follows the whole path,
    no speed is high enough to pass through a target.
    """
    clearance = squared(offset) - reach * reach
    closing = -dot(offset, move)
    discriminant = closing * closing - squared(move) * clearance
    meets = (closing > 0) & (discriminant >= 0)
    root = np.sqrt(np.abs(discriminant))
    when = clearance / np.where(meets, closing + root + TINY, 1.0)
    return np.where(clearance <= 0, 0.0, np.where(meets, when, np.inf))


def time_of_box_touch(offset: Vectors, move: Vectors, reach: Vectors) -> tuple[Floats, Mask]:
    """As `time_of_touch`, for boxes whose halves add up to `reach`; negative if they overlap.

    Also says which meet side to side, and not one above the other.
    """
    apart, speed, span = axes(offset), axes(move), axes(reach)
    speed = np.where(np.abs(speed) < TINY, TINY, speed)
    level, leeway = -apart / speed, span / np.abs(speed)
    enter, leave = level - leeway, level + leeway
    when, until = np.maximum(enter[::2], enter[1::2]), np.minimum(leave[::2], leave[1::2])
    return np.where((when < until) & (until > 0), when, np.inf), enter[::2] > enter[1::2]


def intercept(offset: Vectors, velocity: Vectors, shot_speed: Floats) -> Vectors:
    """Where to aim, relative to the gun, at a target with this relative place and velocity."""
    range_squared, opening = squared(offset), dot(offset, velocity)
    spare_speed = shot_speed * shot_speed - squared(velocity)
    root = np.sqrt(np.maximum(opening * opening + spare_speed * range_squared, 0.0))
    seconds = range_squared / np.maximum(root - opening, TINY)
    return offset + scale(velocity, np.minimum(seconds, 3.0))  # a shot cannot catch everything


def turn_toward(facing: Vectors, heading: Vectors, most: Floats | float) -> Floats:
    """Radians to turn toward a unit heading, up to `most` either way."""
    side = cross(facing, heading)
    behind = dot(facing, heading) < 0
    return clip(np.where(behind, np.where(side < 0, -1.0, 1.0), side), -most, most)


def speed_limit(helm: Helm, engine: Engine) -> Floats:
    gear = np.where(helm.dark, DARK_SPEED, np.where(helm.boost, BOOST_SPEED, 1.0))
    speed: Floats = engine.top_speed * gear
    return speed + (engine.cruise_speed - speed) * engine.spool * engine.spool
