"""Holds and prices."""

from game.sim.economy.components import Cargo

ORE, ALLOY = "ore", "alloy"
DOCKING_RANGE = 170.0  # beyond the port's own radius
PRICE_WHEN_EMPTY, PRICE_WHEN_FULL = 1.6, 0.4  # times the good's usual price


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
