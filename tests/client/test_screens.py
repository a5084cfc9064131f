import itertools
import random
import subprocess
import sys

import pygame
import pytest

from game.client.input import Action
from game.sim.combat.components import Health
from game.sim.motion.components import Position
from game.sim.scenarios.components import Capital
from game.sim.ships.components import Ship

SIZES = [(844, 390), (390, 844), (1280, 720), (1920, 1080)]


def end_match(player, won):
    player.world.set(player.world.each(Capital)[won][0], Health.hull, 0)
    player.wait(3.5, rate=5)


def test_the_title_has_its_menu_before_the_rules_are_imported_and_its_battle_soon_after():
    script = """
import sys
from game.client.app import App
from game.client.display import Display
from game.client.host.desktop import DesktopHost
from game.client.stage import Stage
from game.match.options import Options
import asyncio

async def main():
    app = App(Stage(Display(vsync=False), Options(), DesktopHost({})))
    app.frame(0)
    assert app.stage.widgets.controls and "game.sim.tick" not in sys.modules
    for _ in range(12):
        app.frame(1 / 30)
    assert not app.screen.is_bare and app.screen.scene.match.tick > 0

asyncio.run(main())
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_from_the_title_through_pause_and_restart_and_back(start):
    player = start()
    assert player.state()["screen"] == "title" and player.state()["helm"] is None
    for key in (pygame.KSCAN_DOWN, pygame.KSCAN_DOWN, pygame.KSCAN_RETURN):
        player.tap(key)
    player.wait(1)
    player.tap(pygame.KSCAN_ESCAPE)
    paused = player.state()
    player.wait(1)
    assert (paused["screen"], paused["tick"]) == ("pause", player.state()["tick"])
    player.click("Restart")
    assert player.state()["screen"] == "flight" and player.state()["tick"] < 5
    player.click("Pause")
    player.click("Quit to title")
    player.click("Quit")
    assert player.stage.keys.quit


@pytest.mark.parametrize(("won", "headline"), [(False, "Defeat"), (True, "Victory")])
def test_game_over_gives_the_verdict_and_another_go(player, won, headline):
    fallen = player.world.get(player.world.each(Capital)[won][0], Position.xy)
    end_match(player, won)
    assert player.app.screen.scene.view.camera.centre == pytest.approx(fallen, abs=20)
    assert player.state()["screen"] == "game_over" and player.reads(headline)
    player.click("Play again")
    assert player.state()["screen"] == "flight" and len(player.world.each(Capital)) == 2


def assert_tidy(player):
    texts, bounds = player.texts(), player.stage.canvas.bounds
    widgets = player.stage.widgets
    for boxes in (widgets.panels, [box for _, box in widgets.controls]):
        assert all(bounds.contains(box) for box in boxes)
        assert not any(
            a.inflate(-1, -1).colliderect(b) for a, b in itertools.combinations(boxes, 2)
        )
    return texts


@pytest.mark.parametrize("size", SIZES)
def test_nothing_overlaps_or_is_cut_off(start, size):
    player = start(size=size)

    def assert_menu_is_tidy():
        texts = assert_tidy(player)
        assert all(player.stage.canvas.bounds.contains(box) for _, box in texts)
        assert not any(a.colliderect(b) for (_, a), (_, b) in itertools.combinations(texts, 2))

    assert_menu_is_tidy()
    player.click("Stronghold")
    player.wait(0.6, rate=5)
    fleet = {each["label"]: each["rect"] for each in player.state()["widgets"]}
    for name in ("Meridian Yard", "Resolute"):
        player.point(pygame.FRect(fleet[name]).center)
        player.wait(0.4, rate=5)
        assert name in dict(assert_tidy(player))
    player.tap(pygame.KSCAN_C)
    player.click("All warships")
    assert_tidy(player)
    player.click("Pause")
    assert_menu_is_tidy()
    player.click("Resume")
    end_match(player, won=False)
    assert_menu_is_tidy()


def test_the_game_outlives_a_window_shrunk_to_nothing(player):
    player.display.window.size = (1, 1)
    player.wait(0.2)
    player.display.window.size = (800, 600)
    player.wait(0.1)
    assert player.reads("Kestrel")


def test_with_no_audio_device_the_game_plays_silently(start, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = start(scenario="skirmish")
    player.down(pygame.KSCAN_SPACE)
    player.wait(0.5)
    assert pygame.mixer.get_init() is None and player.state()["tick"] == 15


def test_sound_waits_for_a_gesture_and_then_a_shot_is_heard(start):
    pygame.mixer.quit()
    player = start(scenario="skirmish")
    player.wait(0.2)
    assert pygame.mixer.get_init() is None
    player.tap(pygame.KSCAN_SPACE)
    voices = [pygame.mixer.Channel(voice) for voice in range(2, 14)]
    player.down(pygame.KSCAN_SPACE)  # a shot is short, so each frame is listened to
    assert any(player.wait(1 / 30) or any(v.get_busy() for v in voices) for _ in range(90))


@pytest.mark.parametrize("scenario", ["skirmish", pytest.param("battle", marks=pytest.mark.long)])
def test_random_input_while_ships_die_breaks_nothing(start, scenario):
    player, rng = start(scenario=scenario, size=(320, 180)), random.Random(5)
    if scenario == "battle":
        player.world.select(Health)[Health.hull] = [
            rng.random() < 0.1 for _ in range(len(player.world.select(Health)))
        ]
    keys = [
        code
        for action in Action
        if action is not Action.CONFIRM
        for code in action.value
        if code > 0
    ]
    helms = set()
    for _ in range(500):
        rng.choice([player.down, player.up, player.up])(rng.choice(keys))
        at = (rng.randrange(320), rng.randrange(180))
        player.point(at)
        player.post(
            rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]),
            pos=at,
            button=rng.choice([1, 3]),
        )
        player.post(pygame.MOUSEWHEEL, precise_y=rng.uniform(-1, 1))
        if rng.random() < 0.15 and (ships := player.world.each(Ship)):
            player.world.set(
                rng.choice([rng.choice(ships)[0], player.ship or ships[0][0]]), Health.hull, 0
            )
        player.wait(0.1, rate=10)
        state = player.state()
        helms.add(state["helm"] and state["helm"]["entity"])
        if state["screen"] not in ("flight", "command") and rng.random() < 0.5:
            player.tap(pygame.KSCAN_RETURN)
        player.stage.keys.quit = False
    assert len(helms) > 8
