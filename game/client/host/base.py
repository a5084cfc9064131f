"""What the game needs from the platform under it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

import pygame

from game.client.input.pad_layout import PadState
from game.match.store import Store
from game.sim.words import Words


class Host(Protocol):
    settings: Mapping[str, str | None]  # page parameters or flags, as typed
    mods: Sequence[Path]
    store: Store
    wants_vsync: bool
    can_quit: bool

    async def next_frame(self) -> float:
        """Waits until the display wants a frame, and returns the time in seconds."""

    def announce_ready(self, describe: Callable[[], dict[str, object]]) -> None:
        """Called on the first frame that takes input. `describe` reports what is on screen."""

    def refuse(self, message: str) -> None:
        """Tells the player, in one line, why the game cannot start."""

    def before_hiding(self, act: Callable[[], bytes | None]) -> None:
        """Calls `act`, between frames, whenever there may be no more of them. It gives a save."""

    def offer_file(self, name: str, data: bytes) -> Words:
        """Gives the player a file, and says where it went."""

    def ask_for_file(self) -> Words | None:
        """Lets the player choose a save, or tells them how. It comes by `arrived_files`."""

    def arrived_files(self) -> list[bytes]:
        """Those chosen or dropped since the last call, each cut just past the size limit."""

    def languages(self) -> list[str]:
        """Two-letter codes, the player's favourite first."""

    def prefers_calm(self) -> bool:
        """Whether the system asks for reduced motion."""

    def has_coarse_pointer(self) -> bool:
        """Whether fingers are the main way to point, as on a phone."""

    def touch_was_cancelled(self) -> bool:
        """Since the last call. SDL reports that as it does a finger lifted."""

    def key_letters(self) -> dict[int, str]:
        """What is printed on the keys, by scancode, where the platform tells."""

    def read_pad(self) -> PadState | None: ...

    def set_fullscreen(self, window: pygame.Window, on: bool) -> None: ...

    def is_fullscreen(self) -> bool: ...
