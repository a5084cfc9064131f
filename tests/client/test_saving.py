"""Saves, replays and crashes, as the player meets them."""

import asyncio
import gc
import itertools

import pygame
import pytest

from game.client.app import play
from game.client.host.desktop import DesktopHost
from game.client.screens.flight import Flight
from game.match.folder_store import FolderStore
from game.match.match import Match
from game.match.saves.card import Occasion
from game.match.saves.envelope import read_card
from game.match.saves.reading import load
from game.match.saves.shelf import AUTOSAVES_KEPT
from game.match.saves.writing import save
from game.sim.digest import state_hash
from game.sim.motion import engines
from tests.saves.forgery import with_card


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    return tmp_path


@pytest.fixture
def pilot(start):
    pilot = start(scenario="skirmish", size=(1000, 550))
    pilot.down(pygame.KSCAN_W)
    pilot.down(pygame.KSCAN_SPACE)
    pilot.wait(0.5)
    pilot.skip(6)
    pilot.up(pygame.KSCAN_W)
    pilot.up(pygame.KSCAN_SPACE)
    pilot.tap(pygame.KSCAN_ESCAPE)
    return pilot


def press(player, *labels):
    """Each with no tick after it."""
    for label in labels:
        player.hover(label)
        at = player.stage.keys.pointer
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.post(kind, pos=(at.real, at.imag), button=1)
        for _ in range(3):
            player.wait(0)


def name_it(player, name):
    press(player, "Name")
    player.type(name)


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.wait(0)


def test_quitting_saves_and_another_day_continues(start, pilot):
    tick = pilot.state()["tick"]
    assert "Continue" not in start().labels()
    press(pilot, "Quit to title")
    later = start(store=pilot.store)
    later.wait(0)
    press(later, "Continue")
    assert (later.state()["screen"], later.state()["tick"]) == ("flight", tick)


def test_where_new_warships_go_is_saved_with_the_match(start):
    ruler = start(scenario="conquest", size=(1280, 720))
    for label in ("Stations", "Shipyard", "New warships join your largest fleet"):
        ruler.click(label)
    ruler.within_a_frame(ruler.stage.archive.keeper.save_now)
    later = start(store=ruler.store, size=(1280, 720))
    later.wait(0)
    press(later, "Continue")
    for label in ("Stations", "Shipyard"):
        later.click(label)
    assert "New warships guard their yard" in later.labels()


def test_a_named_slot_is_replaced_only_on_a_second_click(pilot):
    press(pilot, "Save or load")
    name_it(pilot, "a {b}")
    press(pilot, "Save")
    (first,) = pilot.stage.archive.shelf.slots
    name_it(pilot, "A {B}")
    press(pilot, "Replace")
    assert pilot.stage.archive.shelf.slots == [first] and "a {b}" in pilot.labels()
    press(pilot, "Really replace?")
    assert [read_card(each.read_bytes()).name for each in pilot.store.folder.glob("saves/*")] == [
        "A {B}"
    ]
    before = state_hash(pilot.world)
    press(pilot, "Load")
    assert pilot.state()["screen"] == "flight" and state_hash(pilot.world) == before


def test_export_overwrites_nothing_and_a_dropped_file_is_imported(start, pilot, downloads):
    press(pilot, "Save or load")
    name_it(pilot, "../up")
    press(pilot, "Export this match", "Export this match")
    files = sorted(downloads.glob("farhelm-up-0-*.farhelm"))
    assert len(files) == 2 and "Written to" in pilot.state()["message"]
    other = start()
    drop(other, files[0])
    assert other.state()["message"] == "Saved"
    press(other, "Saved games", "Load")
    assert state_hash(other.world) == state_hash(pilot.world)


def test_a_bad_file_harms_neither_the_match_nor_a_save(pilot, downloads):
    press(pilot, "Save or load", "Save")
    (good,), before = pilot.store.folder.glob("saves/*"), state_hash(pilot.world)
    (cut := downloads / "cut").write_bytes(good.read_bytes()[:-9])
    drop(pilot, cut)
    assert pilot.reads("cut short") and list(good.parent.iterdir()) == [good]
    good.write_bytes(cut.read_bytes())
    press(pilot, "Load")
    assert pilot.state()["screen"] == "saves" and state_hash(pilot.world) == before


def test_with_storage_blocked_the_game_plays_says_so_and_offers_export(start, downloads):
    (blocked := downloads / "a file, not a folder").touch()
    player = start(scenario="skirmish", store=FolderStore(blocked))
    player.wait(0.3)
    player.tap(pygame.KSCAN_ESCAPE)
    tick = player.state()["tick"]
    press(player, "Quit to title")
    assert player.reads("Could not save")
    press(player, "Export")
    (exported,) = downloads.glob("*.farhelm")
    press(player, "Continue")
    assert load(exported.read_bytes()).tick == player.state()["tick"] == tick


