"""Does whatever the guide says, knowing only the page's state."""

import re

import pygame

LONGEST_OPENING = 5 * 60 * 30  # ticks
NEAR = 260


def next_move(state):
    """One of ("press", label), ("fly", way, fire, thrust) and ("wait",)."""
    guide, helm = state["guide"], state["helm"]
    labels = [widget["label"] for widget in state["widgets"]]
    if guide["control"] in labels and guide["control"] != "4x":
        return "press", guide["control"]
    if "Fly it" in labels:
        return "press", "Fly it"
    if not (helm and guide["marker"]) or guide["control"]:
        return ("wait",)
    offset = complex(*guide["marker"]) - complex(helm["x"], helm["y"])
    fire = "[Space]" in guide["prompt"] or "asteroids" in guide["prompt"]
    return "fly", offset / abs(offset), fire, not (fire and abs(offset) < NEAR)


class Pupil:
    """At the desktop client, with the mouse."""

    def __init__(self, player):
        self.player = player

    def prompts(self):
        """Yields each new prompt before obeying it."""
        last = None
        while (state := self.player.state())["guide"]:
            assert state["tick"] < LONGEST_OPENING, state["guide"]
            if last != (last := re.sub(r"\d", "", state["guide"]["prompt"])):
                yield state["guide"]["prompt"]
                self.player.wait(0)
            else:
                self._make(state, *next_move(state))
        self._hold(fire=False, thrust=False)

    def learn(self, until=None):
        """Stops when that lesson is up. Returns the prompts."""
        prompts = []
        for prompt in self.prompts():
            if (guide := self.player.state()["guide"]) and guide["lessons"][0] == until:
                self._hold(fire=False, thrust=False)
                break
            prompts.append(prompt)
        return prompts

    def _make(self, state, move, what=None, fire=False, thrust=False):
        self._hold(fire, thrust)
        if move == "press":
            self.player.click(what)
        elif move == "fly":
            at = complex(*state["helm"]["on_screen"]) + what * 30
            self.player.post(pygame.MOUSEMOTION, pos=(at.real + 40, at.imag))  # wakes the mouse
            self.player.point((at.real, at.imag))
        for _ in range(60 * (move == "wait")):
            self.player.app.screen.scene.match.step()
        self.player.wait(0.2, rate=5)

    def _hold(self, fire, thrust):
        for key, held in ((pygame.KSCAN_SPACE, fire), (pygame.KSCAN_W, thrust)):
            (self.player.down if held else self.player.up)(key)
