"""Trader, miner and pirate ambush, each with no world."""

import pytest

from game.sim.pilots.context import Lane
from game.sim.pilots.decision import Place, Transfer
from game.sim.pilots.roles import ambush, miner, trader
from tests.sim.roles.contexts import Known, contact, context, market

FARM, NEAR, FAR = (
    Place(11, "Farm", 500 + 0j, 100),
    Place(12, "Near", 2_500 + 0j, 100),
    Place(13, "Far", 3_000j, 100),
)
ROCK = Place(20, "", 300 + 0j, 40)
UNARMED = {"strength": 0.0}


def food_markets(near_room=120, far_room=200, **known):
    ports = [
        market(FARM, {"food": 200}),
        market(NEAR, room={"food": near_room}),
        market(FAR, room={"food": far_room}),
    ]
    return Known(ports, **known)


def test_a_trader_takes_the_best_deal_and_says_what_it_pays():
    decision = trader.decide(context(known=food_markets()))
    # It buys at 0.52 of the usual 50, and sells at 1.48.
    assert str(decision.reason) == "Fetching 40 food from Farm for Far: +48 a unit"
    assert decision.goal == FARM.at and decision.transfer is None


def test_a_trader_takes_less_for_a_safer_route():
    assert trader.decide(context(known=food_markets(dangerous_ends=(FAR.at,)))).deal.buyer == NEAR


def test_a_trader_loads_then_hauls_then_unloads():
    fetch = trader.decide(context(me={"at": FARM.at + 150}, known=food_markets()))
    assert fetch.transfer == Transfer(FARM.entity, "food", 40)
    haul = trader.decide(context(hold={"food": 35}, last=fetch, known=food_markets()))
    assert str(haul.reason) == "Hauling 35 food to Far: +48 a unit" and haul.deal.loaded
    arrived = context(me={"at": FAR.at + 150}, hold={"food": 35}, last=haul, known=food_markets())
    assert trader.decide(arrived).transfer == Transfer(FAR.entity, "food", -35)


def test_a_trader_lets_a_stale_deal_go():
    fetch = trader.decide(context(known=food_markets()))
    assert trader.decide(context(last=fetch, elapsed=30)).deal == fetch.deal
    waiting = trader.decide(context(last=fetch, elapsed=100))
    assert waiting.deal is None and str(waiting.reason).startswith("Waiting: no port has goods")


def test_a_trader_flees_and_keeps_its_deal():
    fetch = trader.decide(context(known=food_markets()))
    decision = trader.decide(context(contact(2, 400, "Gnash"), me=UNARMED, last=fetch))
    assert str(decision.reason) == "Fleeing Gnash, making for Home"
    assert decision.deal == fetch.deal and decision.hurry and not decision.fire


def test_an_armed_trader_shoots_back_without_leaving_its_course():
    decision = trader.decide(context(contact(2, 400), known=food_markets()))
    assert (decision.state, decision.goal, decision.target, decision.fire) == (
        "fetch",
        FARM.at,
        2,
        True,
    )


def test_a_miner_heads_for_the_nearest_safe_belt():
    belts = [Place(21, "the Teeth", 2_000 + 0j, 500), Place(22, "the Scree", 3_000 + 0j, 500)]
    buyers = [market(Place(12, "Near", 0j, 100), room={"ore": 200})]
    heading = miner.decide(context(known=Known(buyers, belts)))
    assert str(heading.reason) == "Heading for the Teeth to mine ore"
    assert miner.decide(context(known=Known(buyers, belts, dangerous_ends=(2_000,)))).goal == 3_000


def test_a_miner_works_a_rock_until_it_is_full():
    belt = Place(21, "the Teeth", 300 + 0j, 500)
    known = Known([market(NEAR, room={"ore": 200})], [belt], rock=ROCK)
    mining = miner.decide(context(known=known))
    mining = miner.decide(context(hold={"ore": 39}, known=known, last=mining))
    assert str(mining.reason) == "Mining ore for Near: 39 of 40 aboard"
    assert (mining.target, mining.fire) == (20, True)
    hauling = miner.decide(context(hold={"ore": 40}, known=known, last=mining))
    assert str(hauling.reason) == "Hauling 40 ore to Near: +74 a unit"
    assert miner.decide(context(known=known, last=hauling)).state == "mine"


def test_a_miner_says_why_it_is_idle():
    assert "no port has room" in str(miner.decide(context(hold={"ore": 40})).reason)
    assert "wants minerals" in str(miner.decide(context()).reason)


@pytest.mark.parametrize(("luck", "port"), [(0.7, "Near"), (0.9, "Far")])
def test_a_pirate_picks_a_lane_by_how_much_it_carries(luck, port):
    known = Known(routes=[Lane(FARM, NEAR, 40), Lane(FARM, FAR, 10)])
    decision = ambush.decide(context(known=known, luck=luck))
    assert str(decision.reason) == f"Lying in wait on the lane to {port}"


def test_a_pirate_goes_dark_beside_the_lane_and_moves_on_when_bored():
    known = Known(routes=[Lane(FARM, NEAR, 40)])
    on_the_way = ambush.decide(context(known=known))
    assert on_the_way.goal == 1_500 + 330j and not on_the_way.dark
    there = {"me": {"at": on_the_way.goal}, "last": on_the_way, "known": known}
    assert ambush.decide(context(**there)).dark
    assert ambush.decide(context(**there, elapsed=60)).state == "listen"


def test_a_pirate_strikes_the_weak_and_laden_and_lets_the_rest_pass():
    empty, laden = contact(2, 300, strength=0), contact(3, 600, "Heron", strength=0, load=40)
    lurking = ambush.decide(context(known=Known(routes=[Lane(FARM, NEAR, 40)])))
    assert (
        str(ambush.decide(context(empty, laden, last=lurking)).reason)
        == "Robbing Heron of 40 cargo"
    )
    assert ambush.decide(context(empty, last=lurking)).state == "lurk"
    assert (
        ambush.decide(context(laden, contact(4, 650, strength=500), last=lurking)).state == "lurk"
    )


def test_a_pirate_gathers_loot_and_then_takes_it_home():
    known = Known([market(room={"food": 200})], pod=Place(30, "", 200 + 0j, 30))
    assert ambush.decide(context(hold={"food": 10}, known=known)).follow == 30
    assert str(ambush.decide(context(hold={"food": 40}, known=known)).reason).startswith(
        "Hauling 40 food to Home"
    )
