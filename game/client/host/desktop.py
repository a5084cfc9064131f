"""The game in a desktop window."""

import asyncio
import itertools
import os
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import platformdirs
import pygame

from game.client.host.desktop_motion import animations_are_off
from game.client.host.desktop_pad import DesktopPad
from game.client.input.pad_layout import PadState
from game.match.folder_store import FolderStore
from game.match.saves.errors import SaveError
from game.match.saves.files import read_file, write_file
from game.match.store import Store
from game.sim.words import Words, say

FALLBACK_REFRESH_RATE = 60
# Vsync does the pacing. This cap, just above it, only matters where the driver has none.
CAP_OVER_REFRESH_RATE = 1.1


def data_folder() -> Path:
    return Path(os.environ.get("FARHELM_DATA") or platformdirs.user_data_path("farhelm", False))


class DesktopHost:
    wants_vsync = True
    can_quit = True

    def __init__(self, settings: Mapping[str, Any]) -> None:
        if sys.platform == "linux":  # with no display, SDL would play on in a window nobody sees
            drivers = "x11,wayland,kmsdrm" if "WAYLAND_DISPLAY" in os.environ else "x11,kmsdrm"
            os.environ.setdefault("SDL_VIDEODRIVER", drivers)
        self.settings = settings
        self.mods: Sequence[Path] = settings.get("mod", ())
        self.store: Store = FolderStore(data_folder())
        self._pad, self._fullscreen = DesktopPad(), False
        self._calm = animations_are_off()
        self._shortest_frame = 0.0
        self._last_frame = 0.0

    async def next_frame(self) -> float:
        await asyncio.sleep(max(0, self._last_frame + self._shortest_frame - time.perf_counter()))
        self._last_frame = time.perf_counter()
        return self._last_frame

    def announce_ready(self, describe: Callable[[], dict[str, object]]) -> None:
        rate = max(pygame.display.get_desktop_refresh_rates(), default=0) or FALLBACK_REFRESH_RATE
        self._shortest_frame = 1 / (rate * CAP_OVER_REFRESH_RATE)

    def refuse(self, message: str) -> None:
        raise SystemExit(f"farhelm: {message}")

    def before_hiding(self, act: Callable[[], bytes | None]) -> None:
        """A window gets frames until it is closed, and the loop itself sees to that."""

    def offer_file(self, name: str, data: bytes) -> Words:
        wanted = _downloads() / name
        numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in itertools.count(2))
        path = next(each for each in itertools.chain([wanted], numbered) if not each.exists())
        write_file(path, data)
        return say("Written to {path}", path=str(path))

    def ask_for_file(self) -> Words | None:
        return say("Drop the file on this window, or run: farhelm --load FILE")

    def arrived_files(self) -> list[bytes]:
        return [_dropped(Path(event.file)) for event in pygame.event.get(pygame.DROPFILE)]

    def languages(self) -> list[str]:
        return [locale["language"] for locale in pygame.system.get_pref_locales()]

    def prefers_calm(self) -> bool:
        return self._calm

    def has_coarse_pointer(self) -> bool:
        return False

    def touch_was_cancelled(self) -> bool:
        return False

    def key_letters(self) -> dict[int, str]:
        return {}

    def read_pad(self) -> PadState | None:
        return self._pad.read()

    def set_fullscreen(self, window: pygame.Window, on: bool) -> None:
        self._fullscreen = on
        if on:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()

    def is_fullscreen(self) -> bool:
        return self._fullscreen


def _downloads() -> Path:
    folder = platformdirs.user_downloads_path()
    return folder if folder.is_dir() else Path.home()


def _dropped(path: Path) -> bytes:
    """One that cannot be read, such as a folder, comes to the game as an empty one."""
    try:
        return read_file(path)
    except SaveError:
        return b""
