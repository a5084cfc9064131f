import json

import pygame
import pytest

from game.arcade.components import Lives
from game.cli import main
from game.match.saves.reading import load
from game.match.saves.replay import Replay
from game.match.saves.writing import save
from game.match.scores import KEY, decode
from game.match.store import StoreError
from game.sim.digest import state_hash
from game.sim.expeditions.rules import find_within_reach
from game.sim.galaxy.components import Find, Galaxy
from game.sim.galaxy.rules import system_of
from game.sim.motion.components import Position
from game.sim.victory.components import Outcome


def lose(player, score=70):
    run = player.app.screen.scene.run
    run.bag.score = score
    run.world.set(run.player, Lives.left, 0)
    player.wait(1.2, rate=5)
    assert player.state()["screen"] == "game_over"


def table(player, name):
    return decode((player.store.folder / KEY).read_bytes()).tables[name]


def assert_all_fits(player):
    bounds = player.stage.canvas.bounds.inflate(2, 2)
    assert [text for text, box in player.texts() if not bounds.contains(box)] == []
    assert all(bounds.contains(box) for _, box in player.stage.widgets.controls)


@pytest.mark.parametrize("size", [(1000, 550), (550, 950)])
def test_each_mode_is_two_clicks_from_the_title_and_its_screens_fit(start, size):
    player = start(size=size)
    for label, screen in (("Expedition", "expedition"), ("Debris Run", "debris")):
        player.click("Arcade")
        assert_all_fits(player)
        player.click(label)
        assert player.state()["screen"] == screen
        assert_all_fits(player)
        lose(player)
        assert_all_fits(player)
        player.click("Quit to title")
    player.click("Arcade")
    player.click("Skirmish")
    assert player.reads("Wave 1")


def test_a_run_pauses_on_escape_and_on_lost_focus(start):
    player = start(scenario="expedition")
    player.tap(pygame.KSCAN_ESCAPE)
    tick = player.state()["tick"]
    player.wait(0.2)
    assert (player.state()["screen"], player.state()["tick"]) == ("pause", tick)
    player.click("Resume")
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(0.1)
    assert player.state()["screen"] == "pause"


def test_a_name_is_kept_and_remembered_and_never_delays_a_retry(start):
    player = start(scenario="debris")
    lose(player)
    player.tap(pygame.KSCAN_TAB)
    player.type("Zoé {x}")
    player.tap(pygame.KSCAN_RETURN)
    assert player.state()["screen"] == "game_over"
    player.tap(pygame.KSCAN_RETURN)
    lose(player, 90)
    assert [(each.name, each.score) for each in table(player, "debris")] == [
        ("Zoé {x}", 90),
        ("Zoé {x}", 70),
    ]
    player.wait(0.5)
    player.tap(pygame.KSCAN_SPACE)
    assert player.state()["screen"] == "debris"


def test_with_storage_full_the_game_says_so_and_goes_on(start):
    def refuse(key, data):
        raise StoreError("it is full")

    player = start(scenario="debris")
    player.store.write = refuse
    lose(player)
    player.click("Your name")
    player.type("Ada")
    assert player.reads("cannot be kept: it is full") and player.reads("1 Ada 7")


def test_any_name_is_shown_as_text_or_shortened(start):
    player = start(size=(1000, 550))
    names = ["<b>{0}</b>", "x" * 500, "\0\n", "\u0301", "\u200b", "\ud800", "😀 [W]", "\ufe0f"]
    rows = [{"name": name, "score": 1, "date": name, "seed": 1, "ticks": 1} for name in names]
    whole = {"format": "farhelm-scores", "version": 1, "name": "", "tables": {"waves": rows}}
    (player.store.folder / "scores").mkdir()
    (player.store.folder / KEY).write_text(json.dumps(whole))
    player.click("Arcade")
    assert player.reads("<b>{0}</b>") and player.reads("xxxxxxxxxxxxxxx…")


def test_the_galaxy_waits_for_an_expedition_and_then_has_its_result(start):
    player = start(scenario="conquest", size=(550, 950))
    world = player.world
    ruin = world.spawn(world.get(player.ship, Position), Find("ancient ruins", research=90))
    player.wait(0.1)
    assert {"Enter", "Send a crew"} <= set(player.labels())
    player.tap(pygame.KSCAN_RETURN)
    before = state_hash(world)
    player.wait(0.5, rate=10)
    assert player.state()["screen"] == "expedition" and state_hash(world) == before
    run = player.app.screen.scene.run
    run.bag.relics, run.escaped = 4, True
    player.wait(1.2, rate=5)
    assert player.reads("A rare module is fitted") and not world.alive(ruin)
    assert_all_fits(player)
    player.click("Back to the helm")
    assert player.state()["screen"] == "flight" and player.world is world


def test_a_match_closed_in_mid_run_is_whole_and_the_result_replays(start):
    player = start(scenario="conquest", size=(160, 90))
    match, world = player.app.screen.scene.match, player.world
    home = world.resource(Galaxy).systems[system_of(world, player.ship)]
    find = next(each for each, _ in world.each(Find) if system_of(world, each) in home.gates)
    player.app.screen.fly_to(world.get(find, Position.xy))
    while "Enter" not in player.labels() and match.tick < 3000:
        player.wait(0.2, rate=5)
    player.tap(pygame.KSCAN_RETURN)
    player.wait(0.4, rate=5)
    assert player.state()["screen"] == "expedition"
    (file,) = (player.store.folder / "saves").iterdir()
    reopened = load(file.read_bytes()).world
    assert state_hash(reopened) == state_hash(world) and find_within_reach(reopened) == find

    run = player.app.screen.scene.run
    run.bag.relics, run.escaped = 5, True
    player.wait(1.2, rate=5)
    player.tap(pygame.KSCAN_RETURN)
    player.wait(1, rate=5)
    replay = Replay(save(match))
    while replay.tick < match.tick:
        replay.step()
    assert not world.alive(find)
    assert state_hash(replay.world) == state_hash(load(save(match)).world) == state_hash(world)


def test_a_finished_match_enters_the_table(start):
    player = start(scenario="conquest")
    player.skip(1)
    player.world.resource(Outcome).over = True
    player.wait(2.6, rate=5)
    player.click("High scores")
    assert "Your name" in player.labels() and table(player, "conquest")[0].score > 0


def test_simulate_refuses_a_side_view_in_one_line():
    with pytest.raises(SystemExit, match=r"^farhelm: debris has no computer player"):
        main(["simulate", "--scenario", "debris"])


def test_a_window_that_grows_is_fitted_in_that_very_frame(start):
    player = start(scenario="debris", size=(160, 90))
    small = player.app.screen.scene.camera.scale
    player.display.window.size = (640, 360)
    player.wait(1 / 30)
    assert player.app.screen.scene.camera.scale == pytest.approx(4 * small)
