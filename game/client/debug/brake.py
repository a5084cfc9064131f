"""Pause and single step, for any screen."""

from game.client.screens.base import Leave, Screen
from game.sim.clock import STEP


class Brake:
    """Lends the scene another speed for a frame. Real time runs on, so the camera moves."""

    def __init__(self) -> None:
        self.paused = self._stepping = False

    def step(self) -> None:
        self.paused = self._stepping = True

    def run(self, screen: Screen, dt: float) -> Screen | Leave | None:
        stepping, self._stepping = self._stepping, False
        if not self.paused:
            return screen.frame(dt)
        scene, name = screen.scene, screen.name
        speed, lent = scene.speed, int(stepping)
        scene.speed = lent
        following = screen.frame(STEP if stepping else dt)
        if scene.speed == lent:  # otherwise the player has chosen the speed to resume at
            # Taking a helm slows the game, which the screen cannot do to a speed that it never saw.
            scene.speed = speed if screen.name == name else min(speed, 1)
        return following
