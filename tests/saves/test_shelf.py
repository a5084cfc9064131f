"""Autosaves, in a store that may be shared, full, or left by a process that was killed."""

import asyncio
import subprocess
import sys
import time

import pytest

from game.client.chores import Chores
from game.client.keeping.keeper import PERIOD, Keeper
from game.match.folder_store import FolderStore
from game.match.match import Match
from game.match.saves.card import Occasion
from game.match.saves.reading import load
from game.match.saves.shelf import BYGONES_KEPT, DAY, Shelf
from game.match.store import StoreError
from game.sim.digest import state_hash
from tests.match.pilot import play


class FullStore(FolderStore):
    full = False

    def _write(self, key, data):
        if self.full:
            raise StoreError("the disk is full")
        super()._write(key, data)


class Tab:
    def __init__(self, store):
        self.shelf, self.chores, self.refusals = Shelf(store), Chores(), []
        self.keeper = Keeper(
            self.shelf, self.chores, lambda *refusal: self.refusals.append(refusal)
        )

    async def resume(self):
        await self.shelf.refresh()
        slot = self.shelf.latest
        self.keeper.take_on(load(await self.shelf.read(slot.key)), self.shelf.lineage(slot.key))
        return self

    async def play(self, ticks):
        await asyncio.sleep(0.002)  # saves are ordered by the millisecond
        play(self.keeper.match, ticks)
        self.keeper.save_now()
        await self.chores.finish()


async def ticks_in(store):
    await (shelf := Shelf(store)).refresh()
    return [load(await shelf.read(slot.key)).tick for slot in shelf.slots]


@pytest.fixture
def store(tmp_path):
    return FullStore(tmp_path)


@pytest.fixture
def tab(store):
    tab = Tab(store)
    tab.keeper.take_on(Match("skirmish", 1, 0.6))
    return tab


def test_an_autosave_comes_each_minute_and_three_are_kept(store, tab):
    async def five_minutes():
        for _ in range(5):
            play(tab.keeper.match, 10)
            for dt in (0.0, PERIOD - 1):
                tab.keeper.frame(dt)
            assert not tab.chores
            tab.keeper.frame(1.0)
            while not tab.chores:
                tab.keeper.frame(0.0)
            await tab.chores.finish()
        return await ticks_in(store)

    assert asyncio.run(five_minutes()) == [50, 40, 30]


def test_a_match_that_has_not_moved_is_not_saved_again(store, tab):
    async def idle():
        for ticks in (10, 0, 0, 0):
            await tab.play(ticks)
        await (await Tab(store).resume()).play(0)
        return await ticks_in(store)

    assert asyncio.run(idle()) == [10]


def test_two_tabs_on_one_match_each_keep_their_own(store, tab):
    async def both():
        await tab.play(10)
        other = await Tab(store).resume()
        for _ in range(4):
            await tab.play(1)
            await other.play(100)
        return await ticks_in(store)

    assert asyncio.run(both()) == [410, 14, 310, 13, 210, 12]


def test_a_full_store_keeps_the_older_saves_and_memory_keeps_the_newest(store, tab):
    async def filling():
        for store.full in (False, False, False, True, True, True, True):
            await tab.play(10)
        assert await ticks_in(store) == [30, 20, 10]
        assert [load(data).tick for data in tab.shelf.unstored.values()] == [70]
        assert tab.shelf.latest.card.tick == 70
        assert state_hash(load(tab.refusals[-1][1]).world) == state_hash(tab.keeper.match.world)
        store.full = False
        await tab.play(0)
        assert await ticks_in(store) == [70, 30, 20] and not tab.shelf.unstored

    asyncio.run(filling())


def test_tidying_spares_every_empire_and_the_latest_fights(store, tab):
    async def many_matches():
        for seed in range(BYGONES_KEPT + 3):
            tab.keeper.take_on(Match("battle", seed, 0.02) if seed else Match("conquest", 0, 0.6))
            await tab.play(1)
            await tab.play(1)
        await tab.shelf.tidy(time.time_ns() // 1_000_000 + 2 * DAY)
        await (later := Shelf(store)).refresh()
        return [(slot.card.origin.seed, slot.card.tick) for slot in later.slots]

    assert asyncio.run(many_matches()) == [(seed, 2) for seed in (*range(12, 2, -1), 0)]


def test_a_finished_match_is_kept_to_watch_but_not_offered_to_continue(tab):
    async def finishing():
        await tab.play(10)
        tab.keeper.match.step()
        tab.keeper.match.outcome.over = True
        await tab.play(0)

    asyncio.run(finishing())
    assert tab.shelf.slots[0].card.occasion == Occasion.FINISHED and tab.shelf.latest is None


DIES_WHILE_WRITING = """
import os, sys
from game.cli import main
os.fsync = lambda file: (os.ftruncate(file, 999), os._exit(9))
main(["simulate", "--scenario", "skirmish", "--minutes", "0.01", "--save", sys.argv[1]])
"""


def test_a_process_killed_while_saving_leaves_the_last_good_save(store, tab):
    asyncio.run(tab.play(10))
    (path,) = store.folder.glob("saves/*")
    assert subprocess.run([sys.executable, "-c", DIES_WHILE_WRITING, path]).returncode == 9
    assert len(list(path.parent.iterdir())) == 2
    assert asyncio.run(ticks_in(store)) == [10]
