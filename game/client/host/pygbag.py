"""The game under pygbag.

pygbag seeds `random` with 1. That is harmless, since each new seed comes from `SystemRandom`.
"""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pygame

from game.client.host.in_a_page import InAPage
from game.client.host.pygbag_page import page, system
from game.client.host.pygbag_store import PygbagStore
from game.match.store import Store
from game.sim.words import Words, say


class PygbagHost(InAPage):
    """`open_page` must have finished."""

    def __init__(self) -> None:
        super().__init__(system, system.letters())
        self.settings: Mapping[str, str | None] = page.parameters()
        self.mods: Sequence[Path] = ()
        self.store: Store = PygbagStore()
        self._before_hiding: list[Callable[[], object]] = []
        self._had_pointer = False

    async def next_frame(self) -> float:
        # pygbag runs no Python once a tab is hidden, so the pointer's leaving is the last warning.
        had_pointer, self._had_pointer = self._had_pointer, pygame.mouse.get_focused()
        if had_pointer and not self._had_pointer:
            for act in self._before_hiding:
                act()
        await asyncio.sleep(0)  # pygbag turns its event loop once in each animation frame
        return time.perf_counter()

    def announce_ready(self, describe: Callable[[], dict[str, object]]) -> None:
        page.ready()

    def refuse(self, message: str) -> None:
        page.refuse(message)

    def before_hiding(self, act: Callable[[], bytes | None]) -> None:
        self._before_hiding.append(act)

    def offer_file(self, name: str, data: bytes) -> Words:
        page.download(name, data)
        return say("Downloading {name}", name=name)

    def ask_for_file(self) -> Words | None:
        page.chooseFile()
        return None

    def arrived_files(self) -> list[bytes]:
        return list(page.arrivedFiles())
