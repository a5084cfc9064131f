"""The real client in a hidden window, worked through pygame's own event queue."""

import asyncio
import math
import tempfile
from pathlib import Path

import pygame

from game.client.app import App
from game.client.display import Display
from game.client.host.desktop import DesktopHost
from game.client.stage import Stage
from game.match.folder_store import FolderStore
from game.match.options import Options
from game.sim.pilots.rules import helm_of


class Player:
    coarse_pointer = False

    def __init__(self, size=(640, 360), store=None, **options):
        """Players that are given one `store` are the same person, on different days."""
        self.loop = asyncio.new_event_loop()
        self._folder = tempfile.TemporaryDirectory()
        self.store = store or FolderStore(Path(self._folder.name))
        self.display = Display(vsync=False)
        self.display.window.size = size
        # So that a slow machine plays the same game.
        self.display.detail.most_ticking = self.display.detail.long_tick = math.inf
        pygame.event.clear()
        host = DesktopHost({"mod": options.get("mods", ())})
        host.store, host.has_coarse_pointer = self.store, lambda: self.coarse_pointer
        self.stage = Stage(self.display, Options(**{"seed": 1, **options}), host)
        self.loop.run_until_complete(self.stage.preferences.load())
        self.app = self.within_a_frame(lambda: App(self.stage))
        self.wait(0)

    @property
    def world(self):
        return self.app.screen.scene.world

    @property
    def ship(self):
        return helm_of(self.world)

    def state(self):
        return self.app.report()

    def wait(self, seconds, rate=30):
        for _ in range(max(1, round(seconds * rate))):
            self.within_a_frame(lambda: self.app.frame(1 / rate if seconds else 0))

    def within_a_frame(self, act):
        """Runs `act` in the event loop, and then the chores that it started."""

        async def acting():
            result = act()
            await self.stage.chores.finish()
            return result

        return self.loop.run_until_complete(acting())

    def close(self):
        self.display.window.hide()
        self.loop.close()
        self._folder.cleanup()

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))

    def down(self, scancode, key=0, mod=0):
        self.post(pygame.KEYDOWN, scancode=scancode, key=key, mod=mod)

    def up(self, scancode):
        self.post(pygame.KEYUP, scancode=scancode, key=0, mod=0)

    def tap(self, scancode):
        self.down(scancode)
        self.up(scancode)
        self.wait(0.1)

    def point(self, at):
        self.post(pygame.MOUSEMOTION, pos=tuple(at))

    def click_at(self, at, button=1):
        self.point(at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=tuple(at), button=button)
        self.wait(0.1)

    def click(self, label):
        (rect,) = [each["rect"] for each in self.state()["widgets"] if each["label"] == label]
        self.click_at(pygame.FRect(rect).center)

    def labels(self):
        return [each["label"] for each in self.state()["widgets"]]

    def hover(self, label):
        (rect,) = [each["rect"] for each in self.state()["widgets"] if each["label"] == label]
        self.point(pygame.FRect(rect).center)
        self.wait(0)

    def type(self, text):
        for letter in text:
            scancode = getattr(
                pygame,
                f"KSCAN_{letter.upper()}",
                pygame.KSCAN_SPACE if letter == " " else pygame.KSCAN_2,
            )
            self.down(scancode)
            self.post(pygame.TEXTINPUT, text=letter)
            self.up(scancode)
            self.wait(0)

    def skip(self, seconds, until=lambda: False):
        """Runs the match without drawing it. Returns whether `until` came true."""
        match = self.app.screen.scene.match
        for tick in range(round(seconds * 30)):
            match.step()
            if tick % 15 == 0 and until():
                break
        self.wait(0.7, rate=40)
        return until()

    def texts(self):
        """Every line of text in the next frame, with its box in interface units."""
        canvas, lines = self.stage.canvas, []
        draw = canvas.text

        def noting(text, at, style=None, colour=(0, 0, 0), align=0.0, opacity=1.0, **more):
            style = style or draw.__defaults__[0]
            width = draw(text, at, style, colour, align, opacity, **more)
            box = pygame.FRect(at.real - width * align, at.imag - style.size / 2, width, style.size)
            window = canvas.window or box
            if text and window.top <= box.top and box.bottom <= window.bottom:  # not scrolled away
                lines.append((text, box))
            return width

        canvas.text = noting
        self.wait(0)
        del canvas.text
        return lines

    def reads(self, words):
        return words in " ".join(text for text, _ in self.texts())
