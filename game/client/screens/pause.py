"""The pause menu, with the controls beside it."""

from pygame import FRect

from game.client.input import Action
from game.client.render.scene import Scene
from game.client.screens.base import Leave, Screen
from game.client.screens.controls import draw_controls
from game.client.screens.menus import pause_menu
from game.client.stage import Stage
from game.client.ui.layout import Stack, across, grid_at_foot
from game.client.ui.theme import BANNER, MARGIN, MUTED, NIGHT, SMALL
from game.client.ui.widgets import BUTTON_HEIGHT
from game.match.options import Options
from game.sim.words import tr

HANDHELD_SIZE = (684, 300)


class Pause:
    name = "pause"

    def __init__(self, stage: Stage, paused: Screen, scene: Scene, options: Options) -> None:
        self._stage, self._paused, self._options = stage, paused, options
        self.scene = scene

    def frame(self, dt: float) -> Screen | Leave | None:
        stage, canvas = self._stage, self._stage.canvas
        self.scene.draw()
        canvas.fill(canvas.bounds, NIGHT, 0.72)
        choices = pause_menu(stage, self, self._paused, self._options)
        lay_out = self._lay_out_for_fingers if canvas.is_handheld else self._lay_out
        if chosen := lay_out(list(choices)):
            return choices[chosen]()
        return self._paused if stage.keys.pressed(Action.PAUSE) else None

    def _lay_out_for_fingers(self, labels: list[str]) -> str | None:
        widgets, room = self._stage.widgets, FRect((0, 0), HANDHELD_SIZE)
        room.center = widgets.canvas.bounds.center
        menu, controls = across(room, 1, 1.1, gap=MARGIN)
        self._draw_controls(controls)
        self._draw_heading(complex(*menu.topleft))
        return widgets.choose(labels, grid_at_foot(Stack(menu), len(labels), 2, BUTTON_HEIGHT))

    def _lay_out(self, labels: list[str]) -> str | None:
        stage, canvas = self._stage, self._stage.canvas
        middle = complex(*canvas.bounds.center)
        corner, controls = (
            (middle - 210 - 460j, middle - 210 + 10j)
            if canvas.is_tall
            else (middle - 370 - 226j, middle - 50 - 226j)
        )
        self._draw_controls(FRect(controls.real, controls.imag, 420, 452))
        self._draw_heading(corner)
        return stage.widgets.menu(labels, corner + 94j, 260)

    def _draw_controls(self, box: FRect) -> None:
        draw_controls(self._stage.widgets, box, commanding=self.scene.view.commanding)

    def _draw_heading(self, corner: complex) -> None:
        canvas = self._stage.canvas
        canvas.text(tr("Paused"), corner - 2 + 26j, BANNER)
        canvas.text(tr("Seed {seed}", seed=str(self.scene.match.seed)), corner + 72j, SMALL, MUTED)
