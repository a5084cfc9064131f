"""Goods come into being and go out of it only here, and each time with a named cause."""

from enum import StrEnum

from game.content.definitions import Goods
from game.ecs import World
from game.sim.economy.components import Cargo
from game.sim.economy.rules import stow


class Flow(StrEnum):
    STOCKED = "stocked"  # at the start of a match
    MINED = "mined"
    MADE = "made"
    PROCESSED = "processed"
    EATEN = "eaten"
    BUILT = "built"
    LOST = "lost"  # in a pod that nobody picked up


class Ledger(dict[tuple[Flow, str], int]):
    """Units since the start, by cause and good. They add up to all that there is now."""


def record(world: World, flow: Flow, good: str, units: int) -> None:
    ledger = world.resource(Ledger)
    ledger[flow, good] = ledger.get((flow, good), 0) + units


def create(world: World, cargo: Cargo, goods: Goods, flow: Flow) -> None:
    for good, units in goods.items():
        stow(cargo, good, units)
        record(world, flow, good, units)


def use_up(world: World, cargo: Cargo, goods: Goods, flow: Flow) -> bool:
    """All of them or none."""
    if any(cargo.goods.get(good, 0) < units for good, units in goods.items()):
        return False
    create(world, cargo, {good: -units for good, units in goods.items()}, flow)
    return True
