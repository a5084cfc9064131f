"""How much the device can afford in a frame. Decoration is judged from the time between them."""

from typing import NamedTuple


class Level(NamedTuple):
    particles: int  # at once
    sparks: float  # the share of each burst
    trails: bool  # and wreckage
    flames: int  # ships that show theirs; half as many leave trails
    stars: float  # the share drawn
    layers: bool  # pictures that fill the window: the nebula, and a side view's distance


LEVELS = (
    Level(particles=1200, sparks=1.0, trails=True, flames=60, stars=1.0, layers=True),
    Level(particles=600, sparks=0.5, trails=True, flames=36, stars=0.7, layers=True),
    Level(particles=300, sparks=0.25, trails=False, flames=20, stars=0.4, layers=True),
    Level(particles=150, sparks=0.0, trails=False, flames=8, stars=0.25, layers=False),
)
WINDOW = 1.0  # seconds of frames that are judged together
ABSENCE = 0.5  # seconds; a longer gap is a hidden tab or a load, and says nothing of drawing
FASTEST_BEAT, SLOWEST_BEAT = 1 / 60, 1 / 30  # seconds; what a display may be taken to ask for
LATE, PUNCTUAL = 1.3, 1.08  # a window's mean frame, in beats
PLAYABLE = 1 / 24  # seconds; the last level is ugly, so it waits for frames longer than this
MOST_TICKING = 0.02  # seconds of a frame after which it begins no more ticks, at normal speed
LONG_TICK = 0.005  # seconds; one that usually takes longer is shared between two frames
SLOW_WINDOWS, FIRST_PATIENCE, LONGEST_PATIENCE = 2, 5, 80  # windows in a row


class Detail:
    def __init__(self) -> None:
        self.shed = 0  # levels below the best
        self.most_ticking, self.long_tick = MOST_TICKING, LONG_TICK
        self._frames: list[float] = []
        self._slow = self._quick = 0
        self._patience, self._on_trial = FIRST_PATIENCE, False

    @property
    def level(self) -> Level:
        return LEVELS[self.shed]

    def observe(self, dt: float) -> None:
        if not 0 < dt < ABSENCE:
            self._frames.clear()
            return
        self._frames.append(dt)
        if sum(self._frames) >= WINDOW:
            self._judge(sorted(self._frames))
            self._frames.clear()

    def _judge(self, frames: list[float]) -> None:
        # The quickest frames show the display's own beat, so a steady 30 Hz is never late.
        beat = min(max(frames[len(frames) // 5], FASTEST_BEAT), SLOWEST_BEAT)
        mean = sum(frames[:-1]) / (len(frames) - 1)  # one hitch is forgiven
        limit = PLAYABLE if self.shed >= len(LEVELS) - 2 else beat * LATE
        self._slow = self._slow + 1 if mean > limit else 0
        self._quick = self._quick + 1 if mean < beat * PUNCTUAL else 0
        if self._slow >= SLOW_WINDOWS and self.shed < len(LEVELS) - 1:
            if self._on_trial:  # it went up and could not stay, so the next try waits longer
                self._patience = min(2 * self._patience, LONGEST_PATIENCE)
            self.shed, self._slow, self._on_trial = self.shed + 1, 0, False
        elif self._quick >= self._patience and self.shed:
            self.shed, self._quick, self._on_trial = self.shed - 1, 0, True
        elif self._quick >= LONGEST_PATIENCE:
            self._patience, self._on_trial = FIRST_PATIENCE, False
