import pytest

from game.sim.combat.components import Health
from game.sim.factions import Treaty
from game.sim.fleets.components import Squadron
from game.sim.fleets.orders import LARGEST_FLEET, Assign, Disband, FormFleet, SetStance
from game.sim.fleets.rules import squadron_of
from game.sim.galaxy.rules import centre_of, system_of
from game.sim.pilots.decision import Stance
from game.sim.pilots.orders import Attack, Escort, MoveTo
from game.sim.pilots.roles.tactics import MANNERS, MENDED
from tests.sim.auditor import fleet_faults, ship_faults
from tests.sim.realm import THEM, Realm


@pytest.fixture
def realm():
    realm = Realm(4)
    realm.port = realm.station(0)
    realm.explore()
    yield realm
    assert not [*fleet_faults(realm.world), *ship_faults(realm.world)]


def form(realm, *designs):
    ships = tuple(realm.ship(design, -300j + 150 * n) for n, design in enumerate(designs))
    realm.order(FormFleet(ships))
    return ships, realm.get(squadron_of(realm.world, ships[0]), Squadron)


def set_hull(realm, ship, share):
    realm.world.set(ship, Health.hull, realm.get(ship, Health.max_hull) * share)


def test_a_whole_fleet_crosses_three_systems_behind_its_slowest_ship(realm):
    ships, fleet = form(realm, *["interceptor", "corvette", "frigate"] * 3, "cruiser")
    assert fleet.ships[0] == ships[-1]
    realm.order(MoveTo(ships, goal := centre_of(3) + 500j))
    assert realm.run(90, until=lambda: all(abs(realm.at(ship) - goal) < 700 for ship in ships))


def test_the_orders_of_a_lost_flagship_pass_on_even_if_the_next_is_lost_with_it(realm):
    ships, fleet = form(realm, "cruiser", "frigate", "corvette", "interceptor")
    realm.order(MoveTo(ships, goal := centre_of(1)))
    realm.run(1)
    set_hull(realm, ships[1], 0)
    realm.wreck(ships[0])
    assert fleet.ships == list(ships[2:])
    assert realm.run(40, until=lambda: all(abs(realm.at(ship) - goal) < 500 for ship in ships[2:]))
    for ship in ships[2:]:
        realm.wreck(ship)
    assert not realm.world.each(Squadron)


@pytest.mark.parametrize("stance", [Stance.CAUTIOUS, Stance.STEADY])
def test_a_crippled_flagship_hands_over_and_leads_again_only_once_it_is_mended(realm, stance):
    (cruiser, corvette), fleet = form(realm, "cruiser", "corvette")
    realm.order(SetStance((cruiser,), stance))
    realm.order(Escort((cruiser,), ward := realm.ship("freighter", -2500j)))
    realm.run(10)
    set_hull(realm, cruiser, MANNERS[stance].crippled - 0.02)
    assert realm.run(6, until=lambda: fleet.ships[0] == corvette)
    assert realm.run(60, until=lambda: fleet.ships[0] == cruiser)
    assert realm.get(cruiser, Health.hull) >= realm.get(cruiser, Health.max_hull) * MENDED
    assert realm.job(cruiser).errands[0].anchor == ward


def test_a_flagships_stance_is_the_fleets_and_an_aggressive_one_never_leaves_to_repair(realm):
    ships, _ = form(realm, "cruiser", "corvette")
    realm.order(SetStance(ships[:1], Stance.AGGRESSIVE))
    realm.order(FormFleet(ships))
    set_hull(realm, ships[1], 0.1)
    assert not realm.run(3, until=lambda: realm.decision(ships[1]).state == "repair")
    assert {realm.job(ship).stance for ship in ships} == {Stance.AGGRESSIVE}


def test_a_cautious_ship_breaks_off_a_hopeless_attack(realm):
    realm.meet(treaty=Treaty.WAR)
    ship, enemy = realm.ship("interceptor", -2000j), realm.ship("battleship", -2900j, faction=THEM)
    realm.run(1)
    realm.order(SetStance((ship,), Stance.CAUTIOUS))
    realm.order(Attack((ship,), enemy))
    assert realm.run(2, until=lambda: not realm.job(ship).errands)


def test_a_fleet_stops_escorting_a_ship_that_joins_it(realm):
    ships, fleet = form(realm, "corvette", "interceptor")
    ward = realm.ship("cruiser", -900j)
    realm.order(Escort(ships, ward))
    realm.order(FormFleet((ward,), squadron_of(realm.world, ships[0])))
    realm.run(3)
    assert fleet.ships[0] == ward and not realm.job(ward).errands


def test_no_ring_of_ships_can_be_told_to_follow_each_other(realm):
    one, two, three = (realm.ship("corvette", -300j + 150 * n) for n in range(3))
    realm.order(Escort((one,), two))
    realm.order(Escort((two,), three))
    assert "cannot follow each other" in realm.refused(Escort((three,), one))


def test_an_order_about_a_lost_ship_lapses_wherever_it_is_in_the_queue(realm):
    ship, ward = realm.ship("corvette"), realm.ship("freighter", -900j)
    realm.order(MoveTo((ship,), centre_of(3)))
    realm.order(Escort((ship,), ward, queued=True))
    realm.wreck(ward)
    assert [errand.role for errand in realm.job(ship).errands] == ["move"]


def test_ships_change_fleets_and_a_disbanded_fleet_goes_back_to_guard(realm):
    (first, second), old = form(realm, "cruiser", "corvette")
    (third,), new = form(realm, "frigate")
    realm.order(FormFleet((first,), joining := squadron_of(realm.world, third)))
    assert (old.ships, new.ships) == ([second], [third, first]) and old.name != new.name
    assert realm.refused(Disband(joining), THEM) == "That is not one of your fleets"
    realm.order(Disband(joining))
    assert {realm.job(ship).role for ship in (first, third)} == {"station defence"}


def test_a_fleet_is_posted_to_a_station_as_one(realm):
    ships, fleet = form(realm, "corvette", "interceptor")
    realm.order(Assign(ships, "station defence", realm.station(1)))
    assert realm.run(40, until=lambda: {system_of(realm.world, ship) for ship in ships} == {1})
    assert fleet.ships == list(ships)


def test_each_bar_to_a_fleet_is_named(realm):
    miner, crowd = (
        realm.ship("miner"),
        [realm.ship("interceptor") for _ in range(LARGEST_FLEET + 1)],
    )
    for order, reason in [
        (FormFleet((miner,)), "That takes a ship with guns"),
        (FormFleet((realm.port,)), "A station cannot move"),
        (FormFleet(tuple(crowd)), f"A fleet holds {LARGEST_FLEET} ships"),
        (Assign((miner,), "builder"), "That takes a ship with the right modules"),
        (Assign((crowd[0],), "station defence", miner), "That is not a station"),
    ]:
        assert realm.refused(order) == reason
