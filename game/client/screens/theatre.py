"""Watching a replay, through no one's fog."""

import time

from pygame import FRect

from game.client.audio.cues import Cues
from game.client.input import Action
from game.client.render.scene import Scene
from game.client.screens.base import Leave
from game.client.spectator import Spectator
from game.client.stage import Stage
from game.client.touch.wording import worded
from game.client.ui.canvas import CENTRE, RIGHT
from game.client.ui.formats import clock_time
from game.client.ui.layout import across
from game.client.ui.theme import ACCENT, MARGIN, MUTED, PAD, SMALL, STRONG, WARNING
from game.client.ui.widgets import FINGERTIP
from game.match.saves.errors import SaveError
from game.match.saves.replay import STRAYED, Replay
from game.match.saves.writing import save
from game.sim.galaxy.components import Galaxy
from game.sim.words import Words, say, tr

SPEEDS = {"1x": 1, "2x": 2, "4x": 4, "8x": 8}
WIDEST, ROW = 720, 30
SEEKING_SLICE = 0.05  # seconds of running ahead in one frame
THE_END = say("The replay has ended.")


class Theatre:
    name = "replay"

    def __init__(self, stage: Stage, replay: Replay) -> None:
        self._stage, self._speed, self._seeking = stage, 1, 0
        self._fault: Words | None = None
        self._show(replay)

    def frame(self, dt: float) -> Leave | None:
        replay, stage = self._replay, self._stage
        try:
            self._advance(dt)
        except SaveError as error:
            replay.ended, self._fault = True, error.reason
        self._spectator.frame(dt, stage.widgets.hovering(self._bar))
        self.scene.draw()
        self._spectator.draw_names(stage.canvas, self._bar)
        leaving = self._draw_heading()
        self._draw_bar()
        return Leave() if leaving or stage.keys.pressed(Action.PAUSE) else None

    def _show(self, replay: Replay) -> None:
        self._replay, self._bar = replay, FRect()
        self._fault = None
        self.scene = Scene(replay, self._stage.textures, zoom=0.7, all_seeing=True)
        self.scene.speed = self._speed
        self._spectator = Spectator(self.scene.view, self._stage.keys)
        Cues(self.scene.view, self._stage.mixer)

    def _advance(self, dt: float) -> None:
        replay, deadline = self._replay, time.perf_counter() + SEEKING_SLICE
        while replay.tick < self._seeking and not replay.ended and time.perf_counter() < deadline:
            replay.step()
        if replay.tick >= self._seeking or replay.ended:
            self._seeking = 0
        if not replay.ended:
            self.scene.advance(dt)

    def _draw_heading(self) -> bool:
        """Returns whether the player asked to leave."""
        widgets, canvas, spectator = self._stage.widgets, self._stage.canvas, self._spectator
        systems = self.scene.world.resource(Galaxy).systems
        box = FRect(widgets.margin, widgets.margin, 260, widgets.touchable(ROW))
        earlier, name, later = across(box, 1, 3.5 if canvas.is_handheld else 5, 1)
        widgets.panel(name)
        canvas.write(systems[self.scene.view.system].name, name, STRONG, align=CENTRE)
        if len(systems) > 1:
            back = widgets.button("<", earlier, small=True, name=tr("Previous system"))
            on = widgets.button(">", later, small=True, name=tr("Next system"))
            if back or on:
                spectator.visit((self.scene.view.system + on - back) % len(systems))
        box.right = canvas.bounds.right - widgets.margin
        follow, leave = across(box, 1.5, 1)
        if widgets.button(tr("Follow the helm"), follow, small=True, lit=spectator.following):
            spectator.following = not spectator.following
        return widgets.button(tr("Leave"), leave, small=True)

    def _draw_bar(self) -> None:
        widgets, canvas, replay = self._stage.widgets, self._stage.canvas, self._replay
        verdict = self._fault or (STRAYED if replay.strayed else THE_END if replay.ended else None)
        width = min(WIDEST, canvas.bounds.width - 2 * MARGIN)
        advice = verdict or say("Drag to look around, and turn the wheel to zoom.")
        lines = canvas.wrap(worded(widgets.keys, advice), SMALL, width - 2 * PAD)
        self._bar = FRect(
            0,
            0,
            width,
            2 * PAD + (FINGERTIP - 4 if canvas.is_handheld else 2 * ROW) + 18 * len(lines) + 4,
        )
        self._bar.midbottom = canvas.bounds.centerx, canvas.bounds.bottom - widgets.margin
        stack = widgets.section(self._bar)
        for line in lines:
            canvas.write(line, stack.row(18, 0), SMALL, WARNING if verdict else MUTED, CENTRE)
        if canvas.is_handheld:
            halt, speeds, timeline, take_over = across(stack.row(FINGERTIP), 76, 204, 306, 110)
        else:
            timeline = stack.row(ROW, 4)
            halt, speeds, take_over = across(stack.row(ROW), 1, 2, 1.8)
        self._draw_timeline(timeline)
        label = tr("Pause") if self.scene.speed else tr("Resume")
        if widgets.button(label, halt, small=True) or self._stage.keys.pressed(Action.FIRE):
            self.scene.speed = 0 if self.scene.speed else self._speed
        if speed := widgets.choice(speeds, SPEEDS, self._speed):
            self.scene.speed = self._speed = speed
        if replay.strayed or self._fault:
            if widgets.button(tr("Open as a save"), take_over, small=True, lit=True):
                self._stage.archive.play(replay.data)
        elif widgets.button(tr("Play from here"), take_over, small=True):
            self._stage.archive.play(save(replay))

    def _draw_timeline(self, row: FRect) -> None:
        widgets, canvas, replay = self._stage.widgets, self._stage.canvas, self._replay
        (now, track, end), length = (
            across(row, 1, 5 if canvas.is_handheld else 9, 1),
            max(replay.card.tick, 1),
        )
        canvas.write(clock_time(replay.tick), now, SMALL)
        canvas.write(clock_time(length), end, SMALL, MUTED, RIGHT)
        widgets.bar(track.inflate(0, 6 - track.height), replay.tick / length, ACCENT)
        if self._seeking:
            mark = track.left + track.width * self._seeking / length
            canvas.fill(FRect(mark - 1, track.top + 6, 2, track.height - 12), WARNING)
        if widgets.control(tr("Timeline"), track) and widgets.pointer is not None:
            self._seeking = round(length * (widgets.pointer.real - track.left) / track.width)
            if self._seeking < replay.tick:  # a match runs only forward
                self._show(Replay(replay.data, self._stage.host.mods))
