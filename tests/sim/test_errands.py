import math

import pytest

from game.sim.digest import state_hash
from game.sim.motion.components import Position
from game.sim.orders import carry_out
from game.sim.pilots.components import Job, Seat
from game.sim.pilots.errands import MOST_ERRANDS
from game.sim.pilots.orders import Attack, Escort, LeaveHelm, MoveTo, ResumeDuty
from game.sim.pilots.rules import helm_of
from game.sim.tally import Tally
from tests.sim.arena import COMPACT


@pytest.fixture
def give(arena):
    arena.world.resource(Seat).faction = COMPACT
    assert carry_out(arena.world, LeaveHelm()) is None
    return lambda order: carry_out(arena.world, order)


def test_a_commander_is_not_put_back_at_a_helm(arena):
    ship = arena.ship("corvette")
    arena.fly(ship)
    carry_out(arena.world, LeaveHelm())
    arena.run(3)
    assert not helm_of(arena.world) and arena.decision(ship).state == "idle"


def test_ships_go_where_they_are_sent_hold_there_and_go_back_to_work(arena, give):
    ships = tuple(arena.ship("corvette", 100j * n, "combat patrol", route=(0j,)) for n in range(5))
    assert give(MoveTo(ships, 3_000 + 0j)) is None
    arena.run(25)
    assert all(abs(arena.at(ship) - 3_000) < 200 for ship in ships)
    assert str(arena.decision(ships[0]).reason) == "Holding here, on orders"
    intruder = arena.pirate("raider", 3_600)
    assert arena.run(8, until=lambda: arena.gone(intruder))
    give(ResumeDuty(ships))
    assert arena.run(20, until=lambda: abs(arena.at(ships[0])) < 400)


def test_queued_orders_are_done_in_turn_and_then_the_job_resumes(arena, give):
    ship, prey = arena.ship("corvette"), arena.pirate("marauder", 1_200)
    arena.run(0.1)
    give(MoveTo((ship,), 900j))
    give(MoveTo((ship,), 600 + 900j, queued=True))
    give(Attack((ship,), prey, queued=True))
    for stop in (900j, 600 + 900j):
        assert arena.run(10, until=lambda stop=stop: abs(arena.at(ship) - stop) < 160)
        assert arena.decision(ship).state != "attack"
    assert arena.run(30, until=lambda: arena.gone(prey))
    assert arena.run(1, until=lambda: arena.decision(ship).state == "idle")
    assert arena.world.resource(Tally).player_kills == 1


def test_an_attack_ends_when_the_target_has_got_away(arena, give):
    ship, prey = arena.ship("corvette"), arena.pirate("marauder", 1_200)
    arena.run(0.1)
    give(Attack((ship,), prey))
    arena.world.set(prey, Position.xy, 20_000)
    assert arena.run(15, until=lambda: not arena.get(ship, Job).errands)
    assert abs(arena.at(ship) - 1_200) < 400


def test_an_escort_follows_its_ward(arena, give):
    ward, guard = arena.ship("freighter"), arena.ship("corvette", -800)
    give(MoveTo((ward,), 2_000j))
    give(Escort((guard, ward), ward))
    arena.run(20)
    assert abs(arena.at(ward) - 2_000j) < 50 and abs(arena.at(guard) - 2_000j) < 200


def test_a_refused_order_says_why_and_costs_nothing(arena, give):
    warship, hauler, turret = (
        arena.ship("corvette"),
        arena.ship("freighter", 200),
        arena.ship("turret", 400j),
    )
    near, far = arena.pirate("raider", 800), arena.pirate("raider", 9_000)
    neutral = arena.ship("freighter", -500, faction=2)
    arena.run(0.1)
    for _ in range(MOST_ERRANDS):
        assert give(MoveTo((warship,), 1j, queued=True)) is None
    before = state_hash(arena.world)
    for order, reason in [
        (MoveTo((), 0j), "Select some ships first"),
        (MoveTo((10**9,), 0j), "Select some ships first"),
        (MoveTo((warship, near), 0j), "Gnash is not one of your ships"),
        (MoveTo((turret,), 0j), "A station cannot move"),
        (MoveTo((warship,), 1e9 + 0j), "That is too far away"),
        (MoveTo((warship,), complex(math.nan, 0)), "That is too far away"),
        (MoveTo((hauler, warship), 0j, queued=True), "A ship can hold only 12 orders"),
        (Attack((hauler,), near), "That takes a ship with guns"),
        (Attack((warship,), far), "That target is not in sight"),
        (Attack((warship,), neutral), "You are not at war with the Free Traders"),
        (Escort((warship,), warship), "A ship cannot escort itself"),
        (Escort((warship,), near), "Gnash is not one of your ships"),
    ]:
        assert str(give(order)) == reason
    assert state_hash(arena.world) == before
