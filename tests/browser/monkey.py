"""The monkey of tests/client/monkey.py, by Chromium's own keys, clicks, touches and resizes.

`python -m tests.browser.monkey [EVENTS [SEED]]` sends 500 unless told otherwise. The seed fixes
the dice, but frames pass in their own time, so two runs may differ.
"""

import random
import string
import sys
from collections import Counter

from game.client.language import LANGUAGES, phrasebook_of
from tests.browser import driver
from tests.browser.fingers import Fingers
from tests.client.monkey import MOST_STEPS_HOME, SIZE_WEIGHTS, SIZES, WAYS_OUT

KEYS = [
    *string.ascii_lowercase,
    *"12345=-.",
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"),
    *("Space", "Tab", "Shift", "Escape", "Enter", "Backspace", "F3"),
]
BEGINNINGS = ("Play", "Expedition", "Stronghold", "New game", "Debris Run", "Settings", "Play")
EVENTS_A_LIFE = 60
# Playwright keeps a page focused, but its window really loses the focus to a frame inside it.
LOSE_FOCUS = """() => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.contentWindow.focus();
    frame.remove();
    window.focus();
}"""


def in_any_language(label):
    return {phrasebook_of(code).phrases.get(label, label) for code in LANGUAGES}


class Monkey:
    def __init__(self, game, seed):
        self.game, self.page, self.dice = game, game.page, random.Random(seed)
        self.fingers, self.touching, self.held = Fingers(game), set(), set()

    def act(self):
        """Returns the screen that it leads to."""
        acts = {self.press_a_control: 30, self.key: 30, self.mouse: 12, self.finger: 15}
        acts |= {self.wheel: 3, self.resize: 4, self.lose_focus: 2}
        self.dice.choices(list(acts), acts.values())[0]()
        screen = self.game.state()["screen"]
        if screen == "pause" and self.dice.random() < 0.3:  # or menus would take most of the events
            self.choose("Resume")
        return screen

    def anywhere(self):
        return [self.dice.uniform(0, side) for side in self.page.viewport_size.values()]

    def press_a_control(self):
        if widgets := self.game.state()["widgets"]:
            self.click(self.dice.choice(widgets))

    def click(self, widget):
        x, y, width, height = widget["rect"]
        self.page.mouse.click(x + width / 2, y + height / 2)
        self.game.wait_frames(1)

    def key(self):
        self.page.keyboard.down(key := self.dice.choice(KEYS))
        self.held.add(key)
        if self.dice.random() < 0.85:
            self.let_go(key)

    def let_go(self, key):
        self.page.keyboard.up(key)
        self.held.remove(key)

    def mouse(self):
        self.page.mouse.move(*self.anywhere())
        press = self.dice.choice((self.page.mouse.down, self.page.mouse.up))
        press(button=self.dice.choice(("left", "left", "right")))

    def finger(self):
        name, at = self.dice.choice("abc"), complex(*self.anywhere())
        if name not in self.touching:
            self.fingers.put(**{name: at})
            self.touching.add(name)
        elif self.dice.random() < 0.4:
            self.fingers.move(**{name: at})
        else:
            self.fingers.lift(name)
            self.touching.remove(name)

    def wheel(self):
        self.page.mouse.wheel(0, self.dice.uniform(-400, 400))

    def resize(self, size=None):
        width, height = size or self.dice.choices(SIZES, SIZE_WEIGHTS)[0]
        self.page.evaluate("document.fullscreenElement && document.exitFullscreen()")
        self.page.set_viewport_size({"width": width, "height": height})

    def lose_focus(self):
        self.page.evaluate(LOSE_FOCUS)

    def choose(self, label):
        """Clicks it, and returns True, if there is just one."""
        found = [w for w in self.game.state()["widgets"] if w["label"] in in_any_language(label)]
        if len(found) == 1:
            self.click(found[0])
            self.game.wait_frames(1)
        return len(found) == 1

    def go_home(self):
        """Wherever it has got to, a player with a mouse and Esc can reach the title."""
        for key in sorted(self.held):
            self.let_go(key)
        if self.touching:
            self.fingers.cancel()
            self.touching.clear()
        for button in ("left", "right"):
            self.page.mouse.up(button=button)
        self.resize(SIZES[0])
        self.page.mouse.click(0, 0)
        for _ in range(MOST_STEPS_HOME):
            self.game.wait_frames(2)
            state = self.game.state()
            if any(each["label"].startswith("Debug: ") for each in state["widgets"]):
                self.page.keyboard.press("F3")
            elif state["screen"] == "title":
                return
            elif not any(map(self.choose, WAYS_OUT)):
                self.page.keyboard.press("Escape")
        raise AssertionError(f"no way out of {state}")


def run(browser, site, events, seed):
    """Returns how many events each screen took."""
    visited, options = Counter(), {"size": SIZES[0], "scale": 0.4, "has_touch": True}
    with driver.game_page(browser, site, f"seed={seed}", **options) as game:
        monkey = Monkey(game, seed)
        for life, first in enumerate(range(0, events, EVENTS_A_LIFE)):
            assert monkey.choose(BEGINNINGS[life % len(BEGINNINGS)]), game.state()
            visited.update(monkey.act() for _ in range(min(EVENTS_A_LIFE, events - first)))
            monkey.go_home()
            assert (game.errors, game.outside_requests) == ([], [])
    return visited


if __name__ == "__main__":
    given = [int(each) for each in sys.argv[1:]]
    with driver.served_site() as site, driver.chromium() as browser:
        print(dict(run(browser, site, *given, *(500, 0)[len(given) :]).most_common()))
