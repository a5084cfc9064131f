import pytest

from game.sim.clock import STEP
from game.sim.combat.components import Shot
from game.sim.motion.components import Collider, Engine, Position, Velocity
from game.sim.motion.events import Bounced
from game.sim.motion.systems import apply_velocity
from game.sim.ships.components import Debris
from game.sim.space.components import Asteroid


def speed(arena, ship):
    return abs(arena.get(ship, Velocity.xy))


def test_one_system_moves_ships_shots_asteroids_and_debris(arena):
    arena.rock(900j)
    prey = arena.pirate("raider", 200)
    arena.fly(arena.ship("interceptor"), fire=True)
    assert arena.run(5, until=lambda: arena.gone(prey))
    arena.run(0.3)
    assert all(arena.world.select(kind) for kind in (Engine, Shot, Asteroid, Debris))
    movers = arena.world.select(Position, Velocity)
    movers[Velocity.xy], before = 3 + 4j, movers[Position.xy]
    apply_velocity(arena.world, 2.0)
    assert movers[Position.xy] == pytest.approx(before + 6 + 8j)


def test_a_ship_reaches_top_speed_glides_and_brakes(arena):
    ship = arena.ship("interceptor")
    arena.fly(ship, drive=1 + 0j)
    arena.run(1)
    top = arena.get(ship, Engine.top_speed)
    assert arena.get(ship, Velocity.xy) == pytest.approx(top)
    arena.fly(ship)
    arena.run(1)
    assert 0.6 * top < speed(arena, ship) < top
    arena.fly(ship, brake=True)
    arena.run(0.6)
    assert speed(arena, ship) == pytest.approx(0)


def test_no_order_makes_a_ship_faster_than_its_engine(arena):
    ship = arena.ship("interceptor")
    arena.fly(ship, drive=1e9 + 1e9j, turn=1e9)
    arena.run(3)
    assert speed(arena, ship) <= arena.get(ship, Engine.top_speed) + 1e-6


@pytest.mark.parametrize("heading", [1j, -1j, -1 + 0j])
def test_the_nose_settles_on_a_heading(arena, heading):
    ship = arena.ship("corvette")
    arena.fly(ship, heading=heading)
    arena.run(2.5)
    assert arena.get(ship, Position.facing) == pytest.approx(heading, abs=0.01)


def test_held_boost_crosses_a_system_in_about_fifteen_seconds(arena):
    ship = arena.ship("corvette")
    arena.fly(ship, drive=1 + 0j, boost=True)
    arena.run(15)
    assert 9_000 < arena.at(ship).real < 11_000


def test_firing_keeps_the_cruise_drive_cold(arena):
    ship = arena.ship("corvette")
    arena.fly(ship, drive=1 + 0j, boost=True, fire=True)
    arena.run(5)
    assert speed(arena, ship) < 1.5 * arena.get(ship, Engine.top_speed)


def test_a_ship_at_cruise_bounces_off_a_station_that_does_not_move(arena):
    ship, station = arena.ship("interceptor"), arena.ship("habitat", 3_000)
    touching = arena.get(ship, Collider.radius) + arena.get(station, Collider.radius)
    arena.fly(ship, drive=1 + 0j, boost=True)
    assert arena.run(8, until=lambda: arena.get(ship, Velocity.xy).real < -300)
    assert not arena.run(6, until=lambda: arena.at(ship).real > 3_000 - touching + 2)
    assert arena.at(station) == 3_000


def test_a_bounce_keeps_momentum(arena):
    a, b = arena.rock(0, radius=20), arena.rock(70 + 15j, radius=50)
    arena.world.set(a, Collider.seeks, 1)
    arena.world.set(a, Velocity.xy, 400 + 0j)

    def momentum():
        return sum(arena.get(e, Velocity.xy) / arena.get(e, Collider.inverse_mass) for e in (a, b))

    before = momentum()
    arena.run(STEP)
    assert arena.get(a, Velocity.xy).real < 0 < arena.get(b, Velocity.xy).real
    assert momentum() == pytest.approx(before * (1 - 0.5 * STEP))  # one tick of drag


def test_a_pilot_goes_around_a_station_in_its_way(arena):
    knocks = arena.record(Bounced)
    arena.ship("habitat", 1_000)
    ship = arena.ship("corvette", 0, "combat patrol", route=(2_200 + 0j,))
    assert arena.run(15, until=lambda: arena.at(ship).real > 2_000)
    assert not knocks


def test_even_a_cruiser_drops_out_of_cruise_promptly(arena):
    ship = arena.ship("cruiser")
    arena.fly(ship, drive=1 + 0j, boost=True)
    arena.run(5)
    arena.fly(ship)
    arena.run(1.5)
    assert speed(arena, ship) < 1.1 * arena.get(ship, Engine.top_speed)
