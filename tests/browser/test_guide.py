"""A newcomer presses Play, and does only what the guide says."""

import cmath
import math

import pytest

from game.client.guide.lessons import LESSONS
from tests.browser.driver import HURRY
from tests.browser.fingers import phone_page
from tests.client.pupil import LONGEST_OPENING, next_move

LATEST_FIRST_KILL = 30 * 30  # ticks
FAR = 800  # u
FINGERTIP = 44  # CSS pixels
LIGHT_PUSH = 0.4  # of the stick, which only turns the ship
# The clock stands still between moves, so that a slow machine plays as well as a fast one.
LET_TIME_PASS = f"""async frames => {{
    await new Promise(requestAnimationFrame);
    clockRate = {HURRY};
    while (frames--) await new Promise(requestAnimationFrame);
    clockRate = 0;
}}"""


class Keyboard:
    """It uses the mouse only for a button that has no key."""

    def __init__(self, game):
        self.game, self.keys, self.held = game, game.page.keyboard, set()

    def press(self, label):
        if key := {"Stations": "b", "Galaxy": "m", "Fly it": "f"}.get(label):
            self.keys.press(key)
        else:
            self.game.click(label)

    def fly(self, helm, way, fire, thrust):
        error = math.degrees(cmath.phase(way / complex(*helm["facing"])))
        turn, lined_up = "d" if error > 0 else "a", abs(error) < 35
        wanted = {turn: not lined_up, "w": thrust and lined_up, "Space": fire}
        self.hold({key for key, down in wanted.items() if down})
        if lined_up and (abs(error) > 5 or not self.held):
            self.keys.press(turn)

    def let_go(self):
        self.hold(set())

    def hold(self, keys):
        for key in self.held - keys:
            self.keys.up(key)
        for key in keys - self.held:
            self.keys.down(key)
        self.held = keys


class Thumbs:
    def __init__(self, fingers):
        self.fingers, self.press = fingers, fingers.tap
        self.way, self.firing = 0j, False

    def fly(self, helm, way, fire, thrust):
        push = way if thrust else way * LIGHT_PUSH
        if abs(push - self.way) > 0.1:
            self.fingers.push_stick(push)
            self.way = push
        if fire != self.firing:
            (self.fingers.hold if fire else self.fingers.lift)("Fire")
            self.firing = fire

    def let_go(self):
        if self.way:
            self.fingers.lift()
        self.way, self.firing = 0j, False


def has_far_to_go(state):
    """And is on course, so that it needs no looking after."""
    helm, marker = state["helm"], state["guide"]["marker"]
    if not (helm and marker) or state["guide"]["control"]:
        return False
    ahead = (complex(*marker) - complex(helm["x"], helm["y"])) / complex(*helm["facing"])
    return ahead.real > FAR and abs(ahead.imag) < ahead.real / 4


def follow_the_guide(game, hands, until=None, watch=lambda state: None):
    """Returns each state in which a new lesson was up, and the last."""
    firsts = {}
    while (state := game.state())["guide"] and until not in firsts:
        assert state["tick"] < LONGEST_OPENING, state["guide"]
        watch(state)
        firsts.setdefault(state["guide"]["lessons"][0], state)
        move, *how = next_move(state)
        if move == "fly":
            hands.fly(state["helm"], *how)
        else:
            hands.let_go()
        if move == "press":
            hands.press(*how)
        game.page.evaluate(LET_TIME_PASS, 5 if move == "wait" or has_far_to_go(state) else 1)
    hands.let_go()
    return firsts, state


@pytest.mark.long
def test_the_opening_is_finished_by_keyboard_across_a_reload(open_game):
    game = open_game(visit=False, size=(1000, 560), scale=0.4)
    game.set_the_clock(0)
    game.visit("seed=2")
    game.click("Play")
    game.wait_until("state.guide")
    firsts, _ = follow_the_guide(game, Keyboard(game), until="claim")
    assert firsts["board"]["kills"] == 1 and firsts["board"]["tick"] < LATEST_FIRST_KILL
    assert firsts["sell"]["helm"]["cargo"] and not firsts["scout"]["helm"]["cargo"]

    game.visit("seed=2")
    game.click("Continue")
    assert game.wait_until("state.guide")["guide"]["lessons"] == ["claim", "found"]
    _, last = follow_the_guide(game, Keyboard(game))
    assert len(last["empire"]["systems"]) == 2 and last["empire"]["designs"]["Scout"] == 1
    game.click("Play on")
    game.click("Show me")
    assert game.state()["screen"] == "research" and not game.errors


@pytest.mark.long
def test_the_opening_is_finished_by_touch(browser, site):
    with phone_page(browser, site, visit=False, scale=0.5) as (game, fingers):
        game.set_the_clock(0)
        game.visit("seed=3")
        fingers.tap("Play")
        state = game.wait_until("state.guide")
        (skip,) = [widget["rect"] for widget in state["widgets"] if widget["label"] == "Skip"]
        assert min(skip[2:]) >= FINGERTIP and "thumb" in state["guide"]["prompt"]
        firsts, last = follow_the_guide(game, Thumbs(fingers))
        assert list(firsts) == list(LESSONS) and firsts["board"]["tick"] < LATEST_FIRST_KILL
        assert len(last["empire"]["systems"]) == 2 and not game.errors
