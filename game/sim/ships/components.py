from dataclasses import dataclass, field

from game.content.definitions import Design
from game.ecs import Columns, Float


@dataclass(frozen=True, slots=True)
class Ship:
    """A station is a ship whose hull has no thrust."""

    design: Design
    name: str


class Debris(Columns):
    size: Float


@dataclass(slots=True)
class Register:
    """How many ships each faction has named."""

    named: dict[int, int] = field(default_factory=dict)
