"""Opens and closes the overlay. Until it first opens, the rest of this package is not imported."""

from typing import TYPE_CHECKING

from game.client.input import Action
from game.client.screens.base import Leave, Screen
from game.client.stage import Stage

if TYPE_CHECKING:
    from game.client.debug.overlay import Overlay


class DebugSwitch:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.overlay: Overlay | None = None  # kept when closed, with its switches
        self.is_open = False

    def frame(self, screen: Screen, dt: float) -> Screen | Leave | None:
        """Runs the screen's frame, under the overlay if that is open."""
        if self._stage.keys.pressed(Action.DEBUG):
            self._flip()
        return self.overlay.frame(screen, dt) if self.overlay and self.is_open else screen.frame(dt)

    def _flip(self) -> None:
        from game.client.debug.overlay import Overlay

        self.overlay = self.overlay or Overlay(self._stage)
        if self.is_open:
            self.overlay.close()
        self.is_open = not self.is_open
