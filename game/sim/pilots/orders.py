"""All that the player can ask of the simulation."""

from typing import NamedTuple

from game.ecs import NOBODY, Entity


class Controls(NamedTuple):
    """What a hand can do with a `Helm`, whose fields these are."""

    drive: complex = 0j
    heading: complex = 0j
    turn: float = 0.0
    brake: bool = False
    boost: bool = False
    dark: bool = False
    fire: bool = False
    aim: complex = 0j
    target: Entity = NOBODY


class Steer(NamedTuple):
    """Holds the controls like this until further notice."""

    controls: Controls


class TakeHelm(NamedTuple):
    ship: Entity


Order = Steer | TakeHelm
