import pytest

from game.content.definitions import Design
from game.sim.colonies.components import Colony
from game.sim.construction.components import Berth, Site
from game.sim.construction.events import Founded, SiteLost
from game.sim.construction.prefabs import BEACON, COLONY
from game.sim.construction.sites import Abandon, Found, bill_at
from game.sim.construction.systems import RIG_SECONDS
from game.sim.economy.ledger import Flow, Ledger
from game.sim.economy.orders import Trade
from game.sim.factions import Treaty
from game.sim.finance.rules import Cause
from game.sim.galaxy.rules import centre_of
from game.sim.motion.components import Position
from tests.sim.auditor import Auditor
from tests.sim.realm import THEM, US, Realm


@pytest.fixture
def realm():
    realm = Realm()
    realm.home = realm.station(0, modules=("refinery", "hydroponics"), alloy=100, food=100)
    realm.explore()
    return realm


def laden_builder(realm, berth, faction=US, offset=300):
    goods = bill_at(realm.world, faction, berth).goods
    return realm.ship("builder", realm.at(berth) + offset, faction=faction, goods=goods)


def test_a_builder_hauls_the_goods_through_a_gate_and_founds_an_outpost(realm):
    berth, builder = realm.berth(1), realm.ship("builder", 900j, "builder")
    bill, auditor = bill_at(realm.world, US, berth), Auditor(realm.world, realm.schedule)
    realm.order(Found(berth))
    assert realm.run(90, until=lambda: realm.holder(1) == US)
    assert realm.goods(realm.home)["alloy"] == 100 - bill.goods["alloy"]
    assert not realm.goods(builder) and not realm.world.each(Site)
    assert realm.flow(Cause.CONSTRUCTION) == -bill.price and not auditor.faults()


def test_a_colony_starts_with_the_food_that_was_brought(realm):
    berth, founded = realm.berth(0, COLONY, -1200j), realm.record(Founded)
    realm.ship("builder", 900j, "builder")
    goods = bill_at(realm.world, US, berth).goods
    realm.order(Found(berth))
    assert realm.run(90, until=lambda: founded)
    colony = founded[0].station
    assert realm.get(colony, Colony).population == 1
    assert realm.goods(colony) == {"food": goods["food"]}
    assert realm.world.resource(Ledger)[Flow.BUILT, "alloy"] == -goods["alloy"]
    assert realm.refused(Found(berth)) == "A station stands there already"


def test_nothing_is_founded_one_unit_short_or_without_a_rig(realm):
    berth = realm.berth(1)
    alloy = bill_at(realm.world, US, berth).goods["alloy"]
    realm.ship("bulk_hauler", realm.at(berth) - 300, goods={"alloy": alloy})
    builder = realm.ship("builder", realm.at(berth) + 300, goods={"alloy": alloy - 1})
    realm.order(Found(berth))
    assert not realm.run(RIG_SECONDS + 3, until=lambda: realm.holder(1))
    realm.stock(builder, {"alloy": 1})
    assert realm.run(RIG_SECONDS + 3, until=lambda: realm.holder(1))


def test_a_builder_flown_by_hand_buys_the_goods_and_is_pushed_clear_of_its_work(realm):
    berth, builder = realm.berth(1), realm.ship("builder", 800j)
    auditor = Auditor(realm.world, realm.schedule)
    realm.fly(builder)
    realm.order(Found(berth))
    realm.order(Trade(builder, realm.home, "alloy", bill_at(realm.world, US, berth).goods["alloy"]))
    realm.world.set(builder, Position.xy, realm.at(berth))
    assert realm.run(RIG_SECONDS + 3, until=lambda: realm.holder(1) == US)
    realm.run(3)
    assert abs(realm.at(builder) - realm.at(berth)) > 50 and not auditor.faults()


def test_a_builder_with_too_small_a_hold_leaves_the_site_to_another(realm):
    berth = realm.berth(0, COLONY, -1200j)
    tiny = Design("tiny", "Tiny", "scout", ("rig",))
    realm.ship(tiny, 900j, "builder")
    realm.order(Found(berth))
    realm.run(1)
    realm.ship("builder", 900j + 200, "builder")
    assert realm.run(90, until=lambda: realm.get(berth, Berth).station)


