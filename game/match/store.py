"""Where saves, scores and settings are kept between runs."""

from collections.abc import Awaitable
from typing import Protocol

from game.sim.words import Words


class StoreError(Exception):
    """Storage is blocked, full or failing. The reason fits into a sentence for the player."""

    def __init__(self, reason: Words | str) -> None:
        super().__init__(reason)
        self.reason = reason


class Store(Protocol):
    """Bytes by key. A key is a relative path, such as `saves/one.farhelm`."""

    async def keys(self, folder: str) -> list[str]: ...

    async def read(self, key: str, most: int) -> bytes | None:
        """No more than the first `most` bytes, or None if nothing has that key."""

    def write(self, key: str, data: bytes) -> Awaitable[None]:
        """Whole or not at all. It begins with the call, since a closing page awaits nothing."""

    async def delete(self, key: str) -> None: ...
