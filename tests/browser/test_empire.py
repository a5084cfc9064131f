"""Ruling an empire in Chromium, by real clicks."""

import itertools

import pytest

from tests.browser.driver import HURRY

SIZE = (700, 390)  # emulated WebGL pays for every pixel
CONQUEST = "scenario=conquest&size=small&rivals=1&difficulty=easy&seed=1"
MINUTE = 30 * 60


@pytest.fixture
def rule(open_game):
    def rule(query):
        game = open_game(size=SIZE, scale=0.5, visit=False)
        game.set_the_clock(0)  # the first orders fall on tick 0, so every run plays the same match
        game.visit(query)
        game.click("Halt")
        game.page.evaluate(f"clockRate = {HURRY}")
        return game

    return rule


def labels(state):
    return [widget["label"] for widget in state["widgets"]]


def play_until(game, condition, minutes):
    """Returns the state, with the game halted again."""
    last_tick = game.state()["tick"] + minutes * MINUTE
    game.click("4x")
    game.wait_until(lambda state: condition(state) or state["tick"] > last_tick, 300)
    game.click("Halt")
    state = game.state()
    assert condition(state), state
    return state


def starting_with(game, verb):
    return next((label for label in labels(game.state()) if label.startswith(verb + " ")), None)


def stars(game):
    """Their names are the only one-word labels on the map that are not in the bar or the panel."""
    game.click("Empire")
    elsewhere = {*labels(game.state()), "Look"}
    game.click("Galaxy")
    return [label for label in labels(game.state()) if " " not in label and label not in elsewhere]


@pytest.mark.long
def test_research_then_design_a_ship_with_it_and_build_that(rule):
    game = rule(CONQUEST)
    for label in ("Research", "Beam optics"):
        game.click(label)
    play_until(game, lambda state: state["empire"]["techs"] == ["beam_optics"], 5)
    for label in ("Design", "Fit Lance beam", "Design name"):
        game.click(label)
    game.page.keyboard.type("Mint Imp", delay=40)
    game.wait_frames(2)
    for label in ("Save design", "Build Mint Imp"):
        game.click(label)
    play_until(game, lambda state: state["empire"]["designs"].get("Mint Imp") == 1, 4)
    assert game.errors == []


@pytest.mark.long
def test_claim_a_system_and_found_a_colony_in_it(rule):
    game = rule(CONQUEST)
    game.click("Research")
    game.click("Arid domes")
    game.click("Galaxy")
    neighbours = [star for star in stars(game) if star not in game.state()["empire"]["systems"]]
    game.click("4x")
    for star in itertools.islice(itertools.cycle(neighbours), 300):  # until a scout gets to one
        game.click(star)
        if starting_with(game, "Claim") and starting_with(game, "Settle"):
            break
    game.click(starting_with(game, "Claim"))
    play_until(game, lambda state: star in state["empire"]["systems"], 5)
    play_until(
        game, lambda state: state["empire"]["credits"] > 1800 and state["empire"]["techs"], 6
    )
    game.click(starting_with(game, "Settle"))
    play_until(game, lambda state: f"{star} I" in state["empire"]["colonies"], 6)
    assert game.errors == []


def test_trade_by_hand(rule):
    game = rule(CONQUEST)
    for label in ("Fleets", "Builders"):
        game.click(label)
    play_until(game, lambda state: state["tick"] > 300, 1)  # it waits for work beside a port
    game.click(starting_with(game, "Fly"))
    game.wait_until(lambda state: "Buy alloy" in labels(state))
    game.click("Halt")
    before = game.state()["empire"]["credits"]
    game.click("Buy alloy")
    bought = game.state()
    assert bought["helm"]["cargo"] == {"alloy": 10} and bought["empire"]["credits"] < before - 100
    game.click("Sell alloy")
    sold = game.state()
    assert sold["helm"]["cargo"] == {} and before - 1 <= sold["empire"]["credits"] <= before
    assert game.errors == []


@pytest.mark.long
def test_declare_war_and_capture_a_station(rule):
    game = rule("scenario=midgame&rivals=2&seed=3")
    for label in ("Empire", "Defence: Governor", "Diplomacy: Governor", "Diplomacy"):
        game.click(label)
    before = game.state()["empire"]
    for rival in ("Verdant Concord", "Iron Dominion", "Lumen Synod"):
        if rival in labels(game.state()):
            game.click(rival)
        if "Declare war" in labels(game.state()):
            game.click("Declare war")
            game.click("Really declare war?")
    assert game.state()["tick"] == 0
    assert len(game.state()["empire"]["wars"]) == len(before["wars"]) + 1 == 2

    game.click("Fleets")
    while join := starting_with(game, "Join"):
        fleets = labels(game.state())
        game.click(join)
        game.wait_frames(2)
        if labels(game.state()) == fleets:
            break
    game.click("Galaxy")
    places = {w["label"]: complex(*w["rect"][:2]) for w in game.state()["widgets"]}
    foreign = [star for star in stars(game) if star not in before["systems"]]
    foreign.sort(key=lambda star: min(abs(places[star] - places[s]) for s in before["systems"]))
    for star in foreign:
        game.click(star)
        if starting_with(game, "Attack with"):
            break
    for label in labels(game.state()):
        if label.startswith("Attack with"):
            game.click(label)
    play_until(game, lambda state: star in state["empire"]["systems"], 5)
    assert game.errors == []
