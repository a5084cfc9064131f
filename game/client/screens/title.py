"""The title, over a live battle."""

import sys
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.screens.base import Leave, Screen
from game.client.screens.menus import TitleMenu, title_menu
from game.client.stage import Stage
from game.client.ui.layout import Stack, across, grid_at_foot
from game.client.ui.theme import (
    ACCENT,
    BANNER,
    BODY,
    CAPTION,
    HEADING,
    INK,
    LOGO,
    MARGIN,
    MUTED,
    NIGHT,
    PAD,
)
from game.client.ui.widgets import BUTTON_HEIGHT
from game.sim.clock import STEP
from game.sim.motion.components import Helm, Position
from game.sim.words import tr

if TYPE_CHECKING:
    from game.client.render.scene import Scene

SHOW_SCALE = 0.04  # twenty ships a side
SHOW_ZOOM = 0.8
# What the battle needs and the menu does not. Each brings in a frame's worth of others.
IMPORTED_BY_TURNS = (
    "game.sim.galaxy.survey",
    "game.sim.construction.systems",
    "game.sim.orders",
    "game.sim.tick",
    "game.match.match",
    "game.client.render.scene",
)
SKY_FRAME = 3  # not counting those; the first has only the menu, and the second sets up the battle
DAWN = 0.4  # seconds
ASIDE = 330.0  # u; keeps the fighting clear of the menu
SHADE_WIDTH = 900
LEFT_EDGE = 0.07  # of the width
WIDTH, HEIGHT, SMALL_BUTTON, ARCADE_COLUMNS = 430, 510, 38, 3
HANDHELD_SIZE = (676, 324)


class Title:
    name = "title"

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._frames, self._darkness = 0, 1.0
        stage.archive.refresh()

    @cached_property
    def scene(self) -> "Scene":
        return self._new_show(seed=7)

    @property
    def is_bare(self) -> bool:
        """There is no battle behind it yet."""
        return self._frames < SKY_FRAME - 1

    def frame(self, dt: float) -> Screen | Leave | None:
        self._raise_the_curtain(dt)
        stage, canvas = self._stage, self._stage.canvas
        bounds = canvas.bounds
        for _ in range(2):  # twice, for a darker edge and the same soft end
            canvas.wash("fade", FRect(0, 0, SHADE_WIDTH, bounds.height), NIGHT, 0.8)
        menu = title_menu(stage, self)
        choices = menu.main | menu.arcade | menu.rest
        labels, boxes = [*menu.main, *menu.arcade, *menu.rest], self._lay_out(menu)
        chosen = stage.widgets.choose(labels, boxes)
        for label, box in zip(labels, boxes, strict=True):
            if label in menu.about:
                stage.widgets.tip(box, [menu.about[label]])
        return choices[chosen]() if chosen else None

    def _lay_out(self, menu: TitleMenu) -> list[FRect]:
        """In one column; or for a phone in two, the first with the name and the main buttons."""
        canvas, bounds = self._stage.canvas, self._stage.canvas.bounds
        if canvas.is_handheld:
            room = FRect((0, 0), HANDHELD_SIZE)
            room.center = bounds.center
            name, (first, last) = Stack(room), map(Stack, across(room, 1, 1.15, gap=2 * MARGIN))
        else:
            left = bounds.width * LEFT_EDGE
            name = first = last = Stack(FRect(left, bounds.centery - HEIGHT / 2, WIDTH, HEIGHT))
        logo = BANNER if canvas.is_handheld else LOGO
        canvas.text(
            "FARHELM", complex(*name.row(logo.size, 0).midleft) - logo.size // 18, logo, INK
        )
        canvas.write(tr("Every ship is yours to fly."), name.row(30), HEADING, ACCENT)
        canvas.write(
            tr("Rule an empire. Take any helm. Win the galaxy."), name.row(20), BODY, MUTED
        )
        small = self._stage.widgets.touchable(SMALL_BUTTON)
        rest = grid_at_foot(last, len(menu.rest), len(menu.rest), small)
        last.foot(PAD)
        arcade = grid_at_foot(last, len(menu.arcade), ARCADE_COLUMNS, small)
        canvas.write(tr("QUICK PLAY"), last.foot(16, PAD), CAPTION, ACCENT)
        return grid_at_foot(first, len(menu.main), 1, BUTTON_HEIGHT) + arcade + rest

    def _raise_the_curtain(self, dt: float) -> None:
        """The menu answers from the first frame, while what is behind it is made in turns."""
        missing = [name for name in IMPORTED_BY_TURNS if name not in sys.modules]
        if missing and self._frames:
            import_module(missing[0])
        else:
            self._frames += 1
        if self._frames == SKY_FRAME:
            self.scene.draw_sky()
        elif self._frames > SKY_FRAME:
            self._run_show(dt)
            self._darkness -= min(dt, STEP) / DAWN
        if self._darkness > 0:
            self._stage.canvas.fill(self._stage.canvas.bounds, NIGHT, self._darkness)

    def _run_show(self, dt: float) -> None:
        if self.scene.match.outcome.over:
            self.scene = self._new_show(self.scene.match.seed + 1)
        self.scene.advance(dt)
        ships = self.scene.match.world.select(Position, Helm)[Position.xy]
        thick_of_it = complex(ships.mean()) if len(ships) else 0j
        self.scene.view.camera.follow("the fight", -ASIDE, thick_of_it, SHOW_ZOOM, dt)
        self.scene.draw()

    def _new_show(self, seed: int) -> "Scene":
        from game.client.render.scene import Scene
        from game.match.match import Match

        return Scene(
            Match("battle", seed, SHOW_SCALE, played=False), self._stage.textures, SHOW_ZOOM
        )
