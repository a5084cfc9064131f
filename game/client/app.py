"""The loop: read input, advance, draw, and await the next frame.

The screens that play are imported when first opened, so that the title appears sooner.
"""

import sys
import traceback
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.client.collector import Collector
from game.client.debug.switch import DebugSwitch
from game.client.devices import Devices
from game.client.display import Display
from game.client.host import Host
from game.client.screens.base import Leave, Screen
from game.client.screens.crash import Crash
from game.client.screens.title import Title
from game.client.stage import Stage
from game.client.ui.tape import Tape
from game.content.schema import ContentError
from game.match.options import SIDE_VIEWS, OptionError, parse_options
from game.match.rulebook import rulebook
from game.sim.clock import STEP

if TYPE_CHECKING:
    from game.match.match import Match


class App:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.debug = stage, DebugSwitch(stage)
        self._devices = Devices(stage)
        self._interface: Tape | None = None  # the last frame's, if the screen had it taped
        self.screen = self._open(Leave(stage.options if stage.options.scenario else None))

    def frame(self, dt: float) -> None:
        stage = self.stage
        stage.display.detail.observe(dt)
        if self._coasts(dt):
            stage.coasted += dt
            self._present(dt)
        else:
            self._work_out(dt)

    def _coasts(self, dt: float) -> bool:
        stage = self.stage
        if not (stage.coast and dt and stage.coasted + dt < STEP) or self.debug.is_open:
            return False
        return not stage.keys.has_news() and stage.coast(dt)

    def _present(self, dt: float) -> None:
        if self._interface:
            self._interface.play()
        self.stage.display.renderer.present()
        self.stage.archive.keeper.frame(dt)

    def _work_out(self, fresh: float) -> None:
        stage, archive = self.stage, self.stage.archive
        dt, stage.coast = fresh + stage.coasted, None
        stage.chores.collect()
        self._devices.read(self.screen.name, dt)
        for data in stage.host.arrived_files():
            archive.take_in(data)
        stage.preferences.frame()
        stage.display.measure()
        stage.mixer.advance(dt, allowed=stage.keys.has_gestured)
        stage.mixer.music.follow(self.screen.name)
        stage.widgets.begin_frame(dt)
        stage.toasts.take_clicks()
        stage.display.clear()
        following = self.debug.frame(self.screen, dt)
        stage.toasts.draw(dt)
        self._devices.draw()
        stage.widgets.end_frame()
        self._interface, stage.canvas.tape = stage.canvas.tape, None
        stage.coasted = 0.0
        self._present(fresh)
        if opened := archive.opened:
            archive.opened, following = None, self._screen_for(opened)
        afterwards, stage.afterwards = stage.afterwards, None
        if following:
            self._turn_to(following)
        elif afterwards and not self.debug.is_open:
            afterwards()

    def report(self) -> dict[str, object]:
        """What `window.farhelm.state()` returns."""
        stage = self.stage
        to_css = stage.display.ui_scale / stage.display.density
        widgets = [
            {"label": label, "rect": [edge * to_css for edge in box]}
            for label, box in stage.widgets.controls
        ]
        return {
            "screen": self.screen.name,
            **self.screen.scene.describe(),
            "message": stage.toasts.words and str(stage.toasts.words),
            "pointer": None if (at := stage.keys.pointer) is None else [at.real, at.imag],
            "guide": getattr(self.screen, "guidance", lambda: None)(),
            "tooltip": list(stage.widgets.shown_tooltip) or None,
            "widgets": widgets,
        }

    def survive(self, error: Exception) -> None:
        if isinstance(self.screen, Crash):
            raise error
        details, report = "".join(traceback.format_exception(error)), None
        print(details, file=sys.stderr)
        with suppress(Exception):  # the message matters more than the report
            report = self.stage.archive.keeper.crash_report(details)
        self.stage.display.renderer.target = None
        self._turn_to(Crash(self.stage, details, report))

    def _turn_to(self, following: Screen | Leave) -> None:
        stage = self.stage
        stage.coast, stage.coasted, stage.canvas.tape = None, 0.0, None
        stage.widgets.forget_focus()
        stage.widgets.controls.clear()
        stage.keys.spend_taps()
        stage.mixer.hum("engine", 0.0)
        self.screen = self._open(following)

    def _open(self, following: Screen | Leave) -> Screen:
        if not isinstance(following, Leave):
            return following
        self.stage.archive.keeper.take_on(None)
        if not following.to_play:
            return Title(self.stage)
        if following.to_play.scenario in SIDE_VIEWS:
            from game.client.arcade.playing import open_side_view

            return open_side_view(self.stage, following.to_play)
        from game.client.screens.flight import Flight

        return Flight(self.stage, following.to_play)

    def _screen_for(self, match: "Match") -> Screen:
        from game.client.screens.flight import Flight
        from game.client.screens.theatre import Theatre
        from game.match.saves.replay import Replay

        if isinstance(match, Replay):
            self.stage.archive.keeper.take_on(None)
            return Theatre(self.stage, match)
        return Flight(self.stage, match.origin.as_options(self.stage.options), match)


async def play(host: Host, *, save: bytes | None = None, replay: bytes | None = None) -> None:
    try:
        options = parse_options(host.settings, host.mods)
        rulebook(options.mods)
        display = Display(host.wants_vsync)
    except (OptionError, ContentError) as error:
        host.refuse(str(error))
        return
    except pygame.error as error:
        host.refuse(f"cannot open a window; is there a display? ({error})")
        return
    stage = Stage(display, options, host)
    await stage.preferences.load()
    app = App(stage)
    if save:
        stage.archive.play(save)
    if replay:
        stage.archive.replay(replay)
    await stage.chores.finish()  # so that the first frame already offers Continue
    before = await host.next_frame()
    app.frame(0.0)
    host.announce_ready(app.report)
    host.before_hiding(stage.archive.keeper.rescue)
    collector = Collector()
    try:
        while not stage.keys.quit:
            now = await host.next_frame()
            try:
                app.frame(now - before)
            except Exception as error:
                app.survive(error)
            if not (isinstance(app.screen, Title) and app.screen.is_bare):
                collector.note(app.screen.scene.world)
            before = now
    finally:  # on Ctrl+C too
        stage.archive.keeper.save_now()
        await stage.chores.finish()
