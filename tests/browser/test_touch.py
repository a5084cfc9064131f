"""The built game on a phone, by real touch events."""

import pytest

from tests.browser.fingers import phone_page

NOTCH = 40
NOTE_THE_SOUND = """{
    const Context = AudioContext;
    window.AudioContext = class extends Context {
        constructor(...options) { super(...options); window.sound = this; }
    };
}"""


@pytest.fixture(scope="module")
def phone(browser, site):
    """One match for all, with a notch on its left."""
    with phone_page(browser, site, scale=0.5, visit=False) as (game, fingers):
        game.page.add_init_script(NOTE_THE_SOUND)
        fingers.session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": NOTCH}})
        game.visit("scenario=conquest&seed=1")
        yield game, fingers
        assert not game.errors


def test_the_phone_layout_comes_before_any_touch_and_keeps_clear_of_the_notch(phone):
    widgets = {each["label"]: each["rect"] for each in phone[0].state()["widgets"]}
    assert {"Stick", "Fire", "Boost"} <= set(widgets)
    assert all(x >= NOTCH and min(size) >= 43.99 for x, _, *size in widgets.values())


def test_the_stick_and_fire_work_together_and_a_cancel_lets_go(phone):
    game, fingers = phone
    fingers.push_stick(1j)
    state = game.wait_until("state.helm.vy > 100 && state.helm.facing[1] > 0.9")
    fingers.hold("Fire")
    fingers.push_stick(-1j)
    game.wait_until(f"state.helm.vy < -100 && state.entities > {state['entities'] + 3}")
    fingers.cancel()
    game.wait_until("Math.abs(state.helm.vy) < 80")


def test_a_pinch_zooms_the_game_and_not_the_page(phone):
    game, fingers = phone
    zoom = game.state()["zoom"]
    fingers.pinch(440 + 200j, 80, 200)
    game.wait_until(f"state.zoom > {zoom * 1.6}")
    assert game.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]


def test_a_tap_starts_the_sound(phone):
    game, fingers = phone
    fingers.tap("Halt")
    game.page.wait_for_function("window.sound?.state === 'running'")
    fingers.tap("1x")


def test_a_long_press_or_a_cancelled_touch_presses_nothing(phone):
    game, fingers = phone
    fingers.hold("Empire")
    game.wait_until("state.tooltip?.[0] === 'Empire'")
    fingers.lift()
    fingers.hold("Empire")
    fingers.cancel()
    assert (game.state()["screen"], game.state()["tooltip"]) == ("flight", None)


def test_a_ship_is_ordered_from_far_down_a_list(phone):
    game, fingers = phone
    for label in ("Halt", "Stations", "Shipyard"):
        fingers.tap(label)
    credits = game.state()["empire"]["credits"]
    assert fingers.find("Build Scout") is None
    fingers.tap("Build Scout")
    assert game.state()["empire"]["credits"] < credits
