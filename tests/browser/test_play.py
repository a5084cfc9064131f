"""The game itself, in Chromium, by real keys and clicks."""

import io

import numpy as np
import pygame
import pytest

from tests.browser.driver import HURRY

SKIRMISH = "scenario=skirmish&seed=1"
SMALL = (800, 450)  # emulated WebGL pays for every pixel


def pixels(game):
    picture = pygame.image.load(io.BytesIO(game.page.screenshot()))
    return pygame.surfarray.array3d(picture).astype(int)


def assert_ship_is_drawn(game, scale=1):
    """Cyan paint and bright metal lie where the game says that the ship is."""
    state = game.wait_until("state.tick > 30")
    x, y = (round(each * scale) for each in state["helm"]["on_screen"])
    picture, reach = pixels(game), round(12 * scale)
    ship = picture[x - reach : x + reach, y - reach : y + reach]
    assert ((ship[..., 2] > 170) & (ship[..., 2] > ship[..., 0] + 60)).mean() > 0.02
    assert np.median(picture) < 70


def test_a_scenario_starts_at_once_with_no_error_and_no_outside_request(open_game):
    game = open_game(SKIRMISH, size=SMALL)
    assert_ship_is_drawn(game)
    state = game.state()
    assert state["screen"] == "flight" and state["ships"] > 30 and state["entities"] > 250
    assert (game.errors, game.outside_requests) == ([], [])


@pytest.mark.parametrize("key", [pytest.param("KeyW", marks=pytest.mark.long), "ArrowUp"])
def test_a_held_key_moves_the_ship(open_game, key):
    game = open_game(SKIRMISH, size=SMALL)
    first = game.state()["helm"]
    resting = game.wait_until("state.tick > 15")
    assert (resting["helm"]["x"], resting["helm"]["y"]) == (first["x"], first["y"])
    game.page.keyboard.down(key)
    moved = game.wait_until(f"state.tick > {resting['tick'] + 40}")["helm"]
    way = complex(moved["x"] - first["x"], moved["y"] - first["y"]) / complex(*first["facing"])
    assert way.real > 200 and abs(way.imag) < 30


def test_a_shot_destroys_a_target(open_game):
    game = open_game(SKIRMISH, size=SMALL)
    game.page.keyboard.down("KeyW")
    game.page.keyboard.down("Space")
    won = game.wait_until(lambda state: game.aim_at_the_target(state) or state["kills"], 120)
    assert won["score"] > 0
    assert game.errors == []


def test_the_helm_changes_ship_by_key_and_by_click(open_game):
    game = open_game(SKIRMISH, size=SMALL)
    assert game.state()["helm"]["name"] == "Kestrel"
    game.page.keyboard.press("Tab")
    game.wait_until("state.helm.name == 'Halcyon'")
    game.click("Resolute")
    assert game.state()["helm"]["design"] == "cruiser"


def test_the_fleet_destroys_a_relay_on_orders_given_with_the_mouse(open_game):
    game = open_game(SKIRMISH, size=SMALL)
    game.page.keyboard.press("KeyC")
    game.click("Halt")
    game.wait_frames(40)
    game.click("All warships")
    ports = {each["name"]: each for each in game.state()["stations"]}
    game.page.mouse.click(*ports["West Relay"]["on_screen"], button="right")
    game.wait_frames(2)
    game.click("4x")
    game.wait_until(lambda state: "West Relay" not in [s["name"] for s in state["stations"]], 120)
    assert game.state()["screen"] == "command" and game.errors == []


def test_it_draws_and_flies_with_webgl_off(open_game):
    game = open_game(SKIRMISH, size=SMALL, webgl=False)
    assert game.page.evaluate("!!document.getElementById('canvas').getContext('2d')")
    assert_ship_is_drawn(game)
    game.page.keyboard.down("KeyW")
    game.wait_until("Math.hypot(state.helm.vx, state.helm.vy) > 200")
    assert game.errors == []


