"""A simulated gamepad, and the settings that follow the browser."""

from game.client.input.pad_layout import Button
from tests.browser import driver

PLUG_IN = """() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { connected: true, timestamp: 1, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, pad];
}"""
SMALL = {"size": (1000, 560), "scale": 0.5}


def press(game, *buttons):
    for button in buttons:
        for down in ("true", "false"):
            game.page.evaluate(f"pad.buttons[{button:d}].pressed = {down}")
            game.wait_frames(2)


def choose(game, label):
    """Works the D-pad toward the control, as a player who can see the highlight would."""
    for _ in range(30):
        state = game.state()
        x, y, width, height = next(
            each["rect"] for each in state["widgets"] if each["label"] == label
        )
        at_x, at_y = state["pointer"] or (x, y - 1)
        ways = {
            Button.UP: at_y - y - height,
            Button.DOWN: y - at_y,
            Button.LEFT: at_x - x - width,
            Button.RIGHT: x - at_x,
        }
        if not (way := next((way for way, gap in ways.items() if gap > 0), None)):
            return press(game, Button.A)
        press(game, way)
    raise AssertionError(f"the D-pad never reached {label}")


def test_a_pad_plugged_in_late_drives_the_menus_a_ship_and_a_desk(open_game):
    game = open_game("seed=1&size=small", **SMALL)
    game.page.evaluate(PLUG_IN)
    for label in ("New game", "Easy", "Start"):
        choose(game, label)
    game.wait_until("state.screen == 'flight'")
    game.page.evaluate("pad.axes[0] = -1; pad.buttons[7].value = 1")
    game.wait_until("state.helm.vx < -100 && state.helm.facing[0] < -0.9")
    game.page.evaluate("pad.axes[0] = 0; pad.buttons[7].value = 0")
    ship = game.state()["helm"]["entity"]
    press(game, Button.Y)
    assert game.state()["helm"]["entity"] != ship
    press(game, Button.SELECT)
    assert game.state()["screen"] == "galaxy"
    choose(game, "Halt")
    choose(game, "Stations")
    choose(game, "Shipyard")
    credits = game.state()["empire"]["credits"]
    choose(game, "Build Scout")
    assert game.state()["empire"]["credits"] < credits
    press(game, Button.B, Button.START)
    choose(game, "Quit to title")
    assert game.state()["screen"] == "title" and not game.errors


def test_the_language_follows_the_browser_until_one_is_chosen_and_fullscreen_works(browser, site):
    with browser.new_context(locale="fr-CA", device_scale_factor=0.5) as context:
        game = driver.Game(context.new_page(), site)
        game.visit()
        for label in ("Réglages", "Langue: English", "Fullscreen: On"):
            game.click(label)
        game.page.wait_for_function("document.fullscreenElement")
        game.click("Fullscreen: Off")
        game.page.wait_for_function("!document.fullscreenElement")
        game.visit()
        game.click("Settings")
        assert game.state()["screen"] == "settings" and not game.errors
