from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.ecs import NOBODY, Entity
from game.sim.factions import NATURE


@dataclass(slots=True)
class StarSystem:
    name: str
    on_map: complex = 0j
    gates: dict[int, complex] = field(default_factory=dict)  # by the system that each leads to
    seat: Entity = NOBODY  # the station whose owner holds the system


@dataclass(slots=True)
class Galaxy:
    systems: list[StarSystem] = field(default_factory=lambda: [StarSystem("Meridian")])


class Report(NamedTuple):
    """A system, as a faction last saw it."""

    seen_at: int = 0  # tick
    owner: int = NATURE
    seat: Entity = NOBODY
    seat_at: complex = 0j
    fleets: Mapping[int, float] = {}  # strength, by faction
    defences: Mapping[int, float] = {}  # the same, of stations
    population: int = 0


class Routes(NamedTuple):
    """The ways to one system, from each of the others."""

    next_stop: list[int]
    cost: list[float]  # in jumps, with the tolls on the way


@dataclass
class Chart:
    reports: dict[int, Report] = field(default_factory=lambda: {0: Report()})
    threats: dict[int, float] = field(default_factory=dict)  # enemy strength, where there is any
    tolls: tuple[int, ...] = (0,)  # how many jumps it is worth to go around each system
    traffic: dict[tuple[int, int], float] = field(default_factory=dict)  # recent cargo, by lane

    def __post_init__(self) -> None:
        self.routes: dict[int, Routes] = {}  # worked out from the tolls, when first needed


class Charts(dict[int, Chart]):
    """By faction."""


@dataclass(frozen=True, slots=True)
class Nebula:
    """Its `Cover` hides ships better than any belt."""

    name: str


@dataclass(frozen=True, slots=True)
class Find:
    """A derelict or a ruin. It goes to the first empire to bring a ship alongside."""

    name: str
    design: str | None = None  # a hulk that will still fly
    credits: int = 0
    research: int = 0
