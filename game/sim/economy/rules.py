"""Holds and prices."""

from game.content.definitions import Good, Goods, Recipe
from game.sim.economy.components import Cargo, Port
from game.sim.words import Sum, say

ORE, ALLOY, FOOD = "ore", "alloy", "food"
DOCKING_RANGE = 170.0  # beyond the port's own radius
PRICE_WHEN_EMPTY, PRICE_WHEN_FULL = 1.6, 0.4  # times the good's usual price
AT_SOURCE = 0.7
SPARE = 30


def load_of(cargo: Cargo) -> int:
    return sum(cargo.goods.values())


def room_for(cargo: Cargo) -> int:
    return cargo.capacity - load_of(cargo)


def stow(cargo: Cargo, good: str, units: int) -> None:
    """Negative units take goods out."""
    cargo.goods[good] = cargo.goods.get(good, 0) + units
    if not cargo.goods[good]:
        del cargo.goods[good]


def worth(usual_price: float, stock: int, units: int, capacity: int) -> float:
    """The price of the `units` that lie above `stock` on a port's shelf.

    Each is priced at its own place on the curve, so buying and selling back gains nothing.
    """
    fullness = (stock + units / 2) / capacity
    return (
        units * usual_price * (PRICE_WHEN_EMPTY + (PRICE_WHEN_FULL - PRICE_WHEN_EMPTY) * fullness)
    )


def glut(port: Port) -> tuple[str, ...]:
    """What it makes and has no use for, and so sells cheaply."""
    return tuple(good for good in port.sells if good not in port.buys)


def usual_price_at(port: Port, good: Good) -> float:
    return good.price * (AT_SOURCE if good.id in glut(port) else 1)


def price_causes(port: Port, store: Cargo, good: Good) -> Sum:
    """The price of the next unit."""
    stock, usual = store.goods.get(good.id, 0), usual_price_at(port, good)
    return (
        Sum([(say("Usual price"), good.price)])
        .plus(say("Made here"), usual - good.price)
        .plus(
            say("{stock} of {capacity} in stock", stock=stock, capacity=store.capacity),
            worth(usual, stock, 1, store.capacity) - usual,
        )
    )


def needs_of(port: Port) -> dict[str, int]:
    total: dict[str, int] = {}
    for goods in port.needs.values():
        for good, units in goods.items():
            total[good] = total.get(good, 0) + units
    return total


def missing(goods: Goods, cargo: Cargo) -> dict[str, int]:
    short = {good: units - cargo.goods.get(good, 0) for good, units in goods.items()}
    return {good: units for good, units in short.items() if units > 0}


def overflowing(recipe: Recipe, store: Cargo) -> list[str]:
    made = recipe.makes.items()
    return [good for good, units in made if store.goods.get(good, 0) + units > store.capacity]


def limits_of(port: Port, store: Cargo) -> dict[str, int]:
    """The stock up to which it buys each good. It takes more than it needs, to save trips."""
    limits = {
        good: min(units + min(units, SPARE), store.capacity)
        for good, units in needs_of(port).items()
    }
    return limits | dict.fromkeys(port.buys, store.capacity)
