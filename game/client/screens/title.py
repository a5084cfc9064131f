"""The title, over a live battle."""

from dataclasses import replace

from pygame import FRect

from game.client.render.scene import Scene
from game.client.screens.base import Leave
from game.client.screens.saves import Saves
from game.client.screens.setup import Setup
from game.client.stage import Stage
from game.client.ui.theme import ACCENT, BODY, HEADING, INK, LOGO, MUTED, NIGHT
from game.match.match import Match
from game.sim.motion.components import Helm, Position

SHOW_SCALE = 0.04  # twenty ships a side
SHOW_ZOOM = 0.8
ASIDE = 330.0  # u; keeps the fighting clear of the menu
SHADE_WIDTH = 900
LEFT_EDGE = 0.07  # of the width
NEW_GAME, CHOICES = "New game", {"Skirmish": "skirmish", "Fleet battle": "battle"}


class Title:
    name = "title"

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.scene = self._new_show(seed=7)
        stage.archive.refresh()

    def frame(self, dt: float) -> Setup | Saves | Leave | None:
        self._run_show(dt)
        stage, canvas = self._stage, self._stage.canvas
        bounds = canvas.bounds
        for _ in range(2):  # twice, for a darker edge and the same soft end
            canvas.wash("fade", FRect(0, 0, SHADE_WIDTH, bounds.height), NIGHT, 0.8)
        corner = complex(bounds.width * LEFT_EDGE, bounds.centery - 70)
        canvas.text("FARHELM", corner - 5 - 140j, LOGO, INK)
        canvas.text("Every ship is yours to fly.", corner - 72j, HEADING, ACCENT)
        canvas.text("Rule an empire. Take any helm. Win the galaxy.", corner - 38j, BODY, MUTED)
        latest = stage.archive.shelf.latest
        labels = [NEW_GAME, *CHOICES, "Saved games", *["Quit"] * stage.host.can_quit]
        chosen = stage.widgets.menu(
            ["Continue"] * bool(latest) + labels, corner + (48 - 52 * bool(latest)) * 1j, 260
        )
        stage.keys.quit |= chosen == "Quit"
        if latest and chosen == "Continue":
            stage.archive.load(latest)
        if chosen == "Saved games":
            return Saves(stage, self, self.scene, None)
        if chosen == NEW_GAME:
            return Setup(stage, self.scene)
        return (
            Leave(replace(stage.options, scenario=CHOICES[chosen])) if chosen in CHOICES else None
        )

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
