"""Ruling an empire through the real client, by clicks and keys."""

import re

import pygame
import pytest

from game.client.desks.advice import advise
from game.content.definitions import Content
from game.sim.clock import Clock
from game.sim.combat.components import Health
from game.sim.construction.components import Shipyard
from game.sim.construction.designs import designs_of
from game.sim.construction.works import LONGEST_QUEUE
from game.sim.digest import state_hash
from game.sim.diplomacy.components import Standings
from game.sim.diplomacy.orders import DeclareWar, Propose
from game.sim.economy.components import Cargo
from game.sim.factions import Relations, Treaty, name_of, owned
from game.sim.finance.components import Treasuries
from game.sim.finance.rules import Cause
from game.sim.fleets.components import Squadron
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import system_at, system_of
from game.sim.governors import Duty, Governors
from game.sim.orders import carry_out
from game.sim.pilots.components import Job
from game.sim.pilots.decision import Stance
from game.sim.research.components import Sciences
from game.sim.victory.rules import TIME_LIMIT

US = 1
DESKS = ("Galaxy", "Empire", "Stations", "Design", "Research", "Fleets", "Diplomacy")


@pytest.fixture
def ruler(start):
    return start(scenario="conquest", size=(1000, 550))


def capital(player):
    return player.world.each(Shipyard)[0][0]


def neighbour(player):
    systems = player.world.resource(Galaxy).systems
    number = next(iter(systems[system_of(player.world, capital(player))].gates))
    return number, systems[number].name


def test_the_set_up_screen_starts_the_match_that_was_chosen(start):
    player = start(seed=None)
    for label in ("New game", "Lumen Synod", "Small: 12 stars", "1", "Hard", "Seed"):
        player.click(label)
    player.type("4x")
    player.click("Start")
    assert player.state()["screen"] == "setup" and player.reads("Seed must be a whole number")
    player.click("Seed")
    player.tap(pygame.KSCAN_BACKSPACE)
    player.type("2")
    player.click("Start")
    relations = player.world.resource(Relations)
    assert (player.state()["seed"], len(player.world.resource(Galaxy).systems)) == (42, 12)
    assert (
        len(relations.empires) == 2 and name_of(player.world, relations.empires[0]) == "Lumen Synod"
    )


def test_a_desk_hands_the_ship_to_its_job_and_escape_takes_it_back(ruler):
    ship = ruler.ship
    ruler.tap(pygame.KSCAN_M)
    assert (ruler.state()["screen"], ruler.ship) == ("galaxy", 0)
    ruler.click("4x")
    ruler.tap(pygame.KSCAN_T)
    ruler.tap(pygame.KSCAN_ESCAPE)
    assert (ruler.state()["screen"], ruler.ship, ruler.app.screen.scene.speed) == (
        "flight",
        ship,
        1,
    )


def test_looking_at_every_desk_and_taking_advice_changes_nothing(start):
    player = start(scenario="midgame", size=(1000, 550))
    player.world.resource(Governors)[US] = dict.fromkeys(Duty, False)
    player.click("Galaxy")
    player.click("Halt")
    before = state_hash(player.world)
    for desk in DESKS:
        player.click(desk)
        for label in player.labels()[:25]:
            player.hover(label)
    assert advise(player.world, US) and state_hash(player.world) == before


def test_the_camera_changes_no_outcome(start):
    hashes = set()
    for desk, away in ((pygame.KSCAN_C, False), (pygame.KSCAN_M, False), (pygame.KSCAN_M, True)):
        player = start(scenario="midgame", size=(500, 275))
        player.down(desk)
        player.wait(0)
        player.wait(0)
        if away:
            player.click(neighbour(player)[1])
            player.click("Look")
            assert player.app.screen.scene.view.system == neighbour(player)[0]
        while player.state()["tick"] < 150:
            player.wait(1 / 30)
        hashes.add((player.state()["tick"], state_hash(player.world)))
    assert len(hashes) == 1


