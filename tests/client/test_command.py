import pygame
import pytest

from game.sim.combat.components import Health
from game.sim.pilots.components import Job
from game.sim.pilots.orders import TakeHelm
from game.sim.ships.components import Ship

SHIFT = pygame.KSCAN_LSHIFT


@pytest.fixture
def commander(player):
    player.tap(pygame.KSCAN_C)
    player.click("Halt")
    player.wait(2, rate=10)
    return player


def named(player, name):
    return next(entity for entity, ship in player.world.each(Ship) if ship.name == name)


def pixel_of(player, name):
    view = player.app.screen.scene.view
    at = view.camera.to_screen(view.place(named(player, name)))
    return at.real, at.imag


def errands(player, name):
    return [errand.role for errand in player.world.get(named(player, name), Job).errands]


def drag(player, start, end):
    player.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    player.wait(0)
    player.point(end)
    player.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
    player.wait(0.1)


def test_leaving_and_returning_to_the_helm(commander):
    assert (commander.state()["screen"], commander.state()["helm"]) == ("command", None)
    halted = commander.state()["tick"]
    commander.tap(pygame.KSCAN_C)
    commander.wait(1)
    assert (
        commander.state()["helm"]["name"] == "Kestrel" and commander.state()["tick"] > halted + 25
    )


@pytest.mark.parametrize(("label", "ticks"), [("Halt", 0), ("1x", 30), ("2x", 60), ("4x", 120)])
def test_game_speeds(commander, label, ticks):
    commander.click(label)
    before = commander.state()["tick"]
    commander.wait(1, rate=10)
    assert commander.state()["tick"] - before == ticks


def test_a_box_takes_the_warships_and_right_clicks_order_them_while_halted(commander):
    drag(commander, (500, 270), (170, 50))
    commander.click_at((400, 200), button=3)
    commander.down(SHIFT)
    commander.click_at(pixel_of(commander, "North Relay"), button=3)
    commander.click_at(pixel_of(commander, "Verdant Ring"), button=3)
    assert errands(commander, "Resolute") == ["move", "assault", "protect"]
    assert errands(commander, "Merlin") == []
    commander.click("Back to work")
    assert errands(commander, "Resolute") == []


def test_groups_and_the_fleet_strip(commander):
    commander.click("Resolute")
    commander.down(SHIFT)
    commander.click("Kestrel")
    commander.tap(pygame.KSCAN_2)
    commander.up(SHIFT)
    commander.wait(0.1)
    commander.click("Merlin")
    assert commander.reads("1 selected")
    commander.tap(pygame.KSCAN_2)
    assert commander.reads("2 selected") and commander.reads("GROUP 2")
    commander.point((5, 200))
    commander.wait(4, rate=5)
    commander.tap(pygame.KSCAN_F)
    assert commander.state()["helm"]["name"] == "Resolute"


def test_a_refusal_is_shown(commander):
    commander.click("Merlin")
    commander.click_at(pixel_of(commander, "North Relay"), button=3)
    assert commander.reads("That takes a ship with guns")


def test_zooming_holds_the_point_under_the_pointer(commander):
    at = pixel_of(commander, "The Maw")
    commander.point(at)
    for _ in range(5):
        commander.post(pygame.MOUSEWHEEL, precise_y=2)
        commander.wait(0.1)
    commander.wait(1, rate=10)
    assert commander.state()["zoom"] > 0.3
    assert pixel_of(commander, "The Maw") == pytest.approx(at, abs=3)


def test_in_a_tiny_window_no_zoom_takes_the_camera_out_of_its_system(start):
    player = start(scenario="skirmish", size=(1, 1))
    player.tap(pygame.KSCAN_C)
    player.point((900, 500))  # where it was before the window shrank
    player.post(pygame.MOUSEWHEEL, precise_y=2)
    player.wait(1, rate=5)
    assert player.app.screen.scene.view.system == 0


def test_the_hint_leaves_the_map_once_an_order_has_been_given(commander):
    drag(commander, (500, 270), (170, 50))
    assert commander.reads("Right-click to move")
    commander.click_at((400, 200), button=3)
    commander.wait(1)
    assert not commander.reads("Right-click to move")


def test_a_ships_own_hint_gives_way_while_it_is_under_fire(player):
    *_, miner = (ship for ship, job in player.world.each(Job) if job.role == "miner")
    player.app.screen.give(TakeHelm(miner))
    player.wait(1)
    assert player.reads("Fire at asteroids")
    player.world.set(miner, Health.struck_at, player.state()["tick"])
    player.wait(1)
    assert not player.reads("Fire at asteroids")
