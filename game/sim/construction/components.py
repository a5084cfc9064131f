from dataclasses import dataclass, field

from game.content.definitions import Design
from game.ecs import NOBODY, Entity
from game.sim.pilots.components import Job
from game.sim.ships.rules import Bill

RIG_SECONDS = 20.0  # of a builder's work, to put a station up


@dataclass(frozen=True, slots=True)
class Commission:
    name: str
    bill: Bill
    design: Design
    job: Job
    replaces: Entity = NOBODY


@dataclass(frozen=True, slots=True)
class Fitting:
    name: str
    bill: Bill
    module: str


@dataclass(slots=True)
class Queue[Project: (Commission, Fitting)]:
    """Credits are paid with the order, and goods when work starts."""

    queue: list[Project] = field(default_factory=list)
    since: int = 0  # the tick at which the first began, or began to wait for its goods
    ready_at: int | None = None  # None while it waits


class Shipyard(Queue[Commission]):
    """A station that can build ships."""


class Works(Queue[Fitting]):
    """A station that can gain modules, as every station of an empire can."""


@dataclass(slots=True)
class Berth:
    """A place for one kind of station."""

    design: str
    name: str
    planet: str | None = None  # its kind, for a colony
    station: Entity = NOBODY


@dataclass(slots=True)
class Site:
    """A station that has been paid for. A builder must bring its goods, and stay to put it up."""

    berth: Entity
    bill: Bill
    since: int  # tick
    worked: float = 0.0  # seconds


@dataclass(slots=True)
class Drawings:
    """An empire's own designs."""

    designs: list[Design] = field(default_factory=list)
    ever: int = 0


class DrawingOffices(dict[int, Drawings]):
    """By faction."""
