"""The browser's store under pygbag, whose own file system does not outlast the tab."""

from collections.abc import Awaitable
from typing import Any

from game.client.host.in_a_page import storage_refusal
from game.client.host.pygbag_page import RejectedError, settled, storage


class PygbagStore:
    async def keys(self, folder: str) -> list[str]:
        return sorted(await _explained(storage.keys_in(folder)))

    async def read(self, key: str, most: int) -> bytes | None:
        found: bytes | None = await _explained(storage.read(key, most))
        return found

    def write(self, key: str, data: bytes) -> Awaitable[None]:
        return _explained(storage.write(key, data))

    async def delete(self, key: str) -> None:
        await _explained(storage.remove(key))


async def _explained(ticket: int) -> Any:
    try:
        return await settled(ticket)
    except RejectedError as error:
        raise storage_refusal(str(error)) from error
