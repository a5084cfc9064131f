"""Calls the page's scripts under pygbag. web/pygbag.js is the other side."""

import asyncio
import json
import platform
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

from game.match.saves.envelope import LARGEST_FILE
from game.paths import WEB

SHARED_SCRIPTS = ("storage.js", "system.js", "files.js")  # the same that our own page uses


class RejectedError(Exception):
    """Its text is the name of the JavaScript error."""


class Service:
    """`Service("system").languages()` calls that function in the page."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> Callable[..., Any]:
        def call(*given: object) -> Any:
            request = json.dumps([self._name, member, *given], default=_from_bytes)
            answer = _evaluate(f"farhelmCall({json.dumps(request)})")
            return json.loads(answer, object_hook=_to_bytes)

        return call


page, storage, system = Service("page"), Service("storage"), Service("system")


async def open_page() -> None:
    bridge, *shared = ((WEB / name).read_text("utf-8") for name in ("pygbag.js", *SHARED_SCRIPTS))
    _evaluate(f"({bridge})({json.dumps(shared)})")
    await settled(page.open(LARGEST_FILE + 1))


async def settled(ticket: int) -> Any:
    """A function that makes a promise gives a ticket, and this waits for the promise."""
    while not (outcome := page.outcome(ticket)):
        await asyncio.sleep(0)
    if "error" in outcome:
        raise RejectedError(outcome["error"])
    return outcome["value"]


def _evaluate(script: str) -> Any:
    return platform.window.eval(script)  # type: ignore[attr-defined]  # pygbag adds `window`


def _from_bytes(data: bytes) -> dict[str, str]:
    return {"base64": b64encode(data).decode()}


def _to_bytes(record: dict[str, Any]) -> object:
    return b64decode(record["base64"]) if record.keys() == {"base64"} else record
