"""How an order is turned down.

An order's handler only checks, and returns the deed. So a refusal never changes anything, and the
interface can ask why a button would not work without pressing it.
"""

from collections.abc import Callable

from game.sim.words import Words

Deed = Callable[[], object]


class RefusedError(Exception):
    def __init__(self, reason: Words) -> None:
        self.reason = reason
