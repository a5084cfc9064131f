import pytest

from game.match.match import Match
from game.sim.clock import ticks
from game.sim.combat.components import Health
from game.sim.digest import state_hash
from game.sim.expeditions.orders import BringBack, SendCrew
from game.sim.galaxy.components import Find
from game.sim.galaxy.events import FindClaimed
from game.sim.motion.components import Position
from game.sim.pilots.rules import helm_of
from game.sim.scenarios.components import Onslaught
from game.sim.scenarios.waves import sides
from game.sim.ships.components import Ship
from game.sim.tally import Tally


def beside_a_find():
    match = Match("conquest", 1, 0.6)
    at = match.world.get(helm_of(match.world), Position.xy)
    return match, match.world.spawn(Position(at + 100), Find("a hulk", "corvette", 100, 90))


def run(match, seconds):
    for _ in range(ticks(seconds)):
        match.step()


def test_a_find_waits_for_the_player_to_choose_and_going_in_pays_more():
    results = []
    for order in (SendCrew, lambda find: BringBack(find, 4, 50, True)):
        (match, find), claims = beside_a_find(), []
        world = match.world
        world.events.subscribe(FindClaimed, claims.append)
        run(match, 1.5)
        ships = len(world.each(Ship))
        assert match.give(order(find)) is None and match.give(order(find)) is not None
        assert len(claims) == 1 and len(world.each(Ship)) == ships + 1
        modules = world.get(helm_of(world), Ship).design.modules
        results.append((claims[0].find.credits, claims[0].find.research, len(modules)))
        run(match, 1)
    assert results == [(100, 90, 3), (600, 195, 4)]


def test_a_result_beyond_bounds_or_from_afar_is_refused():
    match, find = beside_a_find()
    before, distant = state_hash(match.world), match.world.each(Find)[0][0]
    for order in (BringBack(find, 6), BringBack(find, 0, -1), BringBack(distant), SendCrew(0)):
        assert match.give(order)
    assert state_hash(match.world) == before


def sink(match, ships):
    match.world.rows(ships)[Health.hull] = 0


def test_waves_rise_and_the_second_brings_another_life():
    match, sizes = Match("waves", 1), []
    run(match, 2.1)
    for _ in range(3):
        sizes.append(len(sides(match.world)[1]))
        sink(match, sides(match.world)[1])
        run(match, 5)
    assert sizes == [2, 3, 4] and len(sides(match.world)[0]) == 4
    assert match.world.resource(Tally).score >= 600 and not match.outcome.over


@pytest.mark.parametrize("lost", [1, 3])
def test_the_wing_is_the_players_lives(lost):
    match = Match("waves", 1)
    sink(match, sides(match.world)[0][:lost])
    run(match, 3)
    assert match.outcome.over == (lost == 3) != bool(helm_of(match.world))


def test_the_waves_defeat_a_player_who_does_nothing():
    match = Match("waves", 2)
    while not match.outcome.over and match.tick < ticks(600):
        match.step()
    assert match.outcome.over and match.world.each(Onslaught)[0][1].wave > 1