def test_a_refused_order_says_why_before_and_after_the_click(ruler):
    ruler.world.resource(Treasuries)[US].credits = 3
    for label in ("Stations", "Halt", "Shipyard"):
        ruler.click(label)
    credits = ruler.state()["empire"]["credits"]
    ruler.hover("Build Scout")
    assert ruler.reads("more credits")
    ruler.click("Build Scout")
    ruler.point((500, 500))
    assert ruler.reads("more credits") and ruler.state()["empire"]["credits"] == credits
    assert not ruler.world.get(capital(ruler), Shipyard).queue


def test_a_stalled_queue_names_what_it_lacks_and_why(ruler):
    ruler.world.get(capital(ruler), Cargo).goods.pop("alloy")
    for label in ("Stations", "Halt", "Shipyard", "Build Builder"):
        ruler.click(label)
    (box,) = [box for text, box in ruler.texts() if text.endswith("alloy") and "Short of 1" in text]
    ruler.point(box.center)
    assert ruler.reads("None is on its way") or ruler.reads(
        "for " + ruler.state()["empire"]["colonies"][0]
    )
    credits = ruler.state()["empire"]["credits"]
    ruler.click("Cancel order 1")
    assert ruler.state()["empire"]["credits"] > credits


def test_a_name_is_typed_as_text_and_not_as_keys(ruler):
    for label in ("Design", "Fit Cargo bay", "Design name"):
        ruler.click(label)
    ruler.type("Mt {0} élan")
    assert ruler.state()["screen"] == "design"
    ruler.click("Save design")
    design = next(iter(designs_of(ruler.world, US).values()))
    assert (design.name, design.modules[-1]) == ("Mt {0} élan", "cargo_bay")
    assert "Build Mt {0} élan" in ruler.labels()


def test_a_far_technology_plans_all_that_it_needs(ruler):
    ruler.click("Research")
    ruler.click("Heavy guns")
    ruler.down(pygame.KSCAN_LSHIFT)
    ruler.click("Commerce")
    plan = ruler.world.resource(Sciences)[US].plan
    assert plan == ["beam_optics", "guided_missiles", "heavy_guns", "commerce"]


def test_a_plan_takes_its_cheap_steps_first_and_each_after_what_it_needs(ruler):
    ruler.click("Research")
    ruler.click("The far light")
    plan, techs = ruler.world.resource(Sciences)[US].plan, ruler.world.resource(Content).techs
    assert plan[:3] == ["escort_hulls", "arid_domes", "microelectronics"]
    assert techs[plan[-1]].name == "The far light"
    assert all({*techs[tech].needs} <= {*plan[:place]} for place, tech in enumerate(plan))


@pytest.mark.parametrize(("credits", "ordered"), [(1000, 2), (50_000, LONGEST_QUEUE)])
def test_shift_orders_as_many_ships_as_the_purse_and_the_queue_allow(ruler, credits, ordered):
    for label in ("Halt", "Stations", "Shipyard"):
        ruler.click(label)
    ruler.world.resource(Treasuries)[US].credits = credits
    ruler.down(pygame.KSCAN_LSHIFT)
    ruler.click("Build Interceptor")
    assert len(ruler.world.get(capital(ruler), Shipyard).queue) == ordered


def test_the_adviser_leads_to_the_desk_and_a_governor_quiets_it(ruler):
    assert ruler.reads("Raiders are after your ships")
    ruler.click("Galaxy")
    ruler.skip(46)
    ruler.wait(2, rate=5)
    ruler.click("Show me")
    assert ruler.state()["screen"] == "research"
    assert ruler.stage.widgets.spotlight in ruler.labels()
    ruler.click("Empire")
    ruler.click("Research: You")
    assert ruler.skip(10, until=lambda: ruler.world.resource(Sciences)[US].plan)
    assert "scientists" not in str(advise(ruler.world, US))


