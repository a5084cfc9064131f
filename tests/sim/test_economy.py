from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sim.combat.components import Health
from game.sim.economy.components import Cargo
from game.sim.economy.events import Docked
from game.sim.economy.rules import load_of, worth
from game.sim.pilots.components import Job
from game.sim.ships.components import Ship
from game.sim.ships.events import Launched
from tests.sim.arena import Arena


@given(stock=st.integers(0, 100), first=st.integers(0, 50), second=st.integers(0, 50))
def test_splitting_a_trade_changes_no_price_and_more_stock_is_cheaper(stock, first, second):
    in_two = worth(30, stock, first, 200) + worth(30, stock + first, second, 200)
    assert in_two == pytest.approx(worth(30, stock, first + second, 200))
    assert worth(30, stock, 1, 200) > worth(30, stock + first + 1, 1, 200) > 0


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(["ore", "alloy", "food"]), st.integers(-300, 300))))
def test_no_transfer_makes_loses_or_overfills_anything(requests):
    arena = Arena()
    port = arena.ship("refinery", goods={"alloy": 25, "ore": 190})
    ship = arena.ship("freighter", 200, goods={"ore": 30})
    for good, units in requests:
        arena.world.events.publish(Docked(ship, port, good, units))
        arena.world.events.deliver()
        assert Counter(arena.goods(port)) + Counter(arena.goods(ship)) == {"alloy": 25, "ore": 220}
        assert load_of(arena.get(ship, Cargo)) <= 40
        assert all(
            0 < units <= 200 for units in [*arena.goods(port).values(), *arena.goods(ship).values()]
        )


@pytest.mark.parametrize(("gap", "faction", "loaded"), [(200, 1, 40), (400, 1, 0), (200, 3, 0)])
def test_only_a_friend_alongside_can_trade(arena, gap, faction, loaded):
    port = arena.ship("refinery", goods={"alloy": 99})
    ship = arena.ship("freighter", gap, faction=faction)
    arena.world.events.publish(Docked(ship, port, "alloy", 40))
    arena.world.events.deliver()
    assert arena.goods(ship).get("alloy", 0) == loaded


def test_a_refinery_makes_alloy_only_from_ore(arena):
    refinery = arena.ship("refinery", goods={"ore": 9})
    arena.run(6)
    assert arena.goods(refinery) == {"ore": 1, "alloy": 4}


def test_a_port_repairs_a_friend_alongside_and_nobody_else(arena):
    arena.ship("habitat")
    ships = [
        arena.ship("corvette", 220),
        arena.ship("corvette", 900),
        arena.pirate("corvette", -220),
    ]
    arena.world.rows(ships)[Health.hull] = 50
    arena.run(12)
    assert arena.world.get_many(ships, Health.hull).tolist() == [200, 50, 50]


def test_a_yard_replaces_a_lost_ship_once_it_has_the_alloy(arena):
    yard, launches = arena.ship("shipyard", goods={"alloy": 13}), arena.record(Launched)
    lost = arena.ship("freighter", 900, "trader")
    escort = arena.ship("interceptor", 1000, "protect", anchor=lost)
    arena.world.set(lost, Health.hull, 0)
    assert not arena.run(20, until=lambda: launches)
    arena.goods(yard)["alloy"] += 2
    assert arena.run(15, until=lambda: launches)
    new = launches[0].ship
    assert (arena.get(new, Ship).design.id, arena.get(new, Job).role) == ("freighter", "trader")
    assert arena.goods(yard) == {"alloy": 1} and arena.get(escort, Job).anchor == new
