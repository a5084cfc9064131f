"""The plain data in which an `Outlook` is given."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ecs import Entity
from game.sim.diplomacy.components import Offer
from game.sim.factions import Treaty


class Backlog(NamedTuple):
    """One of a station's queues."""

    orders: tuple[str, ...]  # the role of each ship, or the id of each module
    stalled: float  # seconds for which the first has waited for goods


class Station(NamedTuple):
    entity: Entity
    system: int
    design: str
    modules: list[str]  # with those on order
    free_slots: int
    stock: Mapping[str, int]
    short: Mapping[str, int]
    population: int
    yard: Backlog | None
    works: Backlog
    is_seat: bool


class Vessel(NamedTuple):
    entity: Entity
    role: str
    system: int
    strength: float
    waiting: bool
    spoken_for: bool  # it has orders, or the player is flying it
    flown: bool


class Force(NamedTuple):
    """One of its fleets."""

    entity: Entity
    flagship: Vessel
    ships: list[Vessel]
    strength: float
    gathered: float  # of the ships that are with the flagship
    target: Entity  # of the flagship's orders
    post: Entity  # the station that it guards when it has none


class Intruder(NamedTuple):
    entity: Entity
    system: int
    strength: float
    fighting: bool


class Plot(NamedTuple):
    """A free berth in a system that has been explored."""

    entity: Entity
    system: int
    design: str
    planet: str | None


class Rival(NamedTuple):
    faction: int
    treaty: Treaty
    opinion: float
    seconds: float  # under this treaty
    might: float  # as far as it has been seen
    borders_us: bool
    near_victory: bool
    has_beaten_us: bool
    offer: Offer | None
    wars: int  # against empires
