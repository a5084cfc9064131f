from collections import Counter
from itertools import combinations, product

import pytest

from game.match.match import Match
from game.match.options import LineUp
from game.match.origin import SYSTEMS
from game.sim.construction.components import Berth
from game.sim.construction.works import BuildShip
from game.sim.dice import Dice
from game.sim.factions import Faction, Relations, Treaty
from game.sim.finance.rules import Cause
from game.sim.galaxy.components import Find, Galaxy
from game.sim.galaxy.events import FindClaimed, Jumped
from game.sim.galaxy.layout import jumps_from, lay_out
from game.sim.galaxy.rules import GATE_RADIUS, RIM, centre_of, holder_of, path, system_of, territory
from game.sim.motion.components import Helm, Position
from game.sim.pilots.orders import Attack, Escort, MoveTo, TakeHelm
from game.sim.research.components import Sciences
from game.sim.sieges.rules import hand_over
from game.sim.space.components import Belt
from tests.sim.auditor import Auditor
from tests.sim.realm import THEM, US, Realm

SET_UPS = list(product(SYSTEMS, (2, 3, 4)))


def side_of(a, b, point):
    return ((b - a).conjugate() * (point - a)).imag


@pytest.mark.parametrize(("scale", "empires"), SET_UPS)
def test_every_layout_is_connected_flat_and_fair(scale, empires):
    count = SYSTEMS[scale]
    for seed in range(300 // count):
        stars, lanes, realms, marches = lay_out(Dice(seed), count, empires)
        assert len(jumps_from(lanes, 0)) == count
        assert all(
            star in lanes[end] and end != star for star in range(count) for end in lanes[star]
        )
        spans = [(stars[a], stars[b]) for a in range(count) for b in lanes[a] if a < b]
        for (a, b), (c, d) in combinations(spans, 2):
            if len({a, b, c, d}) == 4:
                assert (
                    side_of(a, b, c) * side_of(a, b, d) > 0
                    or side_of(c, d, a) * side_of(c, d, b) > 0
                )
        assert sorted(marches + [star for realm in realms for star in realm]) == list(range(count))
        assert len(realms) == empires and len({len(realm) for realm in realms}) == 1
        assert len(marches) > 1 and len(realms[0]) > 1, seed
        for one, other in combinations(realms, 2):
            assert jumps_from(lanes, one[0])[other[0]] > 1, seed


@pytest.mark.parametrize(("scale", "empires"), SET_UPS)
def test_every_set_up_gives_equal_realms_and_a_pirate_base(scale, empires):
    for seed in range(100 // SYSTEMS[scale]):
        seed = seed * 10 + empires
        match = Match("conquest", seed, scale, line_up=LineUp(rivals=empires - 1))
        world, auditor = match.world, Auditor(match.world, match.schedule)
        systems, relations = world.resource(Galaxy).systems, world.resource(Relations)
        assert len({system.name for system in systems}) == len(systems)
        for system in systems:
            assert all(
                abs(a - b) > 2 * GATE_RADIUS for a, b in combinations(system.gates.values(), 2)
            )
        assert territory(world, relations.numbers["pirates"])
        wealth = [(system_of(world, at), berth.planet) for at, berth in world.each(Berth)]
        wealth += [(system_of(world, at), belt.good) for at, belt in world.each(Belt)]
        realms = realms_of(seed, len(systems), empires)
        assert [holder_of(world, realm[0]) for realm in realms] == relations.empires
        first, *others = (Counter(what for at, what in wealth if at in realm) for realm in realms)
        assert all(other == first for other in others)
        match.step()
        assert not auditor.faults()


def realms_of(seed, systems, empires):
    """A match first shuffles the three possible rivals, and then lays out its galaxy."""
    dice = Dice(seed)
    dice.shuffled(range(3))
    return lay_out(dice, systems, empires).realms


def test_a_ship_goes_the_long_way_round_a_fleet_that_has_been_seen_and_no_other():
    realm = Realm(5, ring=True)
    realm.explore()
    realm.meet(treaty=Treaty.WAR)
    for number in range(6):
        realm.ship("battleship", centre_of(1) + 200j * number, faction=THEM)
    realm.run(3)
    assert path(realm.galaxy, realm.chart(), 0, 2) == [0, 1, 2]
    realm.ship("scout", centre_of(1) + 1000)
    realm.run(3)
    ship, jumps = realm.ship("interceptor"), realm.record(Jumped)
    realm.order(MoveTo((ship,), centre_of(2)))
    assert realm.run(60, until=lambda: system_of(realm.world, ship) == 2)
    assert [jump.system for jump in jumps] == [4, 3, 2]


def test_the_players_ship_jumps_once_by_the_gate_that_it_flies_into_and_its_escort_follows():
    realm = Realm()
    ship, escort, jumps = (
        realm.ship("corvette", 1800),
        realm.ship("interceptor", 1600),
        realm.record(Jumped),
    )
    realm.order(Escort((escort,), ship))
    realm.fly(ship, drive=1 + 0j)
    assert realm.run(15, until=lambda: len(jumps) == 2)
    realm.run(2)
    assert jumps == [(ship, 0, 1), (escort, 0, 1)]


def test_nobody_can_fly_to_the_next_system_without_a_gate():
    realm = Realm()
    ship = realm.ship("scout", RIM - 100 + 900j)
    realm.fly(ship, drive=1 + 0j, boost=True)
    realm.run(8)
    assert abs(realm.at(ship)) < RIM + 1000


def test_an_order_about_a_hidden_ship_is_refused_like_one_about_no_ship():
    realm = Realm()
    realm.meet(treaty=Treaty.WAR)
    ours, hidden = realm.ship("corvette"), realm.ship("corvette", centre_of(2), faction=THEM)
    realm.fly(ours)
    realm.run(3)
    for order in (
        TakeHelm,
        lambda ship: Attack((ours,), ship),
        lambda ship: Escort((ours,), ship),
        lambda ship: BuildShip(ship, "miner"),
    ):
        assert realm.refused(order(hidden)) == realm.refused(order(10**9))
    assert realm.refused(MoveTo((ours,), centre_of(2))) == "That is too far away"


@pytest.mark.parametrize("fate", ["destroyed", "captured"])
def test_ships_sent_at_a_seat_on_the_chart_learn_its_fate_only_by_going_there(fate):
    realm = Realm()
    base = realm.galaxy.systems[1].seat = realm.pirate("haunt", centre_of(1))
    scout, ship = realm.ship("scout", centre_of(1) + 2000), realm.ship("interceptor")
    realm.run(3)
    realm.wreck(scout)
    realm.run(1)
    if fate == "destroyed":
        realm.wreck(base)
    else:
        hand_over(realm.world, base, THEM)
    realm.order(Attack((ship,), base))
    assert realm.run(40, until=lambda: not realm.job(ship).errands)
    assert system_of(realm.world, ship) == 1


def test_a_find_pays_one_empire_once_and_never_a_pirate():
    realm = Realm()
    claims = realm.record(FindClaimed)
    realm.world.spawn(Position(0j), Find("a hoard", "corvette", credits=70, research=9))
    realm.pirate("raider", 100j)
    assert not realm.run(2, until=lambda: claims)
    realm.ship("scout", 100)
    realm.ship("scout", -100, faction=THEM)
    realm.run(2)
    assert len(claims) == 1 and realm.world.resource(Sciences)[US].points >= 9
    assert (realm.flow(Cause.SALVAGE), realm.flow(Cause.SALVAGE, THEM)) == (70, 0)
    assert realm.world.select(Faction, Helm)[Faction.number].tolist().count(US) == 2
