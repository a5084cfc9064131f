import pytest

from game.sim.clock import STEP, Clock
from game.sim.construction.prefabs import COLONY
from game.sim.construction.sites import Found
from game.sim.diplomacy.components import Memory, Standings
from game.sim.diplomacy.events import Met, OfferDeclined
from game.sim.diplomacy.opinion import opinion
from game.sim.diplomacy.orders import ASKING_AGAIN, Answer, DeclareWar, Gift, Propose, Surrender
from game.sim.diplomacy.rules import TRUCE
from game.sim.diplomacy.systems import FORGETTING_PERIOD, OFFER_LIFE
from game.sim.factions import Treaty, owner_of
from game.sim.finance.rules import Cause
from game.sim.fleets.orders import FormFleet
from game.sim.galaxy.rules import centre_of
from tests.sim.auditor import Auditor
from tests.sim.realm import RICH, THEM, THIRD, US, Realm


@pytest.fixture
def realm():
    realm = Realm()
    for system, side in enumerate((US, THEM, THIRD)):
        realm.station(system, side)
    return realm


def skip(realm, ticks):
    realm.world.resource(Clock).tick += ticks


def agree(realm, treaty):
    realm.order(Propose(THEM, treaty))
    realm.order(Answer(US, accept=True), THEM)
    assert realm.relations.treaties[US, THEM] == realm.relations.treaties[THEM, US] == treaty


def test_empires_have_no_dealings_until_one_sees_the_other(realm):
    met = realm.record(Met)
    assert not realm.run(3, until=lambda: met)
    assert (
        realm.refused(DeclareWar(THEM))
        == realm.refused(Gift(99, 1))
        == "You know of no such empire"
    )
    realm.ship("scout", centre_of(1))
    realm.run(5)
    assert sorted(met) == [(US, THEM), (THEM, US)]


def test_treaties_go_a_step_at_a_time_and_allies_share_their_charts(realm):
    realm.meet()
    for treaty in (Treaty.WAR, Treaty.PEACE, Treaty.ALLIANCE):
        assert "a step at a time" in realm.refused(Propose(THEM, treaty))
    realm.explore(2, faction=THEM)
    agree(realm, Treaty.TRADE)
    assert (
        realm.refused(Propose(THEM, Treaty.ALLIANCE))
        == f"Ask again in {ASKING_AGAIN * STEP:.0f} seconds"
    )
    skip(realm, ASKING_AGAIN)
    assert set(realm.chart().reports) == {0}
    agree(realm, Treaty.ALLIANCE)
    assert set(realm.chart().reports) == set(realm.chart(THEM).reports) == {0, 1, 2}


@pytest.mark.parametrize("ending", ["declined", "ignored", "war"])
def test_an_offer_cannot_be_accepted_once_it_is_over(realm, ending):
    realm.meet()
    declined = realm.record(OfferDeclined)
    realm.order(Propose(THEM, Treaty.TRADE))
    assert realm.refused(Answer(THEM, accept=True)) == "They have made no offer"
    if ending == "ignored":
        skip(realm, OFFER_LIFE)
    else:
        realm.order(Answer(US, accept=False) if ending == "declined" else DeclareWar(US), THEM)
    realm.run(FORGETTING_PERIOD * STEP + 1)
    assert realm.refused(Answer(US, accept=True), THEM) == "They have made no offer"
    assert declined == [(US, THEM)] * (ending != "war")


def test_peace_brings_a_truce_that_binds_both_sides(realm):
    realm.meet(treaty=Treaty.WAR)
    agree(realm, Treaty.PEACE)
    skip(realm, TRUCE - 1)
    assert "truce holds" in realm.refused(DeclareWar(THEM))
    assert "truce holds" in realm.refused(DeclareWar(US), THEM)
    skip(realm, 1)
    realm.order(DeclareWar(THEM))
    assert realm.refused(DeclareWar(THEM)) == "You are at war already"


@pytest.mark.parametrize("bond", [Treaty.TRADE, Treaty.ALLIANCE])
def test_the_victims_ally_joins_the_war_even_against_a_stranger(realm, bond):
    realm.meet()
    realm.meet(THEM, THIRD, bond)
    realm.order(DeclareWar(THEM))
    assert realm.relations.at_war(US, THIRD) == (bond == Treaty.ALLIANCE)


def test_breaking_a_pact_is_held_against_you_by_all_who_know_you(realm):
    realm.meet(treaty=Treaty.TRADE)
    realm.meet(US, THIRD)
    realm.order(DeclareWar(THEM))
    items = {str(cause): weight for cause, weight in opinion(realm.world, THIRD, US).items}
    assert items[Memory.BROKE_A_PACT] < 0


def test_a_gift_changes_hands_and_is_slowly_forgotten(realm):
    realm.meet()
    before = opinion(realm.world, THEM, US).total
    realm.order(Gift(THEM, 1000))
    assert (realm.treasury().credits, realm.treasury(THEM).credits) == (RICH - 1000, RICH + 1000)
    pleased = opinion(realm.world, THEM, US).total
    realm.run(FORGETTING_PERIOD * STEP)
    assert before < opinion(realm.world, THEM, US).total < pleased
    assert "some credits" in realm.refused(Gift(THEM, -5))
    assert "more credits" in realm.refused(Gift(THEM, RICH))


@pytest.mark.parametrize("on_demand", [False, True])
def test_surrender_hands_over_everything_and_leaves_no_loose_ends(realm, on_demand):
    realm.meet()
    assert "enemy" in realm.refused(Surrender(US), THEM)
    assert "enemy" in realm.refused(Propose(THEM, None))
    ships = tuple(realm.ship("corvette", centre_of(1) + 99 * n, faction=THEM) for n in range(3))
    realm.ship("scout", centre_of(1) - 900, faction=THIRD)
    realm.run(3)
    auditor = Auditor(realm.world, realm.schedule)
    realm.order(FormFleet(ships), THEM)
    realm.order(Found(realm.berth(1, COLONY, -1200j)), THEM)
    realm.order(DeclareWar(THEM))
    purse = realm.treasury(THEM).credits
    if on_demand:
        realm.order(Propose(THEM, None))
    realm.order(Answer(US, accept=True) if on_demand else Surrender(US), THEM)
    realm.run(STEP)
    assert realm.holder(1) == US and {owner_of(realm.world, ship) for ship in ships} == {US}
    assert realm.flow(Cause.GIFTS) == purse and realm.chart(THIRD).reports[1].owner == US
    assert (US, THEM) not in realm.world.resource(Standings) and not auditor.faults()
    assert realm.refused(Gift(US, 1), THEM) == "That takes an empire"


def test_of_two_that_surrender_to_each_other_at_once_one_is_left(realm):
    realm.meet(treaty=Treaty.WAR)
    realm.order(Surrender(US), THEM)
    realm.order(Surrender(THEM))
    realm.run(1)
    assert realm.relations.empires == [US, THIRD] and realm.holder(1) == US
