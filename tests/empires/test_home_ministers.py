from game.empires.ministers import construction, expansion, logistics, navy, research
from game.empires.outlook import Outlook
from game.sim.construction.components import Works
from game.sim.construction.prefabs import BEACON, COLONY
from game.sim.construction.sites import Abandon, Found
from game.sim.construction.works import AddModule, BuildShip, Cancel
from game.sim.fleets.components import Squadron
from game.sim.galaxy.survey import update_chart
from game.sim.research.components import Sciences
from tests.empires.cabinet import Cabinet
from tests.sim.realm import US


def test_research_runs_through_the_whole_tree_with_no_refused_order():
    realm = Cabinet()
    science = realm.world.resource(Sciences)[US]
    while realm.heed(research.choose):
        assert not realm.ask(research.choose)
        science.known.append(science.plan.pop())
    assert sorted(science.known) == sorted(realm.content.techs)


def test_a_builder_and_a_scout_are_hired_once():
    realm = Cabinet()
    assert [order.design for order in realm.heed(expansion.expand)] == ["builder", "scout"]
    assert not realm.ask(expansion.expand)


def settlers(skill="normal"):
    realm = Cabinet(skill=skill)
    realm.ship("builder", 0j, "builder")
    realm.ship("scout", 300, "scout")
    realm.explore()
    update_chart(realm.world, US)
    return realm, realm.berth(1), realm.berth(2)


def test_only_a_system_on_the_border_is_claimed_and_a_site_that_never_rises_is_given_up():
    realm, near, _ = settlers()
    assert realm.heed(expansion.expand) == [Found(near)]
    realm.skip(minutes=6)
    assert realm.heed(expansion.expand) == [Abandon(near)]
    assert not realm.ask(expansion.expand)


def test_an_easy_empire_dawdles_between_stations():
    for skill, hurries in (("easy", False), ("normal", True)):
        realm, near, _ = settlers(skill)
        realm.heed(expansion.expand)
        realm.order(Abandon(near))
        assert bool(realm.ask(expansion.expand)) is hurries


def test_a_cheap_wish_waits_for_a_dear_one_that_came_first():
    realm = Cabinet()

    def affords(purpose, price, **how):
        return Outlook(realm.world, realm.mind).affords(purpose, price, **how)

    realm.set_credits(1000)
    assert not affords("colony", 1300)
    assert not affords("ship", 400)
    assert affords("miner", 400, urgent=True)
    realm.set_credits(1300)
    assert not affords("ship", 400) and affords("colony", 1300)


def test_a_wish_that_is_not_repeated_stops_holding_credits():
    realm = Cabinet()
    realm.set_credits(1000)
    assert not Outlook(realm.world, realm.mind).affords("colony", 1300)
    realm.skip(minutes=1)
    assert Outlook(realm.world, realm.mind).affords("ship", 400)


def test_a_miner_is_built_only_for_a_refinery_that_is_short():
    realm = Cabinet()
    assert not realm.ask(logistics.keep_miners)
    realm.station(1, modules=("refinery",))
    assert realm.heed(logistics.keep_miners) == [BuildShip(realm.capital, "miner")]


def test_no_trader_is_added_while_one_has_no_work():
    realm = Cabinet()
    for system in (1, 2, 3):
        realm.station(system)
    assert realm.ask(logistics.keep_traders) == [BuildShip(realm.capital, "freighter")]
    realm.ship("freighter", 0j, "trader")
    realm.run(1)
    assert not realm.ask(logistics.keep_traders)


def test_food_comes_first_and_a_module_whose_goods_never_come_is_cancelled():
    realm = Cabinet()
    colony = realm.station(1, design=COLONY)
    realm.order(AddModule(colony, "laboratory"))
    assert realm.heed(construction.develop) == [AddModule(realm.capital, "hydroponics")]
    realm.run(15)
    realm.skip(minutes=4)
    assert Cancel(colony, ship=False, place=0) in realm.heed(construction.develop)


def test_a_beacon_is_given_its_three_lenses():
    realm = Cabinet()
    realm.learn_everything()
    beacon = realm.station(1, design=BEACON, alloy=200, circuits=200, machinery=200)
    for _ in range(12):
        realm.heed(construction.develop)
        realm.run(1.1)
        realm.skip(minutes=0.5)
    assert Outlook(realm.world, realm.mind).stations[1].modules == ["lens"] * 3
    assert not realm.get(beacon, Works).queue


def test_warships_are_built_only_as_far_as_the_income_keeps_them():
    realm = Cabinet()
    realm.skip(minutes=20)
    realm.set_credits(3000)
    assert realm.ask(navy.build_warships) == [BuildShip(realm.capital, "interceptor")]
    realm.ships(10)
    assert not realm.ask(navy.build_warships)


def test_loose_warships_become_a_reserve_and_a_main_fleet():
    realm = Cabinet()
    realm.ships(20)
    for _ in range(3):
        realm.heed(navy.muster)
    sizes = {fleet: len(squadron.ships) for fleet, squadron in realm.world.each(Squadron)}
    assert sizes.pop(realm.mind.reserve) in (3, 4) and list(sizes.values()) in ([16], [17])
    assert not realm.ask(navy.muster)
