"""The match outlasts a tab that is hidden, and a window that is shrunk to nothing."""

import os
import time

from game.match.stepper import LONGEST_FRAME
from game.sim.clock import ticks
from tests.browser.plain_tab import plain_tab
from tests.browser.test_saving import SMALL

MATCH = "scenario=conquest&seed=3&size=small"
AWAY = 600  # seconds
REALLY_AWAY = AWAY if os.environ.get("FARHELM_REAL_WAIT") else 0.5
# Frames are told that they come `skipped` ms later, which stands in for the rest of the wait.
SKIPPING_CLOCK = """{
    const request = requestAnimationFrame;
    window.skipped = window.drawn = 0;
    window.requestAnimationFrame = wake => request(stamp => (drawn++, wake(stamp + skipped)));
}"""
THRUST = {"key": "ArrowUp", "code": "ArrowUp", "windowsVirtualKeyCode": 38}


def test_a_tab_hidden_for_ten_minutes_comes_back_paused_in_the_same_match(browser, site):
    with plain_tab(browser) as tab:
        tab.send("Page.addScriptToEvaluateOnNewDocument", source=SKIPPING_CLOCK)
        tab.send("Page.navigate", url=f"{site.address}?{MATCH}")
        tab.wait_for("window.farhelm")
        tab.send("Input.dispatchKeyEvent", type="keyDown", **THRUST)
        tab.wait_for("farhelm.state().tick > 15")
        with tab.behind_another():
            time.sleep(0.2)  # a frame may be on its way
            before, frames = tab.evaluate("[farhelm.state(), drawn]")
            time.sleep(REALLY_AWAY)
            assert tab.evaluate("[farhelm.state(), drawn]") == [before, frames]
            tab.evaluate(f"skipped = {1000 * (AWAY - REALLY_AWAY)}")
        tab.wait_for(f"drawn > {frames + 3}")
        after = tab.evaluate("farhelm.state()")
        assert after["screen"] == "pause" and after["empire"] == before["empire"]
        assert 0 <= after["tick"] - before["tick"] <= ticks(LONGEST_FRAME)
        x, y, width, height = next(w["rect"] for w in after["widgets"] if w["label"] == "Resume")
        tab.click(x + width / 2, y + height / 2)
        tab.wait_for(f"farhelm.state().tick > {after['tick'] + 10}")
        assert tab.evaluate("farhelm.state().helm.name") == before["helm"]["name"]
        assert tab.errors == []


def test_a_window_shrunk_to_nothing_comes_back_as_it_was(open_game):
    """A viewport cannot be empty, but the frame that a host puts the game in can."""
    game = open_game(visit=False, **SMALL)
    page = game.page
    page.goto(game.site.address + "blank.html")
    page.set_content(f'<iframe src="./?{MATCH}" style="width: 900px; height: 500px"></iframe>')
    page.wait_for_function("window.farhelm = frames[0].farhelm")
    frame = page.locator("iframe")
    for key, screen in ((None, "flight"), ("m", "galaxy")):
        if key:
            frame.press(key)
        before = game.wait_until(f"state.screen == '{screen}' && state.tick > 3")
        for width, height in ((0, 0), (1, 1), (900, 0), (0, 500), (900, 500)):
            frame.evaluate(f"it => it.style = 'width: {width}px; height: {height}px'")
            game.wait_frames(4)
            assert page.frames[1].is_hidden("#failure")
            assert width != 1 or bar_of(game.state()) != bar_of(before)
        after = game.wait_until(f"state.tick > {game.state()['tick'] + 3}")
        assert (after["screen"], after["seed"]) == (screen, before["seed"])
        assert bar_of(after) == bar_of(before) != []
    assert game.errors == []


def bar_of(state):
    return [each for each in state["widgets"] if each["label"] in ("Galaxy", "Menu")]
