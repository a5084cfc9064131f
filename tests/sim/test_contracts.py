import pytest

from game.sim.clock import STEP
from game.sim.construction.prefabs import COLONY
from game.sim.construction.works import BuildShip
from game.sim.contracts.causes import STALLED
from game.sim.contracts.components import Contract, Kind
from game.sim.contracts.systems import POSTING_PERIOD
from game.sim.economy.orders import Trade
from game.sim.factions import Treaty, owner_of
from game.sim.finance.rules import Cause
from game.sim.galaxy.rules import centre_of
from game.sim.pilots.orders import Escort
from tests.sim.realm import THEM, US, Realm

POSTING = POSTING_PERIOD * STEP + 1


@pytest.fixture
def realm():
    realm = Realm()
    realm.explore()
    return realm


def offered(realm, kind):
    contracts = realm.world.each(Contract)
    return [each for at, each in contracts if each.kind == kind and owner_of(realm.world, at) == US]


def wait_for(realm, kind, seconds=POSTING):
    assert realm.run(seconds, until=lambda: offered(realm, kind))
    return offered(realm, kind)[0]


def test_a_stalled_yard_pays_for_what_it_lacks_but_not_for_its_own_stock_sold_back(realm):
    yard = realm.station(0, modules=("shipyard", "refinery"), alloy=1)
    realm.order(BuildShip(yard, "freighter"))
    contract = wait_for(realm, Kind.DELIVER, STALLED * STEP + POSTING)
    assert "stalled" in str(contract.cause) and (contract.subject, contract.good) == (yard, "alloy")
    ship, units = realm.ship("bulk_hauler", realm.at(yard) + 200), contract.units
    for lot in [1, -1] * units:
        realm.order(Trade(ship, yard, "alloy", lot))
        realm.world.events.deliver()
    assert realm.flow(Cause.CONTRACTS) == 0
    realm.stock(ship, {"alloy": units + 1})
    for lot in (units, 1):
        realm.order(Trade(ship, yard, "alloy", -lot))
    realm.run(0.1)
    assert realm.flow(Cause.CONTRACTS) == contract.reward > 0


def test_a_hungry_colony_asks_for_food_until_it_is_captured(realm):
    realm.station(1)
    colony = realm.station(0, design=COLONY)
    assert wait_for(realm, Kind.DELIVER, 60 + POSTING).good == "food"
    realm.meet(treaty=Treaty.WAR)
    realm.ship("interceptor", realm.at(colony) + 300, faction=THEM)
    realm.wreck(colony)
    assert realm.run(60, until=lambda: realm.holder(0) == THEM)
    assert realm.run(POSTING, until=lambda: not offered(realm, Kind.DELIVER))


def test_a_survey_of_the_frontier_is_paid_when_a_scout_gets_there():
    realm = Realm(2)
    realm.station(0)
    contract = wait_for(realm, Kind.SURVEY)
    realm.ship("scout", 1500, "scout")
    assert realm.run(30, until=lambda: 1 in realm.chart().reports)
    assert realm.flow(Cause.CONTRACTS) == contract.reward and not offered(realm, Kind.SURVEY)


@pytest.mark.parametrize("hunter", [US, THEM])
def test_a_pirate_that_kills_has_a_price_on_its_head_for_the_empire_that_it_wronged(realm, hunter):
    pirate = realm.pirate("raider", 3000)
    realm.wreck(realm.ship("miner"), killer=pirate)
    (contract,) = offered(realm, Kind.BOUNTY)
    realm.wreck(pirate, killer=realm.ship("interceptor", faction=hunter))
    assert realm.flow(Cause.CONTRACTS) == contract.reward * (hunter == US)
    assert realm.flow(Cause.CONTRACTS, THEM) == 0 and not offered(realm, Kind.BOUNTY)


def test_a_pirate_base_has_a_bounty_once_it_has_been_seen_and_leaves_its_system_free(realm):
    base = realm.galaxy.systems[2].seat = realm.pirate("haunt", centre_of(2))
    assert not realm.run(POSTING, until=lambda: offered(realm, Kind.BOUNTY))
    scout = realm.ship("scout", centre_of(2) + 2000)
    contract = wait_for(realm, Kind.BOUNTY, POSTING + 3)
    realm.wreck(base, killer=scout)
    assert realm.flow(Cause.CONTRACTS) == contract.reward and not realm.galaxy.systems[2].seat


@pytest.mark.parametrize("escorted", [True, False])
def test_a_convoy_through_danger_pays_only_if_it_arrives_with_an_escort(realm, escorted):
    yard = realm.station(2, modules=("shipyard",))
    realm.ship("scout", centre_of(1) + 6000j)
    realm.pirate("raider", centre_of(1) + 6300j)
    trader = realm.ship("freighter", -2000, "trader", goods={"alloy": 20})
    contract = wait_for(realm, Kind.ESCORT, POSTING + 3)
    assert contract.subject == trader
    if escorted:
        realm.order(Escort((realm.ship("interceptor", realm.at(trader) + 150j),), trader))
    assert realm.run(120, until=lambda: realm.goods(yard))
    assert realm.flow(Cause.CONTRACTS) == contract.reward * escorted
    assert not offered(realm, Kind.ESCORT)
