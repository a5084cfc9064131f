"""What the game needs from the platform under it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol

from game.match.store import Store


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
