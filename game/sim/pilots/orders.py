"""Orders to the helm, and to ships."""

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


class LeaveHelm(NamedTuple):
    """Hands the ship back to its role, and takes no other."""


class MoveTo(NamedTuple):
    """The ships go there, and hold it until they are told otherwise."""

    ships: tuple[Entity, ...]
    at: complex
    queued: bool = False  # after their present orders, and not in their place


class Attack(NamedTuple):
    ships: tuple[Entity, ...]
    target: Entity
    queued: bool = False


class Escort(NamedTuple):
    ships: tuple[Entity, ...]
    ward: Entity
    queued: bool = False


class ResumeDuty(NamedTuple):
    ships: tuple[Entity, ...]


FleetOrder = MoveTo | Attack | Escort | ResumeDuty
HelmOrder = Steer | TakeHelm | LeaveHelm
