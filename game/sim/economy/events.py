from typing import NamedTuple

from game.ecs import Entity


class Docked(NamedTuple):
    """A ship came alongside to load `units` of a good or, if they are negative, to unload."""

    ship: Entity
    port: Entity
    good: str
    units: int


class CargoLoaded(NamedTuple):
    ship: Entity
    port: Entity
    good: str
    units: int
    cost: int


class CargoDelivered(NamedTuple):
    ship: Entity
    port: Entity
    good: str
    units: int
    value: int


class PodCollected(NamedTuple):
    ship: Entity
    good: str
    units: int
