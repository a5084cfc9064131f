"""The loop: read input, advance, draw, and await the next frame."""

import pygame

from game.client.display import Display
from game.client.host import Host
from game.client.screens.base import Leave, Screen
from game.client.screens.flight import Flight
from game.client.screens.title import Title
from game.client.stage import Stage
from game.client.ui.theme import NIGHT
from game.content.schema import ContentError
from game.match.options import OptionError, parse_options
from game.match.rulebook import rulebook


class App:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        options = stage.options
        self.screen: Screen = Flight(stage, options) if options.scenario else Title(stage)

    def frame(self, dt: float) -> None:
        stage = self.stage
        stage.chores.collect()
        stage.keys.read()
        stage.display.measure()
        stage.mixer.advance(dt, allowed=stage.keys.has_gestured)
        stage.mixer.hum("ambience", 1.0)
        stage.widgets.begin_frame(dt)
        stage.display.renderer.draw_color = NIGHT
        stage.display.renderer.clear()
        following = self.screen.frame(dt)
        stage.widgets.end_frame()
        stage.display.renderer.present()
        if following:
            stage.widgets.forget_focus()
            stage.widgets.controls.clear()
            stage.keys.spend_taps()
            stage.mixer.hum("engine", 0.0)
            self.screen = self._open(following)

    def report(self) -> dict[str, object]:
        """What `window.farhelm.state()` returns."""
        to_css = self.stage.display.ui_scale / self.stage.display.density
        widgets = [
            {"label": label, "rect": [edge * to_css for edge in box]}
            for label, box in self.stage.widgets.controls
        ]
        return {"screen": self.screen.name, **self.screen.scene.describe(), "widgets": widgets}

    def _open(self, following: Screen | Leave) -> Screen:
        if not isinstance(following, Leave):
            return following
        return Flight(self.stage, following.to_play) if following.to_play else Title(self.stage)


async def play(host: Host) -> None:
    try:
        options = parse_options(host.settings, host.mods)
        rulebook(options.mods)
        display = Display(host.wants_vsync)
    except (OptionError, ContentError) as error:
        host.refuse(str(error))
        return
    except pygame.error as error:
        host.refuse(f"cannot open a window: {error}")
        return
    app = App(Stage(display, options, host.store, host.can_quit))
    before = await host.next_frame()
    app.frame(0.0)
    host.announce_ready(app.report)
    while not app.stage.keys.quit:
        now = await host.next_frame()
        app.frame(now - before)
        before = now
    await app.stage.chores.finish()
