"""Random keys, clicks, touches, pads, resizes and focus changes, across every screen.

`python -m tests.client.monkey [EVENTS [SEED]]` sends 100,000 unless told otherwise.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pygame

from game.client.input import Action
from game.client.input.pad_layout import Button, PadState
from game.client.language import set_language
from tests.client.player import Player

KEYS = [code for action in Action for code in action.value if code > 0] + [pygame.KSCAN_BACKSPACE]
TEXTS = ("a", "É", "{", "}", "%s", "<b>", "\u0301", "\U0001f680", "7", "א")
SIZES = ((1000, 550), (550, 950), (844, 390), (320, 180), (1, 1), (900, 20))
SIZE_WEIGHTS = (3, 2, 2, 6, 1, 1)
SCENARIOS = (None, "conquest", "skirmish", "midgame", None, "waves", "expedition", "debris")
EVENTS_A_LIFE, MOST_STEPS_HOME = 1250, 12
WAYS_OUT = ("Quit to title", "Leave", "Back", "Back to the helm", "Give up", "Menu", "Pause")


class Monkey:
    def __init__(self, player, seed):
        self.player, self.dice, self.pad = player, random.Random(seed), None
        self.fingers = set()
        player.stage.host.read_pad = lambda: self.pad
        player.stage.host.set_fullscreen = lambda window, on: None

    def act(self):
        """Returns the screen that it leads to."""
        acts = {self.press_a_control: 30, self.key: 25, self.mouse: 15, self.finger: 12}
        acts |= {self.gamepad: 6, self.text: 5, self.wheel: 3, self.window: 2, self.wait: 2}
        self.dice.choices(list(acts), acts.values())[0]()
        if self.dice.random() < 0.6:  # or else the next event falls in the same frame
            self.player.wait(1 / 30)
        return self.player.app.screen.name

    def anywhere(self):
        return tuple(self.dice.randrange(-5, side + 5) for side in self.player.display.window.size)

    def press_a_control(self):
        if widgets := self.player.state()["widgets"]:
            widget = self.dice.choice(widgets)
            leaving = widget["label"] in WAYS_OUT and self.dice.random() < 0.7
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * (
                not leaving
            ):
                self.player.post(kind, pos=pygame.FRect(widget["rect"]).center, button=1)

    def key(self):
        code = self.dice.choice(KEYS)
        if code not in Action.DEBUG.value or self.dice.random() < 0.1:
            self.player.down(code)
        if self.dice.random() < 0.85:
            self.player.up(code)

    def mouse(self):
        kind = self.dice.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.player.post(kind, pos=self.anywhere(), button=self.dice.choice((1, 1, 2, 3)))

    def finger(self):
        finger = self.dice.randrange(3)
        kinds = (
            (pygame.FINGERMOTION, pygame.FINGERUP)
            if finger in self.fingers
            else (pygame.FINGERDOWN,)
        )
        kind, (x, y) = self.dice.choice(kinds), (self.dice.random(), self.dice.random())
        self.fingers ^= set() if kind == pygame.FINGERMOTION else {finger}
        self.player.post(kind, touch_id=1, finger_id=finger, x=x, y=y, dx=0.0, dy=0.0, pressure=1.0)

    def gamepad(self):
        sticks = [complex(self.dice.uniform(-1, 1), self.dice.uniform(-1, 1)) for _ in range(2)]
        busy = PadState(frozenset(self.dice.sample(list(Button), 2)), *sticks)
        self.pad = self.dice.choice((None, PadState(), PadState(), busy))

    def text(self):
        self.player.post(pygame.TEXTINPUT, text=self.dice.choice(TEXTS))

    def wheel(self):
        self.player.post(pygame.MOUSEWHEEL, precise_y=self.dice.uniform(-9, 9))

    def window(self):
        if self.dice.random() < 0.3:
            self.player.post(self.dice.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))
        else:
            self.player.display.window.size = self.dice.choices(SIZES, SIZE_WEIGHTS)[0]

    def wait(self):
        self.player.wait(1, rate=5)

    def go_home(self):
        """Wherever it has got to, a player with a mouse and Esc can reach the title."""
        player, self.pad = self.player, None
        player.post(pygame.WINDOWFOCUSLOST)
        player.display.window.size = SIZES[0]
        player.stage.preferences.choose_language("en")
        player.app.debug = type(player.app.debug)(player.stage)
        player.click_at((0, 0))
        for _ in range(MOST_STEPS_HOME):
            if player.app.screen.name == "title":
                return
            way = next((label for label in WAYS_OUT if player.labels().count(label) == 1), None)
            player.click(way) if way else player.tap(pygame.KSCAN_ESCAPE)
        raise AssertionError(f"no way out of {player.app.screen.name}: {player.labels()}")


def run(events, seed):
    """Returns how many events each screen took."""
    visited = Counter()
    for life, first in enumerate(range(0, events, EVENTS_A_LIFE), start=seed):
        player = Player(SIZES[3], scenario=SCENARIOS[life % len(SCENARIOS)], seed=life)
        monkey = Monkey(player, life)
        try:
            with (
                tempfile.TemporaryDirectory() as downloads,
                patch("game.client.host.desktop._downloads", lambda: Path(downloads)),
            ):
                visited.update(monkey.act() for _ in range(min(EVENTS_A_LIFE, events - first)))
                monkey.go_home()
        except Exception as error:
            error.add_note(f"To repeat: python -m tests.client.monkey {EVENTS_A_LIFE} {life}")
            raise
        finally:
            player.close()
            set_language("en")
    return visited


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    given = [int(each) for each in sys.argv[1:]]
    print(dict(run(*given, *(100_000, 0)[len(given) :]).most_common()))
