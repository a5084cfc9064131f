from dataclasses import dataclass, field
from enum import StrEnum

from game.content.definitions import Goods, Recipe
from game.ecs import Columns, Int


@dataclass(slots=True)
class Cargo:
    capacity: int  # for a ship, in all; for a port, of each good
    goods: dict[str, int] = field(default_factory=dict)


class Need(StrEnum):
    INDUSTRY = "industry"
    COLONY = "the colony"
    SHIPS = "the shipyard"
    MODULES = "construction"


@dataclass(slots=True)
class Port:
    """Its stock is its `Cargo`. It also repairs the ships that it is not at war with."""

    recipes: tuple[Recipe, ...]
    buys: tuple[str, ...]  # for as long as it has room
    sells: tuple[str, ...]
    needs: dict[Need, Goods] = field(default_factory=dict)  # it buys these too, and keeps them


class Pod(Columns):
    good: Int  # its place among the content's goods
    units: Int
