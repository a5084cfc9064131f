"""Settings take effect, are remembered, and survive whatever happens to their file."""

import json
from pathlib import Path

import pygame
import pytest

from game.client.host.desktop import DesktopHost
from game.client.language import set_language
from game.client.settings import Settings
from game.match.folder_store import FolderStore
from game.sim.motion.components import Helm
from game.sim.words import language

FIRST_FORMAT = (Path(__file__).with_name("fixtures") / "settings-1.json").read_bytes()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


@pytest.fixture
def with_file(start, tmp_path):
    def with_file(content):
        (tmp_path / "settings.json").write_bytes(content)
        return start(store=FolderStore(tmp_path))

    return with_file


def test_choices_take_effect_and_are_there_another_day(start):
    player = start(size=(1280, 720))
    usual_scale = player.display.ui_scale
    for label in (
        "Settings",
        "Music: Off",
        "Effects: 45%",
        "Interface size: 80%",
        "Reduced motion: On",
        "Language: Français",
    ):
        player.click(label)
    assert player.reads("Réglages")
    set_language("en")
    later = start(size=(1280, 720), store=player.store)
    assert (later.stage.mixer.music_volume, later.stage.mixer.effects_volume) == (0, 0.45)
    assert later.display.ui_scale == pytest.approx(usual_scale * 0.8)
    assert later.display.reduced_motion and language() == "fr"


def test_the_language_is_the_flags_then_the_players_then_the_systems(start, with_file, monkeypatch):
    monkeypatch.setattr(DesktopHost, "languages", lambda host: ["de", "fr", "en"])
    start()
    assert language() == "fr"
    player = with_file(b'{"version": 1, "language": "en"}')
    assert language() == "en"
    start(store=player.store, lang="fr")
    assert language() == "fr"


def test_a_rebound_key_flies_and_swaps_with_whatever_had_it(start):
    player = start()
    for label in ("Settings", "Keys", "Thrust"):
        player.click(label)
    player.tap(pygame.KSCAN_X)
    player.click("Brake")
    player.tap(pygame.KSCAN_ESCAPE)
    assert player.state()["screen"] == "settings"
    pilot = start(store=player.store, scenario="skirmish")
    pilot.wait(0.2)
    assert pilot.reads("X to thrust")
    pilot.down(pygame.KSCAN_X)
    pilot.tap(pygame.KSCAN_W)
    assert pilot.world.get(pilot.ship, Helm.drive) == 1 and pilot.world.get(pilot.ship, Helm.dark)
    player.click("Restore the usual keys")
    assert json.loads((player.store.folder / "settings.json").read_text())["keys"] == {}


@pytest.mark.parametrize(
    "content",
    [FIRST_FORMAT, b"\xef\xbb\xbf" + FIRST_FORMAT.replace(b"\n", b"\r\n\r\n")],
    ids=["as written", "from Notepad"],
)
def test_the_first_format_opens_whole(with_file, content):
    expected = Settings(0.45, 0.2, 0.9, False, True, "fr", {"THRUST": 24}, ["a hint"])
    assert with_file(content).stage.preferences.settings == expected


@pytest.mark.parametrize(
    "content",
    [
        b"{",
        b"[]",
        b"\xff",
        FIRST_FORMAT.replace(b"0.9", b"NaN"),
        FIRST_FORMAT.replace(b"24", b"41"),
    ],
)
def test_a_damaged_file_is_set_aside(with_file, tmp_path, content):
    player = with_file(content)
    assert player.reads("set aside") and player.stage.preferences.settings == Settings()
    assert [path.read_bytes() for path in tmp_path.glob("settings-damaged*")] == [content]


def test_a_newer_file_is_left_alone(with_file, tmp_path):
    player = with_file(newer := b'{"version": 2}')
    assert player.reads("newer")
    for label in ("Settings", "Music: Off"):
        player.click(label)
    assert (tmp_path / "settings.json").read_bytes() == newer


@pytest.mark.parametrize(("animations", "reduced"), [("false", True), ("true", False)])
def test_reduced_motion_follows_the_desktop(start, tmp_path, monkeypatch, animations, reduced):
    (command := tmp_path / "gsettings").write_text(f"#!/bin/sh\necho {animations}\n")
    command.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert start().display.reduced_motion == reduced
