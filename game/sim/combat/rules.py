"""The arithmetic of a fight."""

import numpy as np

from game.ecs import Rows
from game.sim.combat.components import Armament, Health
from game.sim.vectors import TINY, Floats, clip

LEAST_THROUGH_ARMOUR = 0.2  # so that nothing is quite immune


def share_through_shield(before: Floats, after: Floats) -> Floats:
    """How much of a volley was left over, given the shield that it would have overdrawn."""
    return clip(-after / (before - after + TINY), 0.0, 1.0)


def damage_through_armour(damage: Floats, armour: Floats) -> Floats:
    return np.maximum(damage - armour, damage * LEAST_THROUGH_ARMOUR)


def strength(ships: Rows) -> Floats:
    """Adds up across a fleet: of two sides, the one with the greater sum should win."""
    toughness = np.maximum(ships[Health.hull], 0.0) + ships[Health.shield]
    return strength_from(ships[Armament.firepower], toughness)


def strength_from(firepower: Floats, toughness: Floats) -> Floats:
    return np.sqrt(firepower * toughness)
