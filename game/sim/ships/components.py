from dataclasses import dataclass, field

from game.ecs import Columns, Entity, Float
from game.sim.pilots.components import Job


@dataclass(frozen=True, slots=True)
class Ship:
    """A station is a ship whose hull has no thrust."""

    design: str
    name: str


@dataclass(frozen=True, slots=True)
class Commission:
    design: str
    job: Job
    replaces: Entity


@dataclass(slots=True)
class Shipyard:
    queue: list[Commission] = field(default_factory=list)
    ready_at: int | None = None  # the tick at which the first, already paid for, is launched


class Debris(Columns):
    size: Float


@dataclass(slots=True)
class Register:
    """How many ships each faction has named."""

    named: dict[int, int] = field(default_factory=dict)
