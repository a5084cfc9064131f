"""A ship is seen within the observer's range times its own signature."""

import numpy as np

from game.ecs import Entity, World
from game.sim.sensors.components import Detectable
from game.sim.vectors import Floats, Ints, Mask

BOOSTING, FIRING, DARK = 1.5, 1.6, 0.25


def signature(base: Floats, boosting: Mask, firing: Mask, dark: Mask, dimming: Floats) -> Floats:
    """Firing gives a ship away even when it runs dark."""
    engines = np.where(dark & ~firing, DARK, np.where(boosting & ~dark, BOOSTING, 1.0))
    loudness: Floats = base * engines * np.where(firing, FIRING, 1.0) * dimming
    return loudness


def seen(seen_by: Ints, faction: Ints | int) -> Mask:
    return (seen_by & (1 << faction)).astype(np.bool_)


def can_see(world: World, faction: int, entity: Entity) -> bool:
    """What has no signature, such as an asteroid, is always on the chart."""
    if not world.has(entity, Detectable):
        return world.alive(entity)
    return bool(world.get(entity, Detectable.seen_by) >> faction & 1)
