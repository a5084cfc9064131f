"""The pause menu, with the controls beside it."""

from pygame import FRect

from game.client.input import Action
from game.client.render.scene import Scene
from game.client.screens.base import Leave, Screen
from game.client.screens.controls import draw_controls
from game.client.screens.menus import pause_menu
from game.client.stage import Stage
from game.client.ui.theme import BANNER, MUTED, NIGHT, SMALL
from game.match.options import Options
from game.sim.words import tr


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
            (middle - 210 - 460j, middle - 210 + 10j)
            if canvas.is_tall
            else (middle - 370 - 226j, middle - 50 - 226j)
        )
        draw_controls(stage.widgets, FRect(controls.real, controls.imag, 420, 452))
        canvas.text(tr("Paused"), corner - 2 + 26j, BANNER)
        canvas.text(tr("Seed {seed}", seed=str(self.scene.match.seed)), corner + 72j, SMALL, MUTED)
        choices = pause_menu(stage, self, self._paused, self._options)
        if chosen := stage.widgets.menu(list(choices), corner + 94j, 260):
            return choices[chosen]()
        return self._paused if stage.keys.pressed(Action.PAUSE) else None
