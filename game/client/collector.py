"""Keeps Python's garbage collector from causing a hitch in play."""

import gc


class Collector:
    """Modules, art and a new match are set aside, so that a full collection has little to visit."""

    def __init__(self) -> None:
        self._world = 0

    def note(self, world: object) -> None:
        if id(world) != self._world:
            if self._world:  # a moment that is a pause anyway, and the last match's turn to go
                gc.unfreeze()
                gc.collect()
            gc.freeze()
            self._world = id(world)
