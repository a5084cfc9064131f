"""Autosaves: each minute, and whenever the player may be about to lose the match."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from game.client.chores import Chores
from game.match.saves.card import LONGEST_TRACEBACK, Occasion, card_for
from game.match.saves.envelope import Envelope, seal
from game.match.saves.shelf import AUTOSAVES_KEPT, Shelf, new_key
from game.match.store import StoreError

if TYPE_CHECKING:
    from game.match.match import Match
    from game.match.saves.writing import Packing

PERIOD = 60.0  # seconds
LONGEST_WAIT = 0.5  # seconds for a frame with no tick in it, which has time to spare
SLICE = 0.0015  # seconds of packing in one frame


class Keeper:
    def __init__(
        self, shelf: Shelf, chores: Chores, on_refusal: Callable[[StoreError, bytes], None]
    ) -> None:
        self._shelf, self._chores, self._on_refusal = shelf, chores, on_refusal
        self.match: Match | None = None
        self._refused: set[str] = set()
        self.last_good: Envelope | None = None
        self._chain: list[str] = []
        self._packing: Packing | None = None
        self._saved: object = None
        self._since, self._tick = 0.0, -1

    def take_on(self, match: "Match | None", autosaves: Sequence[str] = ()) -> None:
        """`autosaves` are the keys that led to it, newest first. They rotate out in their turn."""
        if match is not self.match:
            self.save_now()
            self.match, self.last_good, self._since = match, None, 0.0
            self._chain = list(autosaves)
            self._saved = self._progress() if autosaves else None
            if match:  # a rehearsal, while nothing moves: the first packing reads every annotation
                _start_packing(match)

    def frame(self, dt: float) -> None:
        if not (match := self.match):
            return
        idle, self._tick = match.tick == self._tick, match.tick
        self._since += dt
        if self._packing:
            deadline = time.perf_counter() + SLICE
            while (more := self._packing.advance()) and time.perf_counter() < deadline:
                pass
            if not more:
                self._shelve(self._packing)
        elif self._since >= PERIOD + (0 if idle else LONGEST_WAIT):
            self._begin(match)

    def save_now(self) -> None:
        if self.match:
            self.match.finish_step()  # one may be half done, between two frames
        if self.match and self.match.settled:
            self._begin(self.match)
        if self._packing:
            self._shelve(self._packing)

    def rescue(self) -> bytes | None:
        """Saves now, and gives that save too, for a page that is about to start again."""
        self.save_now()
        return seal(self.last_good) if self.last_good else None

    def crash_report(self, traceback: str) -> bytes | None:
        """Every order up to the crash, with the last state that is known to be whole."""
        if not (match := self.match):
            return None
        card = replace(card_for(match, Occasion.CRASH), traceback=traceback[-LONGEST_TRACEBACK:])
        self.match = None  # first, in case it is saving that crashes
        if match.settled:
            self._packing = _start_packing(match)
        if self._packing:
            self._shelve(self._packing)
        whole = (
            self.last_good or _start_packing(match.from_origin(match.origin, match.rules)).finish()
        )
        return seal(Envelope(card, whole.state, match.journal.packed()))

    def _progress(self) -> object:
        match = self.match
        return match and (match.tick, match.journal.lines, repr(match.notes))

    def _begin(self, match: "Match") -> None:
        self._since = 0.0
        if self._progress() != self._saved:
            occasion = Occasion.FINISHED if match.outcome.over else Occasion.AUTOSAVE
            self._packing, self._saved = _start_packing(match, occasion), self._progress()

    def _shelve(self, packing: "Packing") -> None:
        self._packing, chain = None, self._chain
        follows = tuple(key for key in chain if key not in self._refused)[: AUTOSAVES_KEPT - 1]
        outdated = [key for key in chain if key not in follows]
        self.last_good = packing.finish()._replace(card=replace(packing.card, follows=follows))
        key, data = new_key(packing.card), seal(self.last_good)
        chain.insert(0, key)
        writing = self._shelf.add(key, data, outdated)
        self._chores.start(self._see_through(writing, key, data, chain, outdated))

    async def _see_through(
        self, writing: Awaitable[None], key: str, data: bytes, chain: list[str], outdated: list[str]
    ) -> None:
        try:
            await writing
        except StoreError as error:
            outdated = [each for each in chain if each in self._refused]  # memory keeps only one
            self._refused.add(key)
            self._saved = None
            for each in outdated:
                await self._shelf.remove(each)
            self._on_refusal(error, data)
        chain[:] = [each for each in chain if each not in outdated]


def _start_packing(match: "Match", occasion: Occasion = Occasion.AUTOSAVE) -> "Packing":
    from game.match.saves.writing import Packing  # late, so that the title appears sooner

    return Packing(match, card_for(match, occasion))
