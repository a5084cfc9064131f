"""The browser's store. web/storage.js is the other side."""

from collections.abc import Awaitable
from typing import Any

import farhelm_page as page
from pyodide.ffi import JsException, to_js

from game.client.host.in_a_page import storage_refusal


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
        raise storage_refusal(error.name) from error
