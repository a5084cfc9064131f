"""The browser's store. web/storage.js is the other side."""

from collections.abc import Awaitable
from typing import Any

import farhelm_page as page
from pyodide.ffi import JsException, to_js

from game.match.store import StoreError
from game.sim.words import say

BLOCKED, FULL = say("this browser blocks storage"), say("this browser's storage is full")


class PageStore:
    async def keys(self, folder: str) -> list[str]:
        return sorted(await _explained(page.storage.keys_in(folder)))

    async def read(self, key: str, most: int) -> bytes | None:
        found = await _explained(page.storage.read(key, most))
        return None if found is None else bytes(found.to_bytes())

    def write(self, key: str, data: bytes) -> Awaitable[None]:
        return _explained(page.storage.write(key, to_js(data)))

    async def delete(self, key: str) -> None:
        await _explained(page.storage.remove(key))


async def _explained(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        raise StoreError(FULL if error.name == "QuotaExceededError" else BLOCKED) from error
