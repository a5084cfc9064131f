import pytest

from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard
from game.sim.construction.prefabs import COLONY
from game.sim.construction.works import BuildShip
from game.sim.factions import Treaty, owner_of
from game.sim.pilots.orders import Attack, MoveTo
from game.sim.pilots.rules import helm_of
from game.sim.sieges.components import Siege
from game.sim.sieges.systems import BOARDING_SECONDS, RECOVERY_SECONDS
from tests.sim.auditor import Auditor
from tests.sim.realm import THEM, THIRD, US, Realm


@pytest.fixture
def realm():
    realm = Realm()
    realm.station(0)
    realm.station(2, THEM)
    realm.seat = realm.station(1, THEM, modules=("shipyard",))
    realm.colony = realm.station(1, THEM, COLONY, at=-1200j)
    realm.meet(treaty=Treaty.WAR)
    return realm


def beside(realm, station, faction=US, offset=400):
    return realm.ship("interceptor", realm.at(station) + offset, faction=faction)


def test_ships_ordered_to_attack_a_seat_disable_it_board_it_and_take_the_whole_system(realm):
    ships = tuple(realm.ship("cruiser", realm.at(realm.seat) + 900 + 150j * n) for n in range(4))
    auditor = Auditor(realm.world, realm.schedule)
    realm.order(BuildShip(realm.seat, "miner"), THEM)
    realm.run(1)
    realm.order(Attack(ships, realm.seat))
    assert realm.run(120, until=lambda: realm.holder(1) == US)
    assert realm.chart(THEM).reports[1].owner == realm.chart().reports[1].owner == US
    realm.run(3)
    assert owner_of(realm.world, realm.colony) == US and not realm.get(realm.seat, Shipyard).queue
    assert realm.get(realm.seat, Health.hull) > 0 and not realm.get(realm.seat, Health.disabled)
    assert not any(realm.job(ship).errands for ship in ships) and not auditor.faults()


@pytest.mark.parametrize("reliever", [THEM, THIRD])
def test_a_warship_of_the_owner_or_an_ally_halts_the_boarding(realm, reliever):
    realm.meet(THEM, THIRD, Treaty.ALLIANCE)
    beside(realm, realm.seat)
    realm.wreck(realm.seat)
    realm.run(3)
    relief, siege = beside(realm, realm.seat, reliever, -400), realm.get(realm.seat, Siege)
    progress = siege.progress
    realm.run(5)
    assert siege.contested and siege.progress == progress > 0
    realm.wreck(relief)
    assert realm.run(BOARDING_SECONDS, until=lambda: realm.holder(1) == US)


@pytest.mark.parametrize("by_treaty", [False, True])
def test_a_station_comes_back_to_life_when_the_siege_is_lifted(realm, by_treaty):
    besieger = beside(realm, realm.seat)
    realm.wreck(realm.seat)
    realm.run(3)
    if by_treaty:
        realm.meet(treaty=Treaty.PEACE)
    else:
        realm.wreck(besieger)
    assert realm.run(RECOVERY_SECONDS + 2, until=lambda: not realm.get(realm.seat, Health.disabled))
    assert realm.holder(1) == THEM and realm.get(realm.seat, Health.hull) > 0


def test_pirates_take_no_system_and_nor_does_disabling_a_lesser_station(realm):
    realm.pirate("raider", realm.at(realm.seat) + 400)
    beside(realm, realm.colony)
    for station in (realm.seat, realm.colony):
        realm.wreck(station)
    realm.run(BOARDING_SECONDS + 3)
    assert realm.holder(1) == owner_of(realm.world, realm.colony) == THEM


def test_an_attack_on_a_lesser_station_ends_when_it_is_disabled(realm):
    ship = beside(realm, realm.colony)
    realm.run(3)
    realm.order(Attack((ship,), realm.colony))
    realm.order(MoveTo((ship,), 0j, queued=True))
    realm.wreck(realm.colony)
    assert realm.run(3, until=lambda: realm.decision(ship).state == "move")


def test_a_disabled_port_repairs_nobody(realm):
    realm.wreck(realm.seat)
    ship = beside(realm, realm.seat, THEM, 150)
    realm.world.set(ship, Health.hull, 10.0)
    realm.run(3)
    assert realm.get(ship, Health.hull) == 10


def test_the_player_is_moved_out_of_a_station_that_is_captured(realm):
    station = realm.galaxy.systems[0].seat
    other = realm.station(0, at=-3000)
    ship, _ = realm.ship("interceptor", 5000), beside(realm, station, THEM)
    realm.galaxy.systems[2].seat = realm.station(2, at=-3000)
    realm.fly(station)
    realm.wreck(station)
    assert realm.run(BOARDING_SECONDS + 6, until=lambda: helm_of(realm.world) == ship)
    assert owner_of(realm.world, other) == THEM
