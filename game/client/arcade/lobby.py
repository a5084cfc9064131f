"""The arcade's front door: its three modes, beside every table of high scores."""

from dataclasses import replace

from pygame import FRect

from game.client.arcade.board import TABLES, Board
from game.client.arcade.ending import two_panes
from game.client.input import Action
from game.client.render.scene import Scene
from game.client.screens.base import Leave, Screen
from game.client.stage import Stage
from game.client.ui.layout import Stack
from game.client.ui.theme import ACCENT, BANNER, GAP, NIGHT
from game.client.ui.widgets import BUTTON_HEIGHT
from game.sim.words import say, tr

MODES = {
    "waves": ("hulls/interceptor", say("Rising waves of pirates. Your wing is your lives.")),
    "expedition": ("arcade/explorer/helmet", say("Run and jump, ever deeper, for relics.")),
    "debris": ("arcade/debris/block-4", say("Dodge the wreckage, ever faster.")),
}
MENU_WIDTH, SLIM_MENU, ICON = 190, 124, 40


class Lobby:
    name = "arcade"

    def __init__(self, stage: Stage, scene: Scene) -> None:
        self._stage, self._show, self._board = stage, scene, Board(stage, "waves")
        self.scene, self.speed, self.lag = self, 0, 0.0  # a spectacle, to report its table
        self.world, self.schedule, self.on_canvas = scene.world, scene.schedule, scene.on_canvas
        self._board.load()

    def describe(self) -> dict[str, object]:
        shown = [entry._asdict() for entry in self._board.entries]
        return {**self._show.describe(), "high_scores": shown}

    def frame(self, dt: float) -> Screen | Leave | None:
        stage, canvas, widgets = self._stage, self._stage.canvas, self._stage.widgets
        self._show.draw_sky()
        canvas.fill(canvas.bounds, NIGHT, 0.4)
        modes, scores = two_panes(widgets)
        self._draw_scores(widgets.section(scores, tr("High scores")))
        canvas.text(tr("Arcade"), complex(*modes.topleft) + 60j, BANNER)
        corner, back = complex(*modes.topleft) + 124j, tr("Back")
        width = SLIM_MENU if canvas.is_handheld else MENU_WIDTH
        for number, (icon, blurb) in enumerate(MODES.values()):
            at = corner + width + 12 + number * (BUTTON_HEIGHT + GAP) * 1j
            canvas.sprite(icon, ACCENT, at + complex(ICON, BUTTON_HEIGHT) / 2, ICON)
            room = FRect(at.real + ICON + 10, at.imag + 6, modes.right - at.real - ICON - 10, 52)
            widgets.paragraph(Stack(room), str(blurb))
        labels = {str(TABLES[mode]): mode for mode in MODES}
        chosen = widgets.menu([*labels, back], corner, width)
        if chosen in labels:
            return Leave(replace(stage.options, scenario=labels[chosen]))
        return Leave() if chosen == back or stage.keys.pressed(Action.PAUSE) else None

    def _draw_scores(self, stack: Stack) -> None:
        widgets, keys, tables = self._stage.widgets, self._stage.keys, list(TABLES)
        step = keys.pressed(Action.RIGHT) - keys.pressed(Action.LEFT)
        table = tables[(tables.index(self._board.table) + step) % len(tables)]
        tabs = widgets.tabs(stack.row(widgets.touchable(30)), [*map(str, TABLES.values())])
        for each, tab in zip(tables, tabs, strict=True):
            label = str(TABLES[each])
            name = tr("High scores: {mode}", mode=label)
            table = (
                each
                if widgets.button(label, tab, lit=each == table, small=True, name=name)
                else table
            )
        self._board.table = table
        self._board.draw(stack)
