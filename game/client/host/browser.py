"""The game under Pyodide. `farhelm_page` is the module that web/boot.js registers."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import farhelm_page as page
from pyodide.ffi import create_proxy

from game.client.host.page_store import PageStore
from game.match.store import Store
from game.paths import ROOT


class BrowserHost:
    wants_vsync = False  # requestAnimationFrame already paces the loop
    can_quit = False

    def __init__(self) -> None:
        self.settings: Mapping[str, str | None] = page.parameters().to_py()
        self.mods: Sequence[Path] = sorted((ROOT / "mods").glob("*/*"))  # mods/<place>/<name>
        self.store: Store = PageStore()

    async def next_frame(self) -> float:
        return float(await page.nextFrame()) / 1000

    def announce_ready(self, describe: Callable[[], dict[str, object]]) -> None:
        page.ready(create_proxy(lambda: json.dumps(describe())))

    def refuse(self, message: str) -> None:
        page.refuse(message)