def test_of_two_empires_that_finish_together_one_gets_the_berth_and_the_other_its_credits(realm):
    realm.station(2, THEM)
    realm.explore(faction=THEM)
    berth, lost = realm.berth(1), realm.record(SiteLost)
    builders = {US: laden_builder(realm, berth), THEM: laden_builder(realm, berth, THEM, -300)}
    auditor = Auditor(realm.world, realm.schedule)
    for side in builders:
        realm.order(Found(berth), side)
    assert realm.run(RIG_SECONDS + 8, until=lambda: lost)
    winner, loser = realm.holder(1), lost[0].faction
    assert {winner, loser} == {US, THEM}
    assert realm.flow(Cause.CONSTRUCTION, loser) == 0 > realm.flow(Cause.CONSTRUCTION, winner)
    assert realm.goods(builders[loser]) and not auditor.faults()


def test_a_claim_that_nobody_saw_shows_in_no_refusal_and_no_refund(realm):
    berth, lost = realm.berth(1), realm.record(SiteLost)
    realm.station(1, THEM, at=-600j)
    realm.order(Found(berth))
    assert not realm.run(5, until=lambda: lost)
    realm.ship("scout", centre_of(1))
    assert realm.run(5, until=lambda: lost)
    assert "holds this system" in realm.refused(Found(berth))


def test_a_colony_can_be_ordered_the_moment_that_its_system_is_claimed(realm):
    berth, planet, lost = realm.berth(1), realm.berth(1, COLONY, -1200j), realm.record(SiteLost)
    laden_builder(realm, berth)
    realm.order(Found(berth))
    assert realm.run(RIG_SECONDS + 3, until=lambda: realm.holder(1))
    assert "holds this system" in realm.refused(Found(berth))
    realm.order(Found(planet))
    assert not realm.run(3, until=lambda: lost)


def test_a_site_in_a_captured_system_is_refunded(realm):
    realm.meet(treaty=Treaty.WAR)
    seat, planet = realm.station(1), realm.berth(1, COLONY, -1200j)
    realm.order(Found(planet))
    realm.ship("interceptor", realm.at(seat) + 300, faction=THEM)
    realm.wreck(seat)
    assert realm.run(60, until=lambda: not realm.world.each(Site))
    assert realm.holder(1) == THEM and realm.flow(Cause.CONSTRUCTION) == 0


def test_abandoning_gives_back_the_price_once(realm):
    berth = realm.berth(1)
    realm.order(Found(berth))
    assert realm.refused(Found(berth)) == "That is ordered already"
    assert realm.refused(Abandon(berth), THEM) == "There is nothing to cancel"
    realm.order(Abandon(berth))
    assert realm.refused(Abandon(berth)) == "There is nothing to cancel"
    assert realm.flow(Cause.CONSTRUCTION) == 0


def test_outposts_ordered_together_cost_as_much_as_one_after_another():
    together, in_turn = Realm(), Realm()
    for realm in (together, in_turn):
        realm.station(1)
        realm.explore()
    first_price = bill_at(together.world, US, first := together.berth(0)).price
    together.order(Found(first))
    in_turn.station(0)
    prices = [bill_at(realm.world, US, realm.berth(2)).price for realm in (together, in_turn)]
    assert prices[0] == prices[1] > first_price


def test_each_bar_to_founding_is_named(realm):
    assert realm.refused(Found(realm.berth(2))) == "It must border on a system of yours"
    assert realm.refused(Found(realm.berth(1, COLONY))) == "Claim the system first"
    assert realm.refused(Found(realm.berth(1)), THEM) == "Explore the system first"
    beacons = [realm.berth(0, BEACON, at) for at in (-900, 900)]
    assert realm.refused(Found(beacons[0])).startswith("Research ")
    realm.learn_everything()
    realm.order(Found(beacons[0]))
    assert realm.refused(Found(beacons[1])) == "An empire has only one Beacon"
    realm.set_credits(bill_at(realm.world, US, berth := realm.berth(1)).price - 7)
    assert realm.refused(Found(berth)) == "You need 7 more credits"
