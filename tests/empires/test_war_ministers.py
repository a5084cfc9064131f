import pytest

from game.empires.ministers import diplomacy, strategy
from game.sim.diplomacy.components import Memory
from game.sim.diplomacy.orders import Answer, DeclareWar, Propose
from game.sim.diplomacy.rules import remember
from game.sim.factions import Treaty
from game.sim.pilots.orders import Attack
from tests.empires.cabinet import Cabinet
from tests.sim.realm import THEM, US


def targets(orders):
    return [order.target for order in orders if isinstance(order, Attack)]


@pytest.mark.parametrize(("ships", "attacks"), [(12, False), (20, True)])
def test_a_fleet_attacks_only_with_half_as_much_again_and_does_not_dither(ships, attacks):
    realm = Cabinet()
    seat = realm.neighbour(Treaty.WAR, guards=7)
    realm.fleet(ships)
    assert targets(realm.heed(strategy.deploy)) == [seat] * attacks
    assert not realm.ask(strategy.deploy)


def test_the_reserve_stays_at_home_but_meets_an_invader():
    realm = Cabinet()
    realm.neighbour(Treaty.WAR)
    realm.mind.reserve, _ = realm.fleet(20)
    assert not targets(realm.heed(strategy.deploy))
    invaders = realm.ships(5, 0, THEM, at=2000j)
    realm.run(0.6)
    (target,) = targets(realm.heed(strategy.deploy))
    assert target in invaders


def test_a_fleet_is_not_thrown_at_an_invader_that_it_cannot_beat():
    realm = Cabinet()
    realm.neighbour(Treaty.WAR)
    realm.fleet(3)
    realm.ships(10, 0, THEM, at=2000j)
    realm.run(0.6)
    assert not targets(realm.heed(strategy.deploy))


@pytest.mark.parametrize(
    ("minutes", "guards", "declares"), [(5, 0, False), (30, 0, True), (30, 12, False)]
)
def test_war_is_declared_on_a_weak_neighbour_once_the_early_peace_is_over(
    minutes, guards, declares
):
    realm = Cabinet()
    realm.neighbour(Treaty.PEACE, guards)
    realm.ships(10)
    realm.skip(minutes)
    remember(realm.world, US, THEM, Memory.BROKE_A_PACT, -40)
    assert (DeclareWar(THEM) in realm.heed(diplomacy.negotiate)) is declares


def test_peace_is_refused_at_first_and_offered_once_it_is_weary():
    realm = Cabinet()
    realm.neighbour(Treaty.WAR)
    realm.ships(10)
    realm.order(Propose(US, Treaty.PEACE), THEM)
    assert realm.heed(diplomacy.negotiate) == [Answer(THEM, accept=False)]
    realm.skip(minutes=12)
    assert realm.heed(diplomacy.negotiate) == [Propose(THEM, Treaty.PEACE)]
    assert not realm.ask(diplomacy.negotiate)
