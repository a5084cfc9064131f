"""Each role does its job in a real world."""

import pytest

from game.sim.combat.components import Health
from game.sim.economy.events import CargoDelivered
from game.sim.pilots.components import Job
from game.sim.pilots.context import Roles
from game.sim.sensors.rules import can_see
from game.sim.space.prefabs import spawn_belt
from tests.sim.arena import COMPACT, Arena

seeds = pytest.mark.parametrize("seed", [1, 2, 3])


def delivered(events, port):
    return sum(event.units for event in events if event.port == port)


@seeds
def test_ore_arrives(seed):
    arena = Arena(seed)
    spawn_belt(arena.world, "the belt", 2_400 + 500j, 500, 20)
    refinery, deliveries = arena.ship("refinery"), arena.record(CargoDelivered)
    arena.ship("miner", 300, "miner")
    assert arena.run(100, until=lambda: delivered(deliveries, refinery) >= 60)
    assert arena.goods(refinery)["alloy"] >= 14


def test_food_reaches_the_yard(arena):
    arena.ship("habitat")
    yard, deliveries = arena.ship("shipyard", 2_500), arena.record(CargoDelivered)
    arena.ship("freighter", 600j, "trader")
    assert arena.run(90, until=lambda: delivered(deliveries, yard) >= 70)


def test_two_traders_do_not_chase_one_load_until_the_first_lets_go(arena):
    arena.ship("refinery", goods={"alloy": 45})
    arena.ship("shipyard", 2_500)
    traders = [arena.ship("freighter", at, "trader") for at in (3_000j, 3_200j)]
    arena.run(1)
    (first,) = [ship for ship in traders if arena.decision(ship).deal]
    (second,) = set(traders) - {first}
    arena.fly(first)
    arena.run(5)
    assert arena.decision(second).deal.units == 40


@seeds
@pytest.mark.parametrize("escorted", [True, False])
def test_the_ward_survives_only_with_its_escort(seed, escorted):
    arena = Arena(seed)
    ward = arena.ship("freighter")
    guards = (
        [
            arena.ship("corvette", post, "protect", anchor=ward, post=post)
            for post in (-90 + 90j, -90 - 90j)
        ]
        if escorted
        else []
    )
    raiders = [arena.pirate("raider", 1_200 + 150j * n, "raid", anchor=ward) for n in range(3)]
    arena.run(30)
    assert arena.gone(*raiders) is escorted and arena.gone(ward) is not escorted
    assert all(abs(arena.at(guard) - arena.at(ward)) < 160 for guard in guards)


@seeds
def test_the_convoy_is_robbed(seed):
    arena = Arena(seed)
    arena.ship("habitat", 0, goods={"food": 200})
    arena.ship("shipyard", 5_000)
    den, deliveries = arena.pirate("den", 2_500 + 4_000j), arena.record(CargoDelivered)
    convoy = arena.ship("freighter", -1_500, "trader")
    leader = arena.pirate("marauder", 2_500 + 2_500j, "pirate ambush")
    for post in (-80 + 80j, -80 - 80j):
        arena.pirate("raider", 2_500 + 2_500j + post, "pirate ambush", anchor=leader, post=post)

    assert arena.run(60, until=lambda: abs(arena.at(convoy) - arena.at(leader)) < 900)
    assert arena.decision(leader).dark and not can_see(arena.world, COMPACT, leader)
    assert arena.run(60, until=lambda: arena.gone(convoy))
    assert arena.run(60, until=lambda: delivered(deliveries, den) == 40)


def test_a_patrol_clears_its_route_and_then_repairs(arena):
    arena.ship("habitat", -600j)
    ship = arena.ship("corvette", 0, "combat patrol", route=(3_000 + 0j, 0j))
    raider = arena.pirate("raider", 3_300, "station defence")
    assert arena.run(40, until=lambda: arena.gone(raider))
    arena.world.set(ship, Health.hull, 30)
    assert arena.run(50, until=lambda: arena.get(ship, Health.hull) > 170)
    assert arena.run(5, until=lambda: arena.decision(ship).state == "patrol")


def test_a_guard_kills_an_intruder_and_will_not_follow_a_decoy(arena):
    station = arena.ship("habitat")
    guard = arena.ship("interceptor", 350, "station defence", anchor=station)
    intruder = arena.pirate("raider", -700)
    assert arena.run(20, until=lambda: arena.gone(intruder))
    decoy = arena.pirate("reaver", 700j, "dummy")
    assert arena.run(5, until=lambda: arena.decision(guard).target == decoy)
    arena.world.resource(Roles).register(
        "lure", lambda seen: seen.last._replace(goal=9_000j, follow=0)
    )
    arena.get(decoy, Job).role = "lure"
    assert not arena.run(25, until=lambda: abs(arena.at(guard)) > 1_400)
    assert arena.decision(guard).state == "guard" and abs(arena.at(decoy)) > 3_000


def test_a_role_cannot_be_replaced_by_accident(arena):
    with pytest.raises(ValueError, match="already registered"):
        arena.world.resource(Roles).register("miner", lambda seen: seen.last)
