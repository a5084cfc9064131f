import pytest

from game.sim.edition import FIRST_EDITION, LATEST_EDITION, Edition
from game.sim.motion.components import Position, Velocity
from game.sim.space.components import Asteroid
from game.sim.space.prefabs import spawn_belt
from tests.sim.arena import Arena

ROCKS, KNOCKED_OUT = 4, 9


@pytest.mark.parametrize(
    ("edition", "left"), [(LATEST_EDITION, ROCKS), (FIRST_EDITION, KNOCKED_OUT)]
)
def test_the_furthest_strays_crumble_while_they_outnumber_a_belts_own_rocks(edition, left):
    arena = Arena()
    arena.world.resource(Edition).number = edition
    spawn_belt(arena.world, "the belt", 0j, 400, ROCKS)
    strays = [arena.rock(600 + 200 * number) for number in range(KNOCKED_OUT)]
    arena.run(60)
    assert [rock for rock in strays if arena.world.alive(rock)] == strays[:left]
    assert len(arena.world.select(Asteroid)) == ROCKS + left


@pytest.mark.parametrize("edition", [LATEST_EDITION, FIRST_EDITION])
def test_a_drifting_rock_stops_before_its_speed_is_subnormal(edition):
    arena = Arena()
    arena.world.resource(Edition).number = edition
    rock = arena.rock(600 + 50j)
    arena.world.set(rock, Velocity.xy, 1e-29 + 1e-9j)
    arena.run(11)
    velocity = arena.world.get(rock, Velocity.xy)
    assert (velocity.real == 0) == (edition == LATEST_EDITION) and velocity.imag > 0


def test_the_rocks_of_a_neighbouring_belt_are_no_strays():
    arena = Arena()
    spawn_belt(arena.world, "small", 0j, 400, 2)
    spawn_belt(arena.world, "large", 3000j, 900, 20)
    rocks = arena.world.select(Position, Asteroid).entities
    arena.run(30)
    assert arena.world.alive_many(rocks).all()
