"""Resumes the game's loop inside the browser's own animation frame."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import Self


class AnimationFrame(asyncio.Future[float]):
    """An ordinary future would wake its task in a later turn of the event loop. By then the
    browser has painted, so every picture would be shown one frame late."""

    def add_done_callback(
        self, wake: Callable[[Self], object], /, *, context: Context | None = None
    ) -> None:
        self._wake: Callable[[], object] = lambda: (context or Context()).run(wake, self)

    def arrive(self, milliseconds: float) -> None:
        self.set_result(milliseconds / 1000)
        self._wake()
