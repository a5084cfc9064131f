from game.sim.ships.events import Launched
from tests.sim.realm import Realm


def hideout(loot):
    realm = Realm()
    realm.explore(faction=realm.relations.numbers["pirates"])
    base = realm.pirate("haunt", 0j)
    realm.pirate("marauder", 900, "pirate ambush", goods=loot)
    return realm, base, realm.record(Launched)


def test_loot_is_taken_home_and_becomes_a_ship_sooner_than_a_base_could_make_one():
    (fed, _, launched), (starved, _, not_yet) = hideout({"machinery": 20}), hideout({})
    assert fed.run(120, until=lambda: launched)
    assert not starved.run(fed.seconds, until=lambda: not_yet)


def test_a_base_keeps_its_guards_and_sends_hunters_out_as_a_whole_pack():
    realm, base, launched = hideout({})
    realm.stock(base, {"alloy": 100})

    def hunters():
        return [event.ship for event in launched if realm.job(event.ship).role == "pirate ambush"]

    assert realm.run(240, until=hunters)
    leader, *wing = sorted(hunters(), key=lambda ship: realm.job(ship).anchor)
    assert [realm.job(ship).anchor for ship in wing] == [leader, leader]
    assert len(launched) == 5


def test_no_more_pirates_come_once_their_base_is_gone():
    realm, base, launched = hideout({})
    realm.stock(base, {"alloy": 100})
    assert realm.run(60, until=lambda: launched)
    taken = realm.seconds
    realm.wreck(base)
    realm.run(2 * taken + 10)
    assert len(launched) == 1


def test_a_pirate_takes_its_loot_round_a_system_and_not_past_the_guns():
    realm = Realm()
    realm.explore(faction=realm.relations.numbers["pirates"])
    base = realm.pirate("haunt", 0j)
    outpost = realm.station(1, at=300j, modules=("siege_battery",) * 2)
    gate = realm.galaxy.systems[2].gates[1]
    pirate = realm.pirate("raider", gate + 500, "pirate ambush", goods={"food": 12})
    gaps = []

    def delivered():
        gaps.append(abs(realm.at(pirate) - realm.at(outpost)))
        return not realm.goods(pirate)

    assert realm.run(60, until=delivered)
    assert realm.goods(base) and 1500 < min(gaps) < 3000
