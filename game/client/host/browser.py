"""The game under Pyodide. `farhelm_page` is the module that web/boot.js registers."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import farhelm_page as page
from pyodide.ffi import create_proxy, to_js

from game.client.host.animation_frame import AnimationFrame
from game.client.host.in_a_page import InAPage
from game.client.host.page_store import PageStore
from game.match.saves.envelope import LARGEST_FILE
from game.match.store import Store
from game.paths import ROOT
from game.sim.words import Words, say


class BrowserHost(InAPage):
    def __init__(self) -> None:
        super().__init__(page.system, page.system.letters.to_py())
        self.settings: Mapping[str, str | None] = page.parameters().to_py()
        self.mods: Sequence[Path] = sorted((ROOT / "mods").glob("*/*"))  # mods/<place>/<name>
        self.store: Store = PageStore()
        self._arrived: list[bytes] = []
        receive = create_proxy(lambda content: self._arrived.append(content.to_bytes()))
        self._open_chooser = page.receiveFiles(LARGEST_FILE + 1, receive)
        self._frame: AnimationFrame | None = None

    async def next_frame(self) -> float:
        if self._frame is None:  # the page asks for the rest, since each call into it is dear
            page.onFrames(create_proxy(self._arrive))
        self._frame = AnimationFrame()
        return await self._frame

    def _arrive(self, milliseconds: float) -> None:
        if self._frame and not self._frame.done():
            self._frame.arrive(milliseconds)

    def announce_ready(self, describe: Callable[[], dict[str, object]]) -> None:
        page.ready(create_proxy(lambda: json.dumps(self._on_the_page(describe()))))

    def _on_the_page(self, state: dict[str, Any]) -> dict[str, Any]:
        """The canvas keeps clear of a phone's notch, so it may not start at the page's corner."""
        left, top = self._system.canvasCorner()
        ships = filter(None, (state.get("helm"), state.get("target"), *state.get("stations", ())))
        places = [(ship, "on_screen") for ship in ships if "on_screen" in ship]
        for owner, key in places + [(widget, "rect") for widget in state["widgets"]]:
            x, y, *size = owner[key]
            owner[key] = [x + left, y + top, *size]
        return state

    def refuse(self, message: str) -> None:
        page.refuse(message)

    def before_hiding(self, act: Callable[[], bytes | None]) -> None:
        page.beforeHiding(create_proxy(act))

    def offer_file(self, name: str, data: bytes) -> Words:
        page.download(name, to_js(data))
        return say("Downloading {name}", name=name)

    def ask_for_file(self) -> Words | None:
        self._open_chooser()
        return None

    def arrived_files(self) -> list[bytes]:
        arrived, self._arrived = self._arrived, []
        return arrived