def test_a_replay_has_pause_speed_a_timeline_and_a_free_camera(pilot):
    ending, length = state_hash(pilot.world), pilot.state()["tick"]
    press(pilot, "Save or load", "Save", "Watch", "4x")
    pilot.wait(0.2)
    press(pilot, "Pause")
    assert (pilot.state()["screen"], pilot.state()["tick"]) == ("replay", 24)
    centre = pilot.app.screen.scene.view.camera.centre
    pilot.down(pygame.KSCAN_D)
    pilot.wait(0.3)
    assert pilot.app.screen.scene.view.camera.centre.real > centre.real + 100
    assert pilot.state()["tick"] == 24
    press(pilot, "Resume", "8x")
    pilot.wait(1)
    assert pilot.reads("has ended") and state_hash(pilot.world) == ending
    press(pilot, "Timeline")
    while pilot.state()["tick"] < length // 2:
        pilot.wait(0)
    press(pilot, "Play from here")
    assert pilot.state()["screen"] == "flight" and abs(pilot.state()["tick"] - length / 2) <= 1


def test_a_replay_shows_the_modules_of_a_station(start, monkeypatch):
    player, drawn = start(scenario="midgame"), set()
    player.tap(pygame.KSCAN_ESCAPE)
    press(player, "Save or load", "Save", "Watch")
    textures, sprite = player.stage.textures, player.stage.textures.sprite
    monkeypatch.setattr(
        textures, "sprite", lambda name, *how: drawn.add(name) or sprite(name, *how)
    )
    player.wait(0.2)
    assert player.state()["screen"] == "replay" and "modules/farm" in drawn


def test_a_replay_that_strays_says_so_and_opens_as_a_save(pilot, monkeypatch):
    ending, run_engines = state_hash(pilot.world), engines.run_engines
    monkeypatch.setattr(engines, "run_engines", lambda world, dt: run_engines(world, dt * 1.01))
    press(pilot, "Save or load", "Save", "Watch", "8x")
    pilot.wait(0.8)
    assert pilot.reads("other rules")
    press(pilot, "Open as a save")
    assert pilot.state()["screen"] == "flight" and state_hash(pilot.world) == ending


def test_a_save_of_computer_players_can_be_taken_over(start):
    player = start()
    player.within_a_frame(
        lambda: player.stage.archive.play(save(Match("conquest", 1, 0.6, played=False)))
    )
    player.wait(0)
    player.skip(2)
    assert player.state()["helm"] and player.state()["empire"]["systems"]


def test_after_a_crash_the_report_can_be_had_and_the_match_goes_on(pilot, downloads, monkeypatch):
    press(pilot, "Resume")
    with monkeypatch.context() as patch, pytest.raises(KeyError) as crash:
        patch.setattr(Flight, "_draw", lambda *_: {}["gone"])
        pilot.wait(0)
    tick = pilot.state()["tick"]
    pilot.within_a_frame(lambda: pilot.app.survive(crash.value))
    assert pilot.reads("ran into an error") and pilot.reads("KeyError")
    press(pilot, "Download the report", "Back to the title", "Continue")
    (report,) = downloads.glob("farhelm-crash-*")
    assert "KeyError: 'gone'" in read_card(report.read_bytes()).traceback
    assert pilot.state()["tick"] == tick


def test_the_end_of_a_match_offers_its_replay(start):
    player = start(scenario="battle", size=(1000, 550))
    player.app.screen.scene.match.outcome.over = True
    player.wait(2.4, rate=5)
    press(player, "Watch the replay")
    assert (player.state()["screen"], player.state()["tick"]) == ("replay", 0)


def test_a_file_that_names_other_files_as_its_forerunners_gets_none_deleted(start, pilot):
    press(pilot, "Save or load", "Save")
    (named,), other = pilot.store.folder.glob("saves/*"), pilot.store.folder / "other"
    other.touch()
    follows = (f"saves/{named.name}", "other", "saves/../other")
    forgery = with_card(
        named.read_bytes(), occasion=Occasion.AUTOSAVE, follows=follows, saved_at=2**60
    )
    named.with_name("forged.farhelm").write_bytes(forgery)
    later = start(store=pilot.store)
    later.wait(0)
    press(later, "Continue")
    for _ in range(4):
        later.wait(0.1)
        later.within_a_frame(later.stage.archive.keeper.save_now)
    assert named.exists() and other.exists()


def test_closing_the_window_saves(data_folder):
    host, frames = DesktopHost({"scenario": "skirmish"}), itertools.count()

    async def next_frame():
        if (frame := next(frames)) == 5:
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return frame / 30

    host.next_frame = next_frame
    asyncio.run(play(host))
    gc.unfreeze()
    assert [load(each.read_bytes()).tick for each in data_folder.glob("saves/*")] == [5]


def test_an_autosave_that_a_closing_tab_left_behind_still_rotates_out(start, pilot, monkeypatch):
    async def never(key):
        pass

    def save_again(player, times):
        for _ in range(times):
            player.app.screen.scene.match.step()
            player.within_a_frame(player.stage.archive.keeper.save_now)

    save_again(pilot, AUTOSAVES_KEPT)
    with monkeypatch.context() as closing:  # it has time to write, and none to delete
        closing.setattr(pilot.store, "delete", never)
        save_again(pilot, 1)
    later = start(store=pilot.store)
    later.wait(0)
    press(later, "Continue")
    save_again(later, AUTOSAVES_KEPT)
    tick = later.state()["tick"]
    kept = [slot.card.tick for slot in later.stage.archive.shelf.slots]
    assert sorted(kept) == [tick - 2, tick - 1, tick]