WATCH_WEBGL = """{
    window.calls = {};
    const context = WebGLRenderingContext.prototype;
    const waits = ["checkFramebufferStatus", "getError", "getParameter", "readPixels", "finish"];
    for (const name of [...waits, "bindFramebuffer"]) {
        const call = context[name];
        context[name] = function (...given) {
            calls[name] = true;
            return call.apply(this, given);
        };
    }
}"""


def test_a_desk_kept_as_a_texture_looks_as_its_strokes_do_and_never_waits_for_the_gpu(open_game):
    desks = []
    for webgl in (False, True):
        game = open_game(size=(1000, 550), webgl=webgl, visit=False)
        game.page.add_init_script(WATCH_WEBGL)
        game.set_the_clock(0)
        game.visit("scenario=conquest&seed=1")
        game.page.evaluate("calls = {}")
        game.click("Research")
        game.wait_frames(6)
        desks.append(pixels(game))
    assert game.page.evaluate("calls") == {"bindFramebuffer": True}
    strokes, texture = (desk.max(axis=2) > 150 for desk in desks)
    assert strokes.sum() > 10_000 and (strokes != texture).sum() < strokes.sum() / 10


def test_hidpi_and_a_resize_keep_picture_and_pointer_in_step(open_game):
    game = open_game(SKIRMISH, size=(500, 300), scale=2)
    game.page.set_viewport_size({"width": 700, "height": 400})
    game.wait_until("Math.abs(state.helm.on_screen[0] - 350) < 2")
    assert game.page.evaluate("document.getElementById('canvas').width") == 1400
    assert_ship_is_drawn(game, scale=2)
    game.click("Pause")
    assert game.state()["screen"] == "pause"


def test_every_menu_by_clicks(open_game):
    game = open_game("seed=1&size=small", size=SMALL)
    assert game.state()["screen"] == "title"
    game.click("Stronghold")
    before = game.wait_until("state.screen == 'flight' && state.tick > 45")
    game.page.mouse.move(400, 150)
    game.page.mouse.wheel(0, 300)
    game.wait_until(f"state.zoom < {before['zoom'] * 0.8}")
    game.page.keyboard.press("KeyC")
    game.wait_until("state.zoom < 0.15")
    for label in ("Pause", "Restart"):
        game.click(label)
    assert game.state()["screen"] == "flight" and game.state()["tick"] < 30
    for label in ("Pause", "Quit to title", "Fleet battle"):
        game.click(label)
    assert game.wait_until("state.tick > 45")["ships"] > 400
    assert (game.errors, game.outside_requests) == ([], [])


@pytest.mark.long
def test_a_player_who_does_nothing_loses_and_can_play_again(open_game):
    game = open_game(size=(640, 360), scale=0.25, visit=False)
    game.set_the_clock(HURRY)
    game.visit(SKIRMISH)
    game.page.keyboard.press("c")
    game.click("4x")
    game.page.wait_for_function(
        "farhelm.state().screen == 'game_over'", polling=1000, timeout=400_000
    )
    assert game.state()["tick"] > 30 * 60 * 4
    game.click("Play again")
    assert game.state()["screen"] == "flight" and game.errors == []


LISTEN = """
window.loudest = 0;
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...settings) {
    const node = create.apply(this, settings);
    // Added once SDL has set its own handler, so that it hears what SDL wrote.
    setTimeout(() => node.addEventListener("audioprocess", event => {
        window.loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
    }));
    return node;
};
"""


def test_gunfire_reaches_the_speakers(open_game):
    game = open_game(size=SMALL, visit=False)
    game.page.add_init_script(LISTEN)
    game.visit(SKIRMISH)
    game.page.keyboard.down("Space")
    game.wait_until("loudest > 0.16")  # the music alone stays below that
    assert game.page.evaluate("loudest") < 1 and game.errors == []
