"""The pause menu, with the controls beside it."""

from pygame import FRect

from game.client.input import Action
from game.client.render.scene import Scene
from game.client.screens.base import Leave, Screen
from game.client.screens.saves import Saves
from game.client.stage import Stage
from game.client.ui.theme import BANNER, INK, MUTED, NIGHT, SMALL
from game.match.options import Options

CONTROLS = (
    (("W", "Up"), "Thrust"),
    (("S", "Down"), "Brake"),
    (("A", "D", "Mouse"), "Turn, also with the arrows"),
    (("Q", "E"), "Strafe"),
    (("Space", "Click"), "Fire"),
    (("Shift",), "Boost; hold it to cruise"),
    (("X",), "Run dark: slow, but hard to see"),
    (("R",), "Next target"),
    (("Tab",), "Take the next ship; Shift goes back"),
    (("G",), "Take the warship nearest a fight"),
    (("F", "Right click"), "Take the ship pointed at, or nearest"),
    (("C",), "Command the fleet"),
    (("J",), "Autopilot to what lies ahead"),
    (("Wheel", "+", "-"), "Zoom"),
)
ROW = 27


class Pause:
    name = "pause"

    def __init__(self, stage: Stage, paused: Screen, scene: Scene, options: Options) -> None:
        self._stage, self._paused, self._options = stage, paused, options
        self.scene = scene

    def frame(self, dt: float) -> Screen | Leave | None:
        stage, canvas = self._stage, self._stage.canvas
        self.scene.draw()
        canvas.fill(canvas.bounds, NIGHT, 0.72)
        middle = complex(*canvas.bounds.center)
        corner, controls = (
            (middle - 200 - 400j, middle - 200 - 10j)
            if canvas.is_tall
            else (middle - 360 - 204j, middle - 40 - 204j)
        )
        self._list_controls(FRect(controls.real, controls.imag, 400, 414))
        canvas.text("Paused", corner - 2 + 26j, BANNER)
        canvas.text(f"Seed {self.scene.match.seed}", corner + 358j, SMALL, MUTED)
        sound = "Sound: off" if stage.mixer.muted else "Sound: on"
        labels = ["Resume", "Save or load", "Restart", sound, "Quit to title"]
        chosen = stage.widgets.menu(labels, corner + 84j, 260)
        stage.mixer.muted ^= chosen == sound
        if chosen == "Resume" or stage.keys.pressed(Action.PAUSE):
            return self._paused
        if chosen == "Save or load":
            return Saves(stage, self, self.scene, self.scene.match)
        return {"Restart": Leave(self._options), "Quit to title": Leave()}.get(chosen or "")

    def _list_controls(self, box: FRect) -> None:
        widgets = self._stage.widgets
        widgets.panel(box)
        for number, (names, purpose) in enumerate(CONTROLS):
            at = complex(box.left + 20, box.top + 33 + number * ROW)
            widgets.canvas.text(purpose, at + 150, SMALL, INK)
            for name in names:
                at += widgets.key(name, at) + 4
