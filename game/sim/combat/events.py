from typing import NamedTuple

from game.ecs import Entities, Entity
from game.sim.vectors import Floats, Ints, Mask, Vectors


class ShotsFired(NamedTuple):
    ship: Entities
    kind: Ints
    damage: Floats
    muzzle: Vectors


class ShotsLanded(NamedTuple):
    owner: Entities  # may have died since it fired
    faction: Ints
    kind: Ints
    damage: Floats
    victim: Entities
    origin: Vectors  # where the shot began this step
    at: Vectors
    shielded: Mask


class MissilesDowned(NamedTuple):
    at: Vectors


class Destroyed(NamedTuple):
    """The entity is still there for subscribers to read."""

    entity: Entity
    killer: Entity
