"""A match played again from its first tick, by the orders in its save."""

from collections.abc import Sequence
from pathlib import Path

from game.match.journal import Checkpoint, Entry, Nudge, checkpoint, entries, held_controls
from game.match.match import Match
from game.match.saves.card import Occasion
from game.match.saves.envelope import LARGEST_JOURNAL, unpack, unseal
from game.match.saves.errors import as_damage
from game.match.saves.reading import rules_for, unfold
from game.sim.digest import state_hash
from game.sim.pilots.orders import Steer
from game.sim.words import say

STRAYED = say(
    "This was recorded under other rules, and no longer replays. It still opens as a save."
)
SILENCE = 300  # ticks; a journal has a checkpoint in every 150


class Replay(Match):
    """Stops at the end, or as soon as it is seen to differ from what was recorded."""

    def __init__(self, data: bytes, mods: Sequence[Path] = ()) -> None:
        self.data, sealed = data, unseal(data)
        self.card, rules = sealed.card, rules_for(sealed.card, mods)
        self._final_hash = state_hash(unfold(sealed, rules).world)
        self._entries = entries(unpack(sealed.journal, LARGEST_JOURNAL))
        with as_damage():
            super().__init__(**self.card.origin._asdict(), rules=rules)
            self._next = next(self._entries, None)
        self.ended = self.strayed = False
        self._heard_at = 0
        self._catch_up()

    def step(self) -> None:
        if not self.ended:
            super().step()
            self._catch_up()

    def step_into_the_crash(self) -> None:
        """Takes the tick that a crashed match never finished, to raise its exception again."""
        if self.card.occasion == Occasion.CRASH and not self.strayed:
            super().step()

    def _catch_up(self) -> None:
        while self._next and self._next[0] == self.tick and not self.strayed:
            self.strayed, self._heard_at = not self._repeat(self._next[1]), self.tick
            with as_damage():
                self._next = next(self._entries, None)
        self.strayed |= self.tick > self._heard_at + SILENCE
        self.ended = self.strayed or self.tick >= self.card.tick
        if self.ended and self.card.occasion != Occasion.CRASH:
            self.strayed |= state_hash(self.world) != self._final_hash

    def _repeat(self, entry: Entry) -> bool:
        """Whether it went as it did the first time."""
        if isinstance(entry, Checkpoint):
            return entry == checkpoint(self.world)
        if not isinstance(entry, Nudge):
            return not self.give(entry)
        held = held_controls(self.world)
        return held is not None and not self.give(Steer(held._replace(**entry.changes)))
