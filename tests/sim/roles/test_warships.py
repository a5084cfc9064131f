"""Patrol, protect, station defence and raid, each with no world."""

import pytest

from game.sim.pilots.roles import assault, defend, move, patrol, protect, raid
from tests.sim.roles.contexts import HOME, Known, contact, context

ROUTE = (100 + 0j, 3_000 + 0j)
WARD = contact(5, 100, "Heron")
STATION = contact(6, 0, "Keep", radius=100.0)


def said(decision):
    return decision.state, str(decision.reason)


def test_a_patrol_moves_on_to_the_next_waypoint():
    decision = patrol.decide(context(route=ROUTE))
    assert said(decision) == ("patrol", "Patrolling: waypoint 2 of 2") and decision.goal == 3_000


def test_a_patrol_engages_what_it_can_beat():
    decision = patrol.decide(context(contact(2, 600, "Gnash"), route=ROUTE))
    assert said(decision) == ("attack", "Engaging Gnash")
    assert (decision.target, decision.follow, decision.fire) == (2, 2, True)


def test_a_patrol_falls_back_from_what_it_cannot():
    decision = patrol.decide(context(contact(2, 600, "Gnash", strength=400), route=ROUTE))
    assert said(decision) == ("fall back", "Outgunned by Gnash: falling back to Home")


def test_a_patrol_keeps_a_target_at_a_range_where_it_would_not_take_one():
    far = contact(2, 1_200)
    assert patrol.decide(context(far, route=ROUTE)).state == "patrol"
    assert patrol.decide(context(contact(3, 500), far, target=far, route=ROUTE)).target == 2


def test_a_crippled_patrol_stays_in_for_repair_until_it_is_mended():
    retreat = patrol.decide(context(contact(2, 900), me={"hull": 0.2}, route=ROUTE))
    assert said(retreat) == ("repair", "Hull at 20%: repairing at Home") and retreat.goal == HOME.at
    assert patrol.decide(context(me={"hull": 0.7}, last=retreat, route=ROUTE)).state == "repair"
    assert patrol.decide(context(me={"hull": 0.95}, last=retreat, route=ROUTE)).state == "patrol"


def test_a_fighter_breaks_off_its_pass_before_it_rams():
    decision = patrol.decide(context(contact(2, 100), turn_rate=4.0))
    assert decision.state == "break" and not decision.follow and abs(decision.goal.imag) > 300


def test_an_escort_keeps_its_post():
    decision = protect.decide(context(anchor=WARD, post=-60 + 60j))
    assert said(decision) == ("escort", "Escorting Heron")
    assert (decision.follow, decision.goal, decision.fire) == (5, -60 + 60j, False)


def test_an_escort_goes_for_the_ward_s_attacker_before_a_nearer_enemy():
    enemies = contact(2, 200), contact(3, 700, "Gnash")
    decision = protect.decide(context(*enemies, anchor=WARD._replace(attacker=3)))
    assert said(decision) == ("attack", "Keeping Gnash off Heron") and decision.target == 3


def test_an_escort_gives_up_a_chase_that_leads_away_from_the_ward():
    fleeing = contact(2, 300)
    assert (
        protect.decide(context(fleeing, target=fleeing, anchor=WARD._replace(at=-900))).state
        == "escort"
    )


def test_an_escort_with_no_ward_says_so():
    assert said(protect.decide(context())) == ("wait", "Ward lost: waiting at Home for another")


@pytest.mark.parametrize(
    ("gap", "chasing", "state"),
    [
        (800, False, "attack"),
        (1_000, False, "guard"),
        (1_000, True, "attack"),
        (1_300, True, "guard"),
    ],
)
def test_a_guard_is_not_lured_past_its_leash(gap, chasing, state):
    enemy = contact(2, gap)
    seen = context(enemy, me={"at": gap - 200}, anchor=STATION, target=enemy if chasing else None)
    assert defend.decide(seen).state == state


def test_a_guard_ignores_a_near_decoy_for_an_intruder_at_the_station():
    seen = context(contact(2, 1_100), contact(3, -300, "Gnash"), me={"at": 850}, anchor=STATION)
    assert said(defend.decide(seen)) == ("attack", "Driving Gnash away from Keep")


def test_a_station_mans_its_guns():
    assert said(defend.decide(context(mobile=False))) == ("watch", "On watch: no enemy in range")
    assert defend.decide(context(contact(2, 400), mobile=False)).fire


def test_a_raider_hunts_its_quarry_while_it_can_see_it():
    assert said(raid.decide(context(anchor=WARD._replace(at=2_000), route=ROUTE))) == (
        "attack",
        "Hunting Heron",
    )
    assert raid.decide(context(route=ROUTE)).goal == 3_000


@pytest.mark.parametrize("role", [patrol, protect, defend, raid])
def test_with_nothing_to_go_on_a_warship_still_gives_a_reason(role):
    assert str(role.decide(context(me={"hull": 0.1}, known=Known(ports=[]))).reason)


def test_a_ship_on_the_move_shoots_back_but_does_not_stop():
    decision = move.decide(context(contact(2, 300), route=(3_000 + 0j,)))
    assert (decision.goal, decision.fire, decision.done) == (3_000, True, False)


@pytest.mark.parametrize("more_orders", [True, False])
def test_a_move_ends_on_arrival_only_if_more_orders_follow(more_orders):
    assert move.decide(context(route=(50 + 0j,), more_orders=more_orders)).done is more_orders


def test_an_assault_passes_over_a_nearer_enemy_until_that_one_shoots():
    target = contact(3, 2_000, "The Maw")
    decision = assault.decide(context(contact(2, 300), anchor=target, route=(target.at,)))
    assert said(decision) == ("attack", "Attacking The Maw, on orders") and decision.target == 3
    hit = context(contact(2, 300), me={"attacker": 2}, anchor=target, route=(target.at,))
    assert assault.decide(hit).target == 2
