"""Where saves, scores and settings are kept between runs."""

from collections.abc import Awaitable
from typing import Protocol


class StoreError(Exception):
    """Storage is blocked, full or failing. The message is one line, fit to show a player."""


class Store(Protocol):
    """Bytes by key. A key is a relative path, such as `saves/one.farhelm`."""

    async def keys(self, folder: str) -> list[str]: ...

    async def read(self, key: str, most: int) -> bytes | None:
        """No more than the first `most` bytes, or None if nothing has that key."""

    def write(self, key: str, data: bytes) -> Awaitable[None]:
        """Whole or not at all. It begins with the call, since a closing page awaits nothing."""

    async def delete(self, key: str) -> None: ...
