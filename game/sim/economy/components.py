from dataclasses import dataclass, field

from game.content.definitions import Recipe
from game.ecs import Columns, Int


@dataclass(slots=True)
class Cargo:
    capacity: int  # for a ship, in all; for a port, of each good
    goods: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Port:
    """Its stock is its `Cargo`. It also repairs the ships that it is not at war with."""

    recipes: tuple[Recipe, ...]
    buys: tuple[str, ...]
    sells: tuple[str, ...]


class Pod(Columns):
    good: Int  # its place among the content's goods
    units: Int
