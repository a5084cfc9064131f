"""The help screen, and the codex that it generates."""

import pygame
import pytest

from game.client.codex.book import Book
from game.client.codex.entry import CHAPTERS, Topic
from game.client.display import TALL_LAYOUT, WIDE_LAYOUT
from game.client.input import Device
from game.content.definitions import KINDS
from game.match.rulebook import rulebook
from tests.client.test_languages import back_to_english, misfits  # noqa: F401
from tests.content.modding import EXAMPLE


def click(player, *labels):
    for label in labels:
        player.click(label)


def test_it_opens_from_the_pause_menu_and_lists_the_controls_of_the_device(player):
    player.tap(pygame.KSCAN_ESCAPE)
    player.click("Help")
    assert player.state()["screen"] == "help" and player.reads("W Up")
    player.stage.keys.device = Device.GAMEPAD
    assert player.reads("Left stick")
    player.tap(pygame.KSCAN_ESCAPE)
    assert player.state()["screen"] == "pause"


@pytest.mark.parametrize(
    ("device", "order"), [(Device.KEYBOARD, "Right click"), (Device.GAMEPAD, "X")]
)
def test_a_commander_is_shown_how_to_command_on_the_pause_menu_and_in_help(start, device, order):
    player = start(scenario="conquest", size=(1000, 550))
    for clicks in (("Galaxy", "Menu"), ("Help", "Commanding")):
        click(player, *clicks)
        player.stage.keys.device = device
        assert player.reads(f"Move, attack or escort {order}") and not player.reads("Brake")


def test_every_kind_of_content_has_a_chapter_and_no_link_is_broken():
    book = Book(rulebook((EXAMPLE,)))
    assert set(CHAPTERS) == {*KINDS, "roles"}
    assert {link.to for links in book.links.values() for link in links} <= set(book.entries)
    assert Topic("roles", "salvager") in [link.to for link in book.links["designs", "salvager"]]


def test_a_chain_of_goods_is_followed_by_its_links(start):
    player = start(size=WIDE_LAYOUT)
    click(player, "Help", "Codex", "Goods", "Made into: Alloy", "Made into: Machinery")
    assert {"Made from: Alloy", "Made from: Circuits"} <= set(player.labels())
    click(player, "Made by: Factory")
    assert "Makes: Machinery" in player.labels()


def test_a_mod_s_entries_are_drawn_with_its_figures(start):
    player = start(size=WIDE_LAYOUT, mods=(EXAMPLE,))
    click(player, "Help", "Codex", "Roles", "More entries", "Salvager", "The job of: Salvager")
    hull = rulebook((EXAMPLE,)).content.designs["salvager"].hull
    assert player.reads(f"{rulebook((EXAMPLE,)).content.hulls[hull].hull:.0f} +")


@pytest.mark.parametrize("size", [WIDE_LAYOUT, TALL_LAYOUT])
def test_every_entry_fits_in_french(start, size):
    player = start(size=size)
    click(player, "Help", "Codex")
    reader, faults = player.app.screen._reader, set()
    for topic in Book(rulebook()).entries:
        reader._open(topic)
        faults |= set(misfits(player, "fr", in_space=False))
    assert not faults


def test_the_small_turns_of_a_trackpad_add_up_to_move_a_list(start):
    player = start(size=(1000, 550))
    for label in ("Help", "Codex", "Roles"):
        player.click(label)
    player.hover("More entries")
    for _ in range(5):
        player.post(pygame.MOUSEWHEEL, precise_y=-0.2)
        player.wait(0)
    assert any(text.startswith("2-") for text, _ in player.texts())
