"""The title, over a live battle."""

from pygame import FRect

from game.client.render.scene import Scene
from game.client.screens.base import Leave, Screen
from game.client.screens.menus import title_menu
from game.client.stage import Stage
from game.client.ui.layout import Stack, cells
from game.client.ui.theme import ACCENT, BODY, CAPTION, HEADING, INK, LOGO, MUTED, NIGHT, PAD
from game.client.ui.widgets import BUTTON_HEIGHT
from game.match.match import Match
from game.sim.motion.components import Helm, Position
from game.sim.words import tr

SHOW_SCALE = 0.04  # twenty ships a side
SHOW_ZOOM = 0.8
ASIDE = 330.0  # u; keeps the fighting clear of the menu
SHADE_WIDTH = 900
LEFT_EDGE = 0.07  # of the width
WIDTH, HEIGHT, SMALL_BUTTON, ARCADE_COLUMNS = 430, 510, 38, 3


class Title:
    name = "title"

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.scene = self._new_show(seed=7)
        stage.archive.refresh()

    def frame(self, dt: float) -> Screen | Leave | None:
        self._run_show(dt)
        stage, canvas = self._stage, self._stage.canvas
        bounds = canvas.bounds
        for _ in range(2):  # twice, for a darker edge and the same soft end
            canvas.wash("fade", FRect(0, 0, SHADE_WIDTH, bounds.height), NIGHT, 0.8)
        stack = Stack(FRect(bounds.width * LEFT_EDGE, bounds.centery - HEIGHT / 2, WIDTH, HEIGHT))
        canvas.text("FARHELM", complex(*stack.row(92, 0).midleft) - 5, LOGO, INK)
        canvas.write(tr("Every ship is yours to fly."), stack.row(30), HEADING, ACCENT)
        canvas.write(
            tr("Rule an empire. Take any helm. Win the galaxy."), stack.row(20), BODY, MUTED
        )
        menu = title_menu(stage, self)
        rest = _grid(stack, len(menu.rest), len(menu.rest), SMALL_BUTTON)
        stack.foot(PAD)
        arcade = _grid(stack, len(menu.arcade), ARCADE_COLUMNS, SMALL_BUTTON)
        canvas.write(tr("QUICK PLAY"), stack.foot(16, PAD), CAPTION, ACCENT)
        main = _grid(stack, len(menu.main), 1, BUTTON_HEIGHT)
        choices = menu.main | menu.arcade | menu.rest
        chosen = stage.widgets.choose([*menu.main, *menu.arcade, *menu.rest], main + arcade + rest)
        return choices[chosen]() if chosen else None

    def _run_show(self, dt: float) -> None:
        if self.scene.match.outcome.over:
            self.scene = self._new_show(self.scene.match.seed + 1)
        self.scene.advance(dt)
        ships = self.scene.match.world.select(Position, Helm)[Position.xy]
        thick_of_it = complex(ships.mean()) if len(ships) else 0j
        self.scene.view.camera.follow("the fight", -ASIDE, thick_of_it, SHOW_ZOOM, dt)
        self.scene.draw()

    def _new_show(self, seed: int) -> Scene:
        return Scene(
            Match("battle", seed, SHOW_SCALE, played=False), self._stage.textures, SHOW_ZOOM
        )


def _grid(stack: Stack, count: int, columns: int, height: float) -> list[FRect]:
    """From the foot of the stack."""
    rows = [cells(stack.foot(height), columns) for _ in range(0, count, columns)]
    return [box for row in reversed(rows) for box in row][:count]
