from typing import NamedTuple

from game.ecs import Entities
from game.sim.vectors import Ints


class SightingsChanged(NamedTuple):
    """For each ship, one bit for each faction that has just lost it, or just found it."""

    ship: Entities
    lost_by: Ints
    found_by: Ints
