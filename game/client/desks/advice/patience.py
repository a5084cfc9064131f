"""A chore that the player passes over gives way for a while, so that it hides no other advice."""

from game.client.desks.advice.counsel import Advice
from game.sim.clock import ticks

INSISTS, RESTS = ticks(45), ticks(150)


class Patience:
    def __init__(self) -> None:
        self._shown: Advice | None = None
        self._since = 0
        self._resting_until: dict[Advice, int] = {}

    def note(self, advice: Advice, tick: int) -> None:
        if advice != self._shown:
            self._shown, self._since = advice, tick
        elif tick - self._since >= INSISTS:
            self._resting_until[advice], self._shown = tick + RESTS, None

    def renew(self) -> None:
        """The player has taken an interest."""
        self._shown = None

    def passed_over(self, tick: int) -> set[Advice]:
        self._resting_until = {each: end for each, end in self._resting_until.items() if end > tick}
        return set(self._resting_until)
