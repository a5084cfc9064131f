"""The guided opening, in the real client, with a pupil who does not always do as told."""

import pygame
import pytest

from game.client.guide.lessons import LESSONS
from game.client.guide.situation import Situation
from game.client.input import Device
from game.client.input.pad_layout import Button
from game.client.screens.flight import Flight
from game.match.match import Match
from game.match.options import LineUp
from game.match.saves.replay import Replay
from game.match.saves.writing import save
from game.sim.combat.components import Health
from game.sim.construction.sites import Abandon, Found
from game.sim.construction.works import BuildShip
from game.sim.digest import state_hash
from game.sim.economy.components import Cargo
from game.sim.finance.components import Treasuries
from game.sim.governors import Delegate, Duty
from game.sim.orders import refusal
from game.sim.pilots.components import Job
from game.sim.pilots.orders import LeaveHelm
from tests.client.pupil import Pupil
from tests.client.test_gamepad import Hands

US = 1
SMALL_WINDOW = (320, 180)  # it is quick to draw


@pytest.fixture
def novice(start):
    player = start(size=SMALL_WINDOW)
    player.click("Play")
    return player


def now(player):
    return Situation(player.world, US)


def to_come(player):
    return player.app.screen.scene.match.notes.lessons


def give(player, order):
    assert not player.app.screen.scene.match.give(order)
    player.wait(0)


def destroy(player, *ships):
    for ship in ships:
        player.world.set(ship, Health.hull, -1000)
    player.wait(0.2)


def skip_to(player, lesson):
    del to_come(player)[: list(LESSONS).index(lesson)]
    player.wait(0)


def finish(player):
    prompts = Pupil(player).learn()
    assert len(player.state()["empire"]["systems"]) == 2
    return " / ".join(prompts)


def test_each_step_rings_once_and_then_the_adviser_takes_over(novice):
    sounds = []
    novice.stage.mixer.play = lambda name, *how, **more: sounds.append(name)
    finish(novice)
    assert (sounds.count("relic"), sounds.count("victory")) == (len(LESSONS) - 1, 1)
    assert "Show me" not in novice.labels()
    novice.click("Play on")
    assert "Show me" in novice.labels()


@pytest.mark.parametrize("seed", range(2))
def test_the_chase_and_the_credits_wait_for_a_player_who_does_nothing(seed):
    match = Match("guided", seed, 0.6, line_up=LineUp(rivals=2, difficulty=("easy",)))
    first = Situation(match.world, US)
    chaser, miner = first.chaser, first.miner
    for _ in range(60 * 30):
        match.step()
    later = Situation(match.world, US)
    assert (later.chaser, later.miner) == (chaser, miner) and later.ore_in(miner)
    assert match.world.get(miner, Health.attacker) == chaser
    assert not refusal(match.world, Found(later.free_berth))


def test_with_nobody_seated_it_is_plain_conquest():
    guided, plain = (Match(name, 3, 0.6, played=False) for name in ("guided", "conquest"))
    assert state_hash(guided.world) == state_hash(plain.world)


def test_steps_done_early_are_not_asked_for_again(novice):
    give(novice, Found(now(novice).free_berth))
    give(novice, BuildShip(now(novice).yard, "scout"))
    assert to_come(novice) == ["fly", "shoot", "board", "sell", "found"]
    assert "opens" not in " ".join(Pupil(novice).learn(until="found"))


def test_governors_may_do_the_ruling(novice):
    give(novice, Delegate(Duty.EXPANSION, True))
    novice.skip(150, until=lambda: len(now(novice).territory) > 1)
    assert not {"scout", "claim", "found"} & set(to_come(novice))


def test_a_pirate_killed_by_another_moves_on_to_the_miner(novice):
    miner = now(novice).miner
    destroy(novice, now(novice).chaser)
    novice.tap(pygame.KSCAN_F)  # other ships are nearer
    assert novice.ship == miner and to_come(novice)[0] == "sell"


