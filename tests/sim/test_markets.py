import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sim.economy.components import Cargo, Port
from game.sim.economy.exchange import TARIFF, quote
from game.sim.economy.orders import Trade
from game.sim.economy.rules import price_causes
from game.sim.factions import Treaty
from game.sim.finance.rules import Cause
from game.sim.galaxy.rules import centre_of
from game.sim.orders import carry_out
from tests.sim.auditor import goods_faults
from tests.sim.realm import RICH, THEM, US, Realm

BOTH_WAYS = ("shipyard", "refinery")  # it sells alloy, and buys it too


def market(alloy=50, owner=US):
    realm = Realm()
    port = realm.station(0, owner, modules=BOTH_WAYS, alloy=alloy)
    ship = realm.ship("bulk_hauler", realm.at(port) + 200)
    realm.run(0.1)
    return realm, ship, port


@settings(max_examples=60)
@given(stock=st.integers(1, 100), lots=st.lists(st.integers(-40, 40), max_size=25))
def test_no_way_of_buying_and_selling_back_makes_a_profit(stock, lots):
    realm, ship, port = market(stock)
    before = realm.treasury().credits
    for units in [*lots, -1000]:
        carry_out(realm.world, Trade(ship, port, "alloy", units), US)
        assert not list(goods_faults(realm.world))
    assert realm.goods(port)["alloy"] == stock
    assert 0 <= before - realm.treasury().credits <= len(lots) + 1  # only rounding is lost


@settings(max_examples=30)
@given(stock=st.integers(2, 100))
def test_the_causes_of_a_price_add_up_to_it_and_each_unit_bought_raises_it(stock):
    realm, ship, port = market(stock)
    parts = realm.get(port, Port), realm.get(port, Cargo), realm.content.goods["alloy"]
    before = price_causes(*parts).total
    realm.order(Trade(ship, port, "alloy", stock))
    assert price_causes(*parts).total > before - 0.5
    paid = quote(realm.world, ship, port, "alloy", -1).credits
    assert paid == pytest.approx(price_causes(*parts).total, abs=1.5)


def test_a_foreign_port_takes_a_pact_and_earns_its_owner_a_tariff():
    realm, ship, port = market(owner=THEM)
    assert "no trade pact" in realm.refused(Trade(ship, port, "alloy", 10))
    realm.meet(treaty=Treaty.TRADE)
    realm.order(Trade(ship, port, "alloy", 10))
    assert realm.flow(Cause.TARIFFS, THEM) == int(-realm.flow(Cause.PURCHASES) * TARIFF) > 0
    assert realm.flow(Cause.TARIFFS) == -realm.flow(Cause.TARIFFS, THEM)


def test_each_bar_to_a_trade_is_named():
    realm, ship, port = market()
    far = realm.ship("freighter", 2000)
    for order, reason in [
        (Trade(ship, port, "alloy", 0), "Choose how much"),
        (Trade(ship, port, "spice", 1), "no such good"),
        (Trade(ship, port, "ore", 1), "does not sell ore"),
        (Trade(ship, port, "alloy", -1), "no alloy aboard"),
        (Trade(port, port, "alloy", 1), "a ship and a port"),
        (Trade(far, port, "alloy", 1), "Fly closer"),
    ]:
        assert reason in realm.refused(order)
    realm.set_credits(0)
    assert "more credits" in realm.refused(Trade(ship, port, "alloy", 1))
    realm.set_credits(RICH)
    realm.wreck(port)
    assert realm.refused(Trade(ship, port, "alloy", 1)) == "The port is under siege"


def test_a_port_out_of_sight_is_refused_like_one_that_does_not_exist():
    realm, ship, _ = market()
    hidden = realm.ship("refinery", centre_of(2), faction=THEM)
    assert len({realm.refused(Trade(ship, port, "alloy", 1)) for port in (hidden, 10**9)}) == 1