def test_governors_leave_the_sum_that_is_set_aside(ruler):
    for label in ("Empire", "3,000 cr", "Expansion: You", "Construction: You"):
        ruler.click(label)
    treasury = ruler.world.resource(Treasuries)[US]
    treasury.credits = 2000
    ruler.skip(20)
    assert Cause.CONSTRUCTION not in treasury.flows
    ruler.click("0 cr")
    assert ruler.skip(20, until=lambda: Cause.CONSTRUCTION in treasury.flows)


def test_an_alert_goes_to_its_place(ruler):
    ruler.click("Galaxy")
    assert ruler.skip(60, until=lambda: len(ruler.app.screen._government.office.chart.reports) > 1)
    ruler.click("System")
    (alert,) = [label for label in ruler.labels() if label.endswith(" is charted")]
    ruler.click(alert)
    assert ruler.state()["screen"] == "galaxy" and ruler.reads("Unclaimed")


def test_the_autopilot_takes_the_player_and_the_fleet_through_a_gate(ruler):
    number, name = neighbour(ruler)
    ruler.click("Galaxy")
    ruler.skip(30)
    ruler.click(name)
    ruler.click("Fly there")
    for _ in range(60):
        ruler.wait(1, rate=5)
        if not ruler.reads("Autopilot"):
            break
    fleet = ruler.world.each(Squadron)[0][1].ships
    assert ruler.app.screen.scene.view.system == system_of(ruler.world, ruler.ship) == number
    assert [system_of(ruler.world, ship) for ship in fleet].count(number) > 1


def test_the_fleets_desk_sets_stances_and_regroups(ruler):
    ships = list(ruler.world.each(Squadron)[0][1].ships)
    for label in ("Fleets", "Halt", "Aggressive"):
        ruler.click(label)
    assert {ruler.world.get(ship, Job).stance for ship in ships} == {Stance.AGGRESSIVE}
    for label in ("Disband", "Guards"):
        ruler.click(label)
    assert all(fleet.ships[0] not in ships for _, fleet in ruler.world.each(Squadron))
    ruler.click("Form a fleet")
    assert sorted(ruler.world.each(Squadron)[-1][1].ships) == sorted(ships)


def test_an_offer_is_answered_and_war_takes_two_clicks(start):
    player = start(scenario="midgame")
    relations = player.world.resource(Relations)
    other = next(side for side in relations.empires if relations.treaties[US, side] == Treaty.PEACE)
    player.world.resource(Governors)[US][Duty.DIPLOMACY] = False
    for label in ("Diplomacy", "Halt", name_of(player.world, other)):
        player.click(label)
    player.world.resource(Standings)[other, US].asked_at = -10_000
    assert carry_out(player.world, Propose(US, Treaty.TRADE), other) is None
    player.wait(0)
    player.click("Accept")
    player.click("Declare war")
    assert relations.treaties[US, other] == Treaty.TRADE
    player.click("Really declare war?")
    assert relations.at_war(US, other)


def test_surrender_ends_in_defeat_with_charts(start):
    player = start(scenario="midgame")
    player.click("Diplomacy")
    player.click("Surrender")
    player.click("Really surrender?")
    player.wait(4, rate=5)
    assert player.state()["screen"] == "game_over" and player.reads("Defeat")
    player.click("Population")
    player.click("Play again")
    assert player.state()["screen"] == "flight"


def test_the_guided_match_ends_with_an_offer_of_the_whole_game(start):
    player = start()
    player.click("Play")
    player.world.resource(Clock).tick = TIME_LIMIT
    player.wait(4, rate=5)
    assert player.state()["screen"] == "game_over" and "Play again" not in player.labels()
    player.click("New game")
    player.click("Start")
    assert (player.state()["screen"], player.state()["guide"]) == ("flight", None)


