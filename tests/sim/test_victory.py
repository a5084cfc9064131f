import pytest

from game.sim.clock import Clock, ticks
from game.sim.construction.prefabs import BEACON, COLONY
from game.sim.construction.works import BEACON_STAGES, AddModule
from game.sim.factions import Relations, Treaty
from game.sim.sieges.systems import BOARDING_SECONDS, RECOVERY_SECONDS
from game.sim.victory.components import History, Victory
from game.sim.victory.events import BeaconDarkened, BeaconLit
from game.sim.victory.rules import BEACON_HOLD, TIME_LIMIT, beacon_stages, systems_to_win
from tests.sim.realm import THEM, THIRD, US, Realm


@pytest.fixture
def realm():
    realm = Realm(12)
    realm.seats = {side: realm.station(n, side) for n, side in enumerate((THEM, THIRD, US))}
    realm.outcome = realm.contest()
    return realm


def skip_to(realm, tick):
    realm.world.resource(Clock).tick = tick


def capture(realm, loser, victor):
    realm.meet(loser, victor, Treaty.WAR)
    realm.ship("interceptor", realm.at(realm.seats[loser]) + 300, faction=victor)
    realm.wreck(realm.seats[loser])
    assert realm.run(BOARDING_SECONDS + 3, until=lambda: loser not in realm.relations.empires)
    realm.run(1.1)


def whole_beacon(realm):
    return realm.station(2, design=BEACON, at=-900j, modules=("lens",) * BEACON_STAGES)


def test_domination_comes_with_the_last_system_needed(realm):
    last = 1 + systems_to_win(realm.world, 3)
    for system in range(3, last):
        realm.station(system)
    assert not realm.run(2, until=lambda: realm.outcome.over)
    realm.station(last)
    assert realm.run(2, until=lambda: realm.outcome.over)
    assert (realm.outcome.winner, realm.outcome.victory) == (US, Victory.DOMINATION)
    assert realm.world.resource(History)[US][-1].systems == last - 1


def test_the_last_empire_standing_wins(realm):
    capture(realm, THEM, US)
    assert not realm.outcome.over
    capture(realm, THIRD, US)
    assert realm.outcome.winner == US and realm.world.resource(Relations).empires == [US]


def test_the_match_is_over_for_a_player_whose_last_system_falls(realm):
    realm.fly(realm.ship("scout", 3000))
    capture(realm, US, THEM)
    assert realm.outcome.over and realm.outcome.winner is None


def test_a_beacon_is_lit_by_its_last_lens_and_wins_once_it_has_been_held(realm):
    realm.learn_everything()
    lenses, parts = ("lens",) * (BEACON_STAGES - 1), realm.content.modules["lens"].parts
    beacon = realm.station(2, design=BEACON, at=-900j, modules=lenses, **parts)
    lit = realm.record(BeaconLit)
    realm.order(AddModule(beacon, "lens"))
    assert not realm.run(2, until=lambda: lit)
    skip_to(realm, ticks(1200))
    assert realm.run(3, until=lambda: lit)
    skip_to(realm, realm.outcome.lit_at[US] + BEACON_HOLD - ticks(3))
    assert not realm.run(2, until=lambda: realm.outcome.over)
    assert realm.run(2, until=lambda: realm.outcome.over)
    assert (realm.outcome.winner, realm.outcome.victory) == (US, Victory.WONDER)


def test_disabling_a_beacon_starts_its_count_again(realm):
    beacon, darkened = whole_beacon(realm), realm.record(BeaconDarkened)
    realm.run(1)
    skip_to(realm, BEACON_HOLD - ticks(5))
    realm.wreck(beacon)
    assert not realm.run(RECOVERY_SECONDS + 3, until=lambda: realm.outcome.over)
    assert darkened and realm.outcome.lit_at[US] > BEACON_HOLD - ticks(5)


def test_a_captured_beacon_loses_its_lenses(realm):
    whole_beacon(realm)
    capture(realm, US, THEM)
    assert beacon_stages(realm.world, THEM) == 0 and not realm.outcome.lit_at


def test_the_highest_score_wins_at_the_time_limit(realm):
    realm.station(1, THIRD, COLONY, at=-900j)
    skip_to(realm, TIME_LIMIT - ticks(2))
    assert not realm.run(1.5, until=lambda: realm.outcome.over)
    assert realm.run(1.5, until=lambda: realm.outcome.over)
    assert (realm.outcome.winner, realm.outcome.victory) == (THIRD, Victory.SCORE)
