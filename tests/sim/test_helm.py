import math

import pytest

from game.sim.combat.components import Health, Shot
from game.sim.digest import state_hash
from game.sim.motion.components import Helm, Velocity
from game.sim.orders import carry_out
from game.sim.pilots.components import Autonomous, PlayerControlled
from game.sim.pilots.orders import Controls, Steer, TakeHelm
from game.sim.pilots.rules import helm_of
from game.sim.tally import Tally


def everything_but_the_pilot(world):
    swapped = (Autonomous.__name__, PlayerControlled.__name__)
    return repr([entry for entry in world.contents() if entry[0] not in swapped])


def test_taking_a_helm_swaps_two_components_and_nothing_else(arena):
    first, second = arena.ship("interceptor"), arena.ship("cruiser", 500)
    arena.fly(first)
    arena.run(1)
    before = everything_but_the_pilot(arena.world)
    assert carry_out(arena.world, TakeHelm(second)) is None
    assert [ship for ship, _ in arena.world.each(PlayerControlled)] == [second]
    assert [ship for ship, _ in arena.world.each(Autonomous)] == [first]
    assert everything_but_the_pilot(arena.world) == before


def test_the_ship_left_behind_resumes_its_job(arena):
    arena.mine(400)
    miner, other = arena.ship("miner", 0, "miner"), arena.ship("interceptor", -900)
    arena.fly(miner, drive=1 + 0j, heading=-1j, dark=True)
    arena.run(3)
    assert not arena.goods(miner)
    arena.fly(other)
    assert arena.run(15, until=lambda: arena.goods(miner))
    assert not arena.get(miner, Helm.dark)


def test_losing_the_ship_moves_the_player_to_the_nearest_warship(arena):
    doomed = arena.ship("interceptor")
    arena.ship("freighter", 200)
    arena.ship("turret", -200)
    arena.ship("corvette", 9_000)
    warship = arena.ship("corvette", 3_000)
    arena.fly(doomed)
    arena.run(0.1)
    arena.world.set(doomed, Health.hull, 0)
    arena.run(2)
    assert helm_of(arena.world) == warship


def test_a_refused_order_says_why_and_changes_nothing(arena):
    assert "not at any helm" in str(carry_out(arena.world, Steer(Controls())))
    pirate, rock = arena.pirate("raider", 900), arena.rock(-900)
    arena.fly(arena.ship("interceptor"))
    arena.run(0.1)
    before = state_hash(arena.world)
    for order, reason in [
        (TakeHelm(pirate), "Gnash is not one of your ships"),
        (TakeHelm(rock), "That ship is gone"),
        (TakeHelm(10**9), "That ship is gone"),
        (Steer(Controls(turn=math.nan)), "The controls must be finite numbers"),
        (Steer(Controls(aim=complex(math.inf, 0))), "The controls must be finite numbers"),
    ]:
        assert str(carry_out(arena.world, order)) == reason
    assert state_hash(arena.world) == before


@pytest.mark.parametrize(
    ("faction", "gap", "locks"), [(3, 900, True), (3, 5_000, False), (1, 900, False)]
)
def test_only_an_enemy_in_sight_can_be_targeted(arena, faction, gap, locks):
    ship, other = arena.ship("interceptor"), arena.ship("corvette", gap, faction=faction)
    arena.fly(ship, target=other)
    arena.run(0.1)
    assert (arena.get(ship, Helm.target) == other) is locks


def test_the_player_hauls_by_flying_alongside(arena):
    arena.ship("habitat", 0, goods={"food": 100})
    yard, ship = arena.ship("shipyard", 1_500), arena.ship("freighter", 220j)
    arena.fly(ship, drive=1 + 0j)
    assert arena.run(1, until=lambda: arena.goods(ship) == {"food": 40})
    assert arena.run(15, until=lambda: arena.goods(yard) == {"food": 40})
    assert arena.world.resource(Tally).player_cargo == 40


def test_a_station_s_guns_follow_the_player_s_aim(arena):
    yard, prey = arena.ship("shipyard"), arena.pirate("raider", -500)
    arena.fly(yard, fire=True, aim=-1 + 0j, drive=1 + 0j, boost=True, target=prey)
    arena.run(0.1)
    assert (arena.world.select(Shot, Velocity)[Velocity.xy].real < 0).all()
    assert arena.run(5, until=lambda: arena.gone(prey))
    assert arena.at(yard) == 0
