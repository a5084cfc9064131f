"""What the player can do with saves. Each way to fail ends in a message, and changes nothing.

What runs a match is imported late, since the title lists saves before there is any.
"""

import re
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.client.chores import Chores
from game.client.host import Host
from game.client.keeping.keeper import Keeper
from game.client.toasts import Toasts
from game.client.ui.formats import clock_time
from game.match.saves.card import Occasion, time_now
from game.match.saves.envelope import SUFFIX, read_card, seal, unseal
from game.match.saves.errors import SaveError
from game.match.saves.shelf import Shelf, Slot, new_key
from game.match.store import StoreError
from game.sim.pilots.components import Seat
from game.sim.words import say

if TYPE_CHECKING:
    from game.match.match import Match

BETWEEN_WARNINGS = 300.0  # seconds; an autosave that keeps failing must not nag each minute


class Archive:
    def __init__(self, host: Host, chores: Chores, toasts: Toasts) -> None:
        self._host, self._chores, self._toasts = host, chores, toasts
        self.shelf = Shelf(host.store)
        self.keeper = Keeper(self.shelf, chores, self._note_failed_autosave)
        self.opened: Match | None = None  # for the loop to take up
        self._warned_at = -BETWEEN_WARNINGS

    def refresh(self) -> None:
        self._attempt(self._refresh())

    def save_as(self, match: "Match", name: str, replacing: list[Slot]) -> None:
        self._attempt(self._keep(packed(match, name), replacing))

    def take_in(self, data: bytes) -> None:
        from game.match.saves.reading import vet

        with self._explained():
            vet(data, self._host.mods)
            self._attempt(self._keep(_adopted(data), []))

    def load(self, slot: Slot) -> None:
        self._attempt(self._load(slot))

    def watch(self, slot: Slot) -> None:
        self._attempt(self._watch(slot))

    def export(self, slot: Slot) -> None:
        self._attempt(self._export(slot))

    def delete(self, slot: Slot) -> None:
        self._attempt(self.shelf.remove(slot.key))

    def play(self, data: bytes, key: str = "") -> None:
        from game.match.saves.reading import load
        from game.match.seating import TakeSeat

        with self._explained():
            match, sealed = load(data, self._host.mods), unseal(data)
            self.keeper.take_on(match, self.shelf.lineage(key))
            self.keeper.last_good = sealed
            if match.world.resource(Seat).faction is None:
                match.give(TakeSeat())
            self.opened = match

    def replay(self, data: bytes) -> None:
        from game.match.saves.replay import Replay

        with self._explained():
            self.opened = Replay(data, self._host.mods)

    def look_back(self, match: "Match") -> None:
        self.replay(packed(match))

    def offer(self, data: bytes) -> None:
        with self._explained():
            self._toasts.tell(self._host.offer_file(_file_name(data), data))

    async def _refresh(self) -> None:
        await self.shelf.refresh()
        await self.shelf.tidy(time_now())

    async def _keep(self, data: bytes, replacing: list[Slot]) -> None:
        try:
            await self.shelf.add(new_key(read_card(data)), data, [slot.key for slot in replacing])
        except StoreError as error:
            self._warn_unstored(error, data)
        else:
            self._toasts.tell(say("Saved"))

    async def _load(self, slot: Slot) -> None:
        self.play(await self.shelf.read(slot.key), slot.key)

    async def _watch(self, slot: Slot) -> None:
        self.replay(await self.shelf.read(slot.key))

    async def _export(self, slot: Slot) -> None:
        self.offer(await self.shelf.read(slot.key))

    def _note_failed_autosave(self, error: StoreError, data: bytes) -> None:
        if time.monotonic() >= self._warned_at + BETWEEN_WARNINGS:
            self._warned_at = time.monotonic()
            self._warn_unstored(error, data)

    def _warn_unstored(self, error: StoreError, data: bytes) -> None:
        words = say("Could not save: {reason}. Export the match to keep it.", reason=error.reason)
        self._toasts.warn(words, (say("Export"), partial(self.offer, data)))

    def _attempt(self, work: Awaitable[None]) -> None:
        async def attempt() -> None:
            with self._explained():
                await work

        self._chores.start(attempt())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            self._toasts.warn(error.reason)
        except StoreError as error:
            words = say(
                "Saves cannot be kept: {reason}. Export any match that you want to keep.",
                reason=error.reason,
            )
            self._toasts.warn(words)


def packed(match: "Match", name: str = "") -> bytes:
    from game.match.saves.writing import save

    return save(match, name)


def _adopted(data: bytes) -> bytes:
    """An import goes to the top of the list, and stays until it is deleted."""
    sealed = unseal(data)
    occasion = Occasion.CRASH if sealed.card.occasion == Occasion.CRASH else Occasion.NAMED
    card = replace(sealed.card, occasion=occasion, saved_at=time_now(), follows=())
    return seal(sealed._replace(card=card))


def _file_name(data: bytes) -> str:
    try:
        card = read_card(data)
    except SaveError:
        return f"farhelm-damaged{SUFFIX}"
    name = "crash" if card.occasion == Occasion.CRASH else card.name or card.origin.scenario
    return re.sub(r"\W+", "-", f"farhelm {name[:40]} {clock_time(card.tick)}") + SUFFIX
