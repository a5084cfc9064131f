"""The saves in a store.

No key is ever written twice: each save gets a new one, and what it replaces is deleted only once
it is safely down. So a failed write keeps the older save, and two tabs cannot overwrite each other.
"""

import secrets
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from typing import NamedTuple

from game.match.origin import FIGHTS
from game.match.saves.card import Card, Occasion
from game.match.saves.envelope import LARGEST_FILE, LONGEST_HEAD, SUFFIX, read_card
from game.match.saves.errors import SaveError
from game.match.store import Store, StoreError
from game.sim.words import Words, say

FOLDER = "saves"
AUTOSAVES_KEPT, BYGONES_KEPT = 3, 10
ROTATING = (Occasion.AUTOSAVE, Occasion.FINISHED)
DAY = 24 * 3600 * 1000  # ms


class Slot(NamedTuple):
    key: str
    card: Card | None
    trouble: Words | None = None  # why it has no card


def new_key(card: Card) -> str:
    return f"{FOLDER}/{card.saved_at}-{secrets.token_hex(4)}{SUFFIX}"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._slots: dict[str, Slot] = {}
        self.unstored: dict[str, bytes] = {}  # refused by the store, so gone when the game closes

    @property
    def slots(self) -> list[Slot]:
        """Newest first."""
        return sorted(
            self._slots.values(), key=lambda slot: -(slot.card.saved_at if slot.card else 0)
        )

    @property
    def latest(self) -> Slot | None:
        """What Continue opens."""
        superseded = self._superseded()
        for key, card in self._cards():
            if card.occasion in (Occasion.NAMED, Occasion.AUTOSAVE) and key not in superseded:
                return self._slots[key]
        return None

    def autosaves_among(self, keys: Iterable[str]) -> list[str]:
        """A file may name anything as its forerunner, and only an autosave may rotate out."""
        cards = {key: card for key, card in self._cards() if card.occasion in ROTATING}
        return [key for key in keys if key in cards]

    def lineage(self, key: str) -> list[str]:
        """An autosave and all that led to it, with any that a closing tab had no time to delete."""
        cards, found = dict(self._cards()), self.autosaves_among([key])
        for each in found:
            found += [old for old in self.autosaves_among(cards[each].follows) if old not in found]
        return found

    async def refresh(self) -> None:
        """Another tab may have added or removed some."""
        before, keys = set(self._slots), await self._store.keys(FOLDER)
        for gone in before.difference(keys, self.unstored):
            self._slots.pop(gone, None)
        for key in keys:
            if (
                key not in before
                and (start := await self._store.read(key, LONGEST_HEAD)) is not None
            ):
                self._slots[key] = _slot(key, start)

    async def read(self, key: str) -> bytes:
        data = self.unstored.get(key) or await self._store.read(key, LARGEST_FILE + 1)
        if data is None:
            raise SaveError(say("This save has been deleted from another tab or window"))
        return data

    def add(self, key: str, data: bytes, replacing: Iterable[str] = ()) -> Awaitable[None]:
        """The write begins with the call. If it raises StoreError, the save is kept in memory."""
        self._slots[key], self.unstored[key] = _slot(key, data), data
        return self._after(self._store.write(key, data), key, list(replacing))

    async def remove(self, key: str) -> None:
        if key in self._slots and self.unstored.pop(key, None) is None:
            await self._store.delete(key)
        self._slots.pop(key, None)

    async def tidy(self, now: int) -> None:
        """Never removes a named save, or the last autosave of an empire that is still in play."""
        superseded, bygones = self._superseded(), 0
        for key, card in self._cards():
            if key in superseded:
                spent = card.occasion == Occasion.AUTOSAVE and now - card.saved_at > DAY
            else:
                a_fight = card.occasion == Occasion.AUTOSAVE and card.origin.scenario in FIGHTS
                bygones += (bygone := a_fight or card.occasion == Occasion.FINISHED)
                spent = bygone and bygones > BYGONES_KEPT
            for each in reversed(self.lineage(key)) if spent else ():
                await self.remove(each)

    async def _after(self, writing: Awaitable[None], key: str, replacing: list[str]) -> None:
        await writing
        self.unstored.pop(key, None)
        for older in replacing:
            with suppress(StoreError):  # one save too many harms nobody
                await self.remove(older)

    def _cards(self) -> list[tuple[str, Card]]:
        return [(slot.key, slot.card) for slot in self.slots if slot.card]

    def _superseded(self) -> set[str]:
        return set(self.autosaves_among([key for _, card in self._cards() for key in card.follows]))


def _slot(key: str, start: bytes) -> Slot:
    try:
        return Slot(key, read_card(start))
    except SaveError as error:
        return Slot(key, None, error.reason)
