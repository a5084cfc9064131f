"""A part that is drawn again from its tape looks and acts as a fresh one."""

import pygame

from game.client.hud import roster
from game.client.ui.retained import NEW_LINES
from game.sim.finance.components import Treasuries


def bar_of(player):
    picture = player.display.renderer.to_surface()
    return pygame.image.tobytes(picture.subsurface(0, 0, picture.width, 30), "RGB")


def test_an_idle_panel_is_seldom_worked_out_and_is_never_long_out_of_date(start, monkeypatch):
    player, calls, draw = start(scenario="conquest", size=(1000, 550)), [], roster.draw_roster
    monkeypatch.setattr(roster, "draw_roster", lambda *given: calls.append(1) or draw(*given))
    player.wait(1, rate=60)
    assert 3 <= len(calls) <= 6
    labels, before = player.labels(), bar_of(player)
    player.world.resource(Treasuries)[1].credits = 987_654
    player.wait(0.3, rate=60)
    assert bar_of(player) != before and "Galaxy" in labels
    for _ in range(8):
        player.wait(1 / 60, rate=60)
        assert player.labels() == labels


def test_a_click_is_answered_in_its_own_frame_and_only_once(start):
    player = start(scenario="conquest", size=(1000, 550))
    player.wait(0.2, rate=60)
    (rect,) = [each["rect"] for each in player.state()["widgets"] if each["label"] == "Menu"]
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=pygame.FRect(rect).center, button=1)
    player.wait(1 / 60, rate=60)
    assert player.state()["screen"] == "pause"
    player.wait(0)
    player.click("Resume")
    assert player.state()["screen"] == "flight"


def test_a_desk_opens_with_a_few_lines_a_frame_and_ends_with_all_of_them(start):
    player = start(scenario="conquest", size=(1000, 550))
    player.click("Halt")
    player.wait(0.5)
    made, counts = player.stage.canvas.typeface.picture.cache_info, []
    player.app.screen._government.office.open("research")
    for _ in range(10):
        before = made().currsize
        player.wait(1 / 60, rate=60)
        counts.append(made().currsize - before)
    assert sum(counts) > 2 * NEW_LINES and max(counts) < 1.5 * NEW_LINES and counts[-1] == 0
    before = made().currsize
    player.wait(0)
    assert made().currsize == before
