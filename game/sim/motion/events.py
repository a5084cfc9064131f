from typing import NamedTuple

from game.ecs import Entities
from game.sim.vectors import Floats, Ints, Vectors


class Collided(NamedTuple):
    """Every pair that touches during this step. Each `seeker` was looking for its `found`."""

    seeker: Entities
    found: Entities
    seeker_layer: Ints
    found_layer: Ints
    when: Floats  # the share of the step that passes before they touch


class Bounced(NamedTuple):
    ship: Entities
    at: Vectors
    speed: Floats


class Blocked(NamedTuple):
    """Each `mover` will end this step flush against its `wall`."""

    mover: Entities
    wall: Entities
    normal: Vectors  # out of the wall: -1j for a floor
    speed: Floats  # at which they were closing