def test_the_title_says_which_match_would_be_continued(ruler):
    ruler.skip(3)
    ruler.click("Menu")
    ruler.click("Quit to title")
    ruler.hover("Continue")
    ruler.wait(1)
    assert ruler.state()["tooltip"] == ["Nexus Compact  ·  0:03"]


def test_a_ship_on_autopilot_goes_on_while_its_pilot_is_at_a_desk(ruler):
    number, name = neighbour(ruler)
    for label in ("Galaxy", name, "Fly there"):
        ruler.click(label)
    ship = ruler.ship
    ruler.world.set(ship, Health.shield, 1e6)
    ruler.click("Research")
    assert ruler.skip(40, until=lambda: system_of(ruler.world, ship) == number)
    ruler.skip(20)
    ruler.click("System")
    assert (ruler.ship, system_of(ruler.world, ship)) == (ship, number)
    assert ruler.world.get(ship, Job).errands == []


def test_a_declaration_of_war_slows_the_game_and_is_announced(start):
    player = start(scenario="midgame")
    relations = player.world.resource(Relations)
    other = next(side for side in relations.empires if relations.treaties[US, side] == Treaty.PEACE)
    player.click("Galaxy")
    player.click("4x")
    assert carry_out(player.world, DeclareWar(US), other) is None
    player.wait(0.1)
    assert player.app.screen.scene.speed == 1
    player.click("System")
    player.click(f"The {name_of(player.world, other)} declares war")
    assert player.state()["screen"] == "diplomacy" and "Surrender" in player.labels()


def test_the_choices_are_remembered(start):
    player = start()
    for label in ("New game", "Small: 12 stars", "Start", "Menu", "Quit to title"):
        player.click(label)
    for label in ("New game", "Start"):
        player.click(label)
    assert len(player.world.resource(Galaxy).systems) == 12


def test_a_new_warship_joins_the_fleet_and_its_end_is_told(ruler):
    for label in ("Stations", "Shipyard", "Build Interceptor"):
        ruler.click(label)
    known = {ship for ship, _ in ruler.world.each(Job)}
    new = ruler.world.get(capital(ruler), Shipyard).queue
    assert ruler.skip(60, until=lambda: all(each.design.id != "interceptor" for each in new))
    ships = list(ruler.world.each(Squadron)[0][1].ships)
    assert set(ships) - known
    ruler.world.rows(ships)[Health.hull] = 0
    ruler.wait(0.2)
    ruler.click("System")
    assert ruler.reads("Fleet 1 is destroyed") and ruler.reads("(x")


def test_a_fleet_sent_to_attack_holds_the_system_afterwards(start):
    player = start(scenario="midgame", size=(1280, 720))
    reports, relations = player.world.resource(Charts)[US].reports, player.world.resource(Relations)
    enemy = next(system for system, each in reports.items() if relations.at_war(US, each.owner))
    for label in ("Galaxy", "Halt", player.world.resource(Galaxy).systems[enemy].name):
        player.click(label)
    player.click(label := next(each for each in player.labels() if each.startswith("Attack with")))
    (fleet,) = [f for _, f in owned(player.world, US, Squadron) if label.endswith(f.name)]
    errands = player.world.get(fleet.ships[0], Job).errands
    assert [(job.role, system_at(job.route[0])) for job in errands] == [
        ("assault", enemy),
        ("move", enemy),
    ]


def test_a_shipyard_lists_warships_first_and_by_their_strength(start):
    player = start(scenario="conquest", size=(1280, 720))
    player.world.resource(Sciences)[US].known[:] = player.world.resource(Content).techs
    for label in ("Halt", "Stations", "Shipyard"):
        player.click(label)
    rows = [text for text, _ in player.texts() if re.search(r"; \d+ alloy", text)]
    rated = [re.match(r"Warship, strength ([\d,]+)", row) for row in rows]
    strengths = [int(found[1].replace(",", "")) if found else 0 for found in rated]
    assert strengths == sorted(strengths, reverse=True) and strengths[3] > strengths[-1] == 0
