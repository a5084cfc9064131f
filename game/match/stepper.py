"""Turns the display's uneven frames into the simulation's even steps."""

from game.sim.clock import STEP

LONGEST_FRAME = 0.2  # seconds; after a longer gap the game resumes, and does not race to catch up
ROUNDING = 1e-9  # 144 frames of 1/144 s add up to a hair under a second
JITTER = 0.1  # of a step; no two frames are quite the same length


class Stepper:
    def __init__(self) -> None:
        self._unspent = 0.0

    def steps_due(self, dt: float, speed: int = 1) -> int:
        self._unspent += min(max(dt, 0.0), LONGEST_FRAME) * speed
        steps = max(int(self._unspent / STEP + ROUNDING), 0)
        self._unspent -= steps * STEP
        return steps

    def is_due(self, dt: float, speed: int) -> bool:
        return (self._unspent + dt * speed) / STEP + ROUNDING >= 1

    def borrow_step(self, dt: float) -> bool:
        """Takes a step now, if another frame of this length would bring it."""
        if due := self._unspent + dt >= STEP * (1 - JITTER):
            self._unspent -= STEP
        return due

    @property
    def lag(self) -> float:
        """How many seconds before the newest state this frame should be drawn."""
        return STEP - self._unspent
