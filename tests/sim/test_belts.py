import pytest

from game.sim.edition import FIRST_EDITION, LATEST_EDITION, Edition
from game.sim.motion.components import Position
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


def test_the_rocks_of_a_neighbouring_belt_are_no_strays():
    arena = Arena()
    spawn_belt(arena.world, "small", 0j, 400, 2)
    spawn_belt(arena.world, "large", 3000j, 900, 20)
    rocks = arena.world.select(Position, Asteroid).entities
    arena.run(30)
    assert arena.world.alive_many(rocks).all()
