"""The adviser's steps toward taking a system, and its warning of a rival's victory."""

import re

import pytest

from game.client.desks.advice import advise, war
from game.client.desks.advice.counsel import Counsel
from game.client.desks.standing import nearly_winning
from game.sim.clock import ticks
from game.sim.combat.components import Health
from game.sim.diplomacy.components import Standings
from game.sim.factions import Relations, Treaty
from game.sim.fleets.components import Squadron
from game.sim.governors import Duty, Governors
from game.sim.pilots.orders import Attack
from game.sim.victory.components import Outcome
from tests.empires.cabinet import Cabinet
from tests.sim.realm import THEM, THIRD, US


@pytest.fixture
def realm():
    """Nine systems, of which six win."""
    realm = Cabinet(systems=9)
    realm.world.resource(Governors)[US] = dict.fromkeys(Duty, False)
    realm.world.resource(Outcome).contenders = (US, THEM, THIRD)
    return realm


def words_of(steps, realm):
    return next(steps(Counsel(realm.world, US))).words


def hold(realm, side, *systems):
    for system in systems:
        realm.station(system, side)


def test_each_step_of_a_conquest_is_named_in_its_turn(realm):
    seat = realm.neighbour(Treaty.PEACE, guards=2)
    assert words_of(war.conquer, realm).startswith("Build a fleet")
    _, ships = realm.fleet(14)
    assert words_of(war.conquer, realm).startswith("Declare war")
    realm.world.resource(Relations).sign(US, THEM, Treaty.WAR)
    assert "strong enough to attack" in words_of(war.conquer, realm)
    realm.order(Attack(tuple(ships), seat))
    assert "is attacking" in words_of(war.join_in, realm)
    realm.world.set(seat, Health.hull, 0)
    realm.run(0.2)
    assert "until it is boarded" in words_of(war.join_in, realm)


def test_a_smaller_enemys_systems_count_toward_a_rivals_victory(realm):
    hold(realm, THEM, 1, 2, 3, 4)
    hold(realm, THIRD, 5, 6)
    assert not nearly_winning(realm.world, THEM)
    realm.world.resource(Relations).sign(THEM, THIRD, Treaty.WAR)
    assert nearly_winning(realm.world, THEM) and not nearly_winning(realm.world, THIRD)


def test_a_rival_about_to_win_comes_before_every_duty_once_it_can_be_stopped(realm):
    realm.neighbour(Treaty.PEACE)
    hold(realm, THEM, 2, 3, 4, 5)
    assert "nothing to study" in advise(realm.world, US).words
    assert "about to win. Build a fleet" in words_of(war.stop_a_winner, realm)
    realm.fleet(14)
    advice = advise(realm.world, US)
    assert "about to win" in advice.words
    assert (advice.desk, advice.subject, advice.control) == ("diplomacy", THEM, "Declare war")


def test_a_siege_points_out_the_button_of_the_strongest_fleet(realm):
    realm.neighbour(Treaty.WAR)
    seat = realm.station(2)
    realm.fleet(3)
    strongest, _ = realm.fleet(9)
    realm.world.set(seat, Health.hull, 0)
    realm.run(0.2)
    assert advise(realm.world, US).control == f"Send with {realm.get(strongest, Squadron).name}"


def test_a_fleet_too_weak_is_told_by_how_much_and_sent_to_the_shipyard(realm):
    realm.neighbour(Treaty.WAR, guards=6)
    realm.fleet(2)
    view = Counsel(realm.world, US)
    advice = next(war.conquer(view))
    has, needs = map(int, re.findall(r"\d+", advice.words.split(":")[1].replace(",", "")))
    assert has == round(view.forces[0].strength) < needs
    assert (advice.desk, advice.subject, advice.page) == ("stations", realm.capital, "Shipyard")


def test_a_fleet_that_is_held_back_is_told_by_what(realm):
    realm.neighbour(Treaty.PEACE)
    realm.fleet(14)
    realm.world.resource(Standings)[US, THEM].truce_until = ticks(300)
    assert words_of(war.conquer, realm).startswith("When the truce ends")
    realm.world.resource(Governors)[US][Duty.DEFENCE] = True
    assert words_of(war.conquer, realm).endswith("Wait for your governor's fleet.")
