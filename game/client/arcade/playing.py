"""The screens of a side-view run: playing, paused and over."""

from collections.abc import Callable
from random import SystemRandom
from typing import Any

from game.arcade.debris.run import DebrisRun
from game.arcade.expedition.run import Expedition
from game.client.arcade.board import Board
from game.client.arcade.debris import DebrisScene
from game.client.arcade.ending import Verdict, draw_ending
from game.client.arcade.expedition import ExpeditionScene
from game.client.arcade.hud import RunHud
from game.client.arcade.scene import RunScene
from game.client.input import Action
from game.client.screens.base import Leave, Screen
from game.client.screens.settings import SettingsScreen
from game.client.stage import Stage
from game.client.ui.canvas import CENTRE
from game.client.ui.formats import clock_time
from game.client.ui.tape import Tape
from game.client.ui.theme import BANNER, DANGER, MUTED, NIGHT, SMALL
from game.match.options import MAX_SEED, Options
from game.match.stepper import LONGEST_FRAME
from game.sim.clock import STEP
from game.sim.words import numeral, tr

LAST_LOOK, FLASH, FADE_IN = 0.9, 0.45, 0.4  # seconds
RETRY_GUARD = 0.4  # seconds; a jump that came too late must not skip the score
MENU_WIDTH = 280


def open_side_view(stage: Stage, options: Options) -> "Playing":
    seed = SystemRandom().randint(0, MAX_SEED) if options.seed is None else options.seed
    scene: RunScene[Any] = (
        DebrisScene(stage, DebrisRun(seed))
        if options.scenario == "debris"
        else ExpeditionScene(stage, Expedition(seed))
    )
    return Playing(stage, scene, lambda: RunOver(stage, scene, options))


class Playing:
    def __init__(self, stage: Stage, scene: RunScene[Any], ending: Callable[[], Screen]) -> None:
        self._stage, self.scene, self.ending = stage, scene, ending
        self.name = "debris" if isinstance(scene, DebrisScene) else "expedition"
        self._since_over, self._hud = 0.0, RunHud(stage.widgets, scene.run)

    def frame(self, dt: float) -> Screen | None:
        keys, canvas, scene = self._stage.keys, self._stage.canvas, self.scene
        dt = min(dt, LONGEST_FRAME)
        scene.advance(max(dt - self._stage.coasted, 0.0), keys)
        scene.draw()
        canvas.tape, self._stage.coast = Tape(), scene.coast
        if (since_hurt := scene.seconds - scene.hurt_at) < FLASH:
            canvas.wash("vignette", canvas.bounds, DANGER, 1 - since_hurt / FLASH)
        if (since_start := (scene.run.tick - scene.run.began_at) * STEP) < FADE_IN:
            canvas.fill(canvas.bounds, NIGHT, 1 - since_start / FADE_IN)
        self._stage.widgets.spare_turns = 1
        pause = self._hud.draw()
        if scene.run.over:
            self._since_over += dt
            return self.ending() if self._since_over > LAST_LOOK else None
        if pause or keys.pressed(Action.PAUSE) or keys.lost_focus:
            return Paused(self._stage, self)
        return None


class Paused:
    name = "pause"

    def __init__(self, stage: Stage, playing: Playing) -> None:
        self._stage, self._playing, self.scene = stage, playing, playing.scene

    def frame(self, dt: float) -> Screen | None:
        stage, canvas = self._stage, self._stage.canvas
        self.scene.draw()
        canvas.fill(canvas.bounds, NIGHT, 0.72)
        middle = complex(*canvas.bounds.center)
        canvas.text(tr("Paused"), middle - 120j, BANNER, align=CENTRE)
        canvas.text(
            tr("Seed {seed}", seed=self.scene.run.seed), middle + 116j, SMALL, MUTED, CENTRE
        )
        resume, give_up = tr("Resume"), tr("Give up")
        settings = tr("Settings")
        corner = middle - MENU_WIDTH / 2 - 60j
        chosen = stage.widgets.menu([resume, settings, give_up], corner, MENU_WIDTH)
        if chosen == settings:
            return SettingsScreen(stage, self, self.scene.draw)
        if chosen == resume or stage.keys.pressed(Action.PAUSE):
            return self._playing
        return self._playing.ending() if chosen == give_up else None


class RunOver:
    name = "game_over"

    def __init__(self, stage: Stage, scene: RunScene[Any], options: Options) -> None:
        self._stage, self.scene, self._options, self._age = stage, scene, options, 0.0
        self._board = Board(stage, options.scenario or "")
        self._board.enter(scene.run.bag.score, scene.run.seed, scene.run.tick)
        stage.mixer.play("defeat")

    def frame(self, dt: float) -> Leave | None:
        run, place = self.scene.run, self._board.place
        self._age += dt
        self.scene.draw()
        figures = {tr("SCORE"): numeral(run.bag.score)}
        if isinstance(run, Expedition):
            figures[tr("DEPTH")] = str(run.depth)
        figures |= {tr("RELICS"): str(run.bag.relics), tr("TIME"): clock_time(run.tick)}
        words = tr("That is number {place} in the high scores.", place=place) if place else ""
        headline = tr("New record") if place == 1 else tr("Game over")
        again, leave = tr("Play again"), tr("Quit to title")
        verdict = Verdict(place == 1, headline, words, figures)
        chosen = draw_ending(self._stage.widgets, verdict, self._board, [again, leave])
        if chosen == leave:
            return Leave()
        retry = self._age > RETRY_GUARD and self._stage.keys.pressed(Action.FIRE)
        return Leave(self._options) if chosen or retry else None
