"""Work that waits on storage, and so goes on between frames."""

import asyncio
from collections.abc import Awaitable


class Chores:
    def __init__(self) -> None:
        self._running: list[asyncio.Future[object]] = []

    def __bool__(self) -> bool:
        return bool(self._running)

    def start(self, work: Awaitable[object]) -> None:
        self._running.append(asyncio.ensure_future(work))

    def collect(self) -> None:
        """Once a frame. What a chore raised is raised here, where the loop will see it."""
        for chore in [chore for chore in self._running if chore.done()]:
            self._running.remove(chore)
            chore.result()

    async def finish(self) -> None:
        while self._running:
            await asyncio.wait(self._running)
            self.collect()
