"""A long tick is begun in the frame before the one that shows it."""

import pygame
import pytest

from game.client.render import scene
from game.match.match import Match
from game.match.saves.reading import load
from game.match.saves.replay import Replay
from game.match.saves.writing import save
from game.sim.digest import state_hash


def into_a_tick(player):
    match = player.app.screen.scene.match
    for _ in range(3):
        if match.settled:
            player.wait(1 / 60, rate=60)
    assert not match.settled
    return match


@pytest.fixture
def pilot(start, monkeypatch):
    monkeypatch.setattr(scene, "AHEAD", 0.02)  # so that no machine finishes a tick in it
    player = start(scenario="battle", size=(160, 90))
    player.display.detail.long_tick = 0
    player.down(pygame.KSCAN_W)
    player.wait(0.2, rate=60)
    return player


@pytest.mark.parametrize("rate", [50, 60, 144])
def test_it_keeps_time_and_replays_with_orders_given_in_any_frame(pilot, rate):
    match = pilot.app.screen.scene.match
    before, halves = match.tick, 0
    for frame in range(rate):
        if frame % 7 == 0:
            pilot.down(pygame.KSCAN_TAB)
            pilot.up(pygame.KSCAN_TAB)
        pilot.wait(1 / rate, rate)
        halves += not match.settled
    assert halves > 10 and abs(pilot.state()["tick"] - before - 30) <= 1
    replay = Replay(save(match))
    while not replay.ended:
        replay.step()
    assert not replay.strayed and replay.journal.lines == match.journal.lines > 7


def test_a_tab_that_closes_in_the_middle_of_a_tick_saves_the_whole_of_it(pilot):
    match = into_a_tick(pilot)
    tick = match.tick
    saved = load(pilot.within_a_frame(pilot.stage.archive.keeper.rescue))
    assert saved.tick == tick + 1 and state_hash(saved.world) == state_hash(match.world)
    pilot.wait(1 / 60, rate=60)
    assert match.tick == tick + 1


@pytest.mark.parametrize("key", [pygame.KSCAN_ESCAPE, pygame.KSCAN_F3])
def test_neither_the_pause_menu_nor_the_overlay_meets_half_a_tick(pilot, key):
    match = into_a_tick(pilot)
    pilot.down(key)
    for _ in range(4):
        pilot.wait(1 / 60, rate=60)
        assert match.settled


def test_quick_ticks_read_the_controls_as_late_as_they_can(start):
    player = start(scenario="skirmish", size=(160, 90))
    player.display.detail.long_tick = 60
    for _ in range(4):
        player.wait(1 / 60, rate=60)
        assert player.app.screen.scene.match.settled


@pytest.mark.parametrize("seconds", [0, 0.0003, 0.001, 9])
def test_where_a_tick_is_cut_makes_no_difference(seconds):
    whole, cut = (Match("battle", 3, 0.2, played=False) for _ in range(2))
    for _ in range(150):
        whole.step()
        cut.begin_step(seconds)
        cut.finish_step()
    assert state_hash(cut.world) == state_hash(whole.world) and cut.journal.lines == 1