def test_it_survives_the_loss_of_the_ship_and_of_the_miner(novice):
    destroy(novice, novice.ship, now(novice).miner)
    assert "the ore is sold" in finish(novice)


def test_an_empty_miner_is_sent_to_dig(novice):
    destroy(novice, now(novice).chaser)
    novice.tap(pygame.KSCAN_F)
    novice.world.get(novice.ship, Cargo).goods.clear()
    assert "Fire at asteroids to fill the hold" in Pupil(novice).learn(until="scout")


def test_with_no_miner_left_it_goes_on_to_the_scout(novice):
    destroy(novice, now(novice).chaser, *now(novice).ships("miner"))
    assert to_come(novice)[0] == "scout"


def test_spent_credits_are_waited_for_at_speed(novice):
    skip_to(novice, "scout")
    novice.world.resource(Treasuries)[US].credits = 0
    for prompt in Pupil(novice).prompts():
        if "more credits" in prompt:
            break
    novice.click(novice.state()["guide"]["control"])
    assert novice.app.screen.scene.speed == 4
    Pupil(novice).learn(until="claim")
    assert now(novice).on_order("scout") and novice.app.screen.scene.speed == 1


def test_a_lost_builder_and_a_cancelled_site_are_ordered_again(novice):
    skip_to(novice, "claim")
    give(novice, Found(berth := now(novice).free_berth))
    give(novice, Abandon(berth))
    destroy(novice, *now(novice).ships("builder"))
    prompts = finish(novice)
    assert "Press Claim" in prompts and "beside Builder" in prompts


def test_continue_resumes_it(novice, start):
    Pupil(novice).learn(until="sell")
    before = novice.state()["guide"]
    novice.within_a_frame(novice.stage.archive.keeper.save_now)
    again = start(size=SMALL_WINDOW, store=novice.store)
    again.wait(0.1)
    assert again.labels()[:2] == ["Continue", "Play"]
    again.click("Continue")
    again.wait(0.1)
    assert again.state()["guide"] == before


def test_a_skipped_opening_replays_exactly(novice):
    Pupil(novice).learn(until="board")
    novice.click("Skip")
    novice.wait(1, rate=5)
    replay = Replay(save(novice.app.screen.scene.match))
    while not replay.ended:
        replay.step()
    assert not replay.strayed and state_hash(replay.world) == state_hash(novice.world)


def test_a_gamepad_starts_on_the_button_in_the_spotlight(novice):
    skip_to(novice, "scout")
    hands = Hands(novice)
    hands.press(Button.DOWN)
    assert "D-pad" in novice.state()["guide"]["prompt"]
    hands.press(Button.A)
    assert novice.state()["screen"] == "stations"


def test_other_advice_keeps_quiet_until_it_is_skipped(start):
    player = start(scenario="guided")
    miner = now(player).miner
    player.skip(2)
    give(player, LeaveHelm())
    assert not (player.reads("Drag a box") or player.reads("attacked in") or player.reads("to win"))
    player.click("Skip")
    assert player.reads("Drag a box") and player.reads("Raiders are after")
    assert not to_come(player) and not player.world.get(miner, Job).errands


def test_the_prompt_is_in_the_keys_of_the_device(start):
    player = start(scenario="guided")
    player.stage.preferences.settings.keys = {"THRUST": pygame.KSCAN_U}
    player.wait(0.1)
    assert player.reads("Hold U to thrust")
    for device, words in ((Device.GAMEPAD, "left stick"), (Device.TOUCH, "left thumb")):
        player.stage.keys.device = device
        assert player.reads(words)


def test_a_lesson_that_this_version_lacks_is_dropped(start):
    player = start(scenario="guided")
    match = player.app.screen.scene.match
    match.notes.lessons[:] = ["juggle", "sell"]
    player.app.screen = Flight(player.stage, player.stage.options, match)
    player.wait(0.1)
    assert player.state()["guide"]["lessons"] == ["sell"]
