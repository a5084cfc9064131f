"""What fingers do, on each kind of screen."""

import pygame
import pytest

from game.client.input import Action
from game.client.input.pad_layout import Button, PadState
from game.client.touch.wording import BY_TOUCH
from game.sim.factions import owned
from game.sim.motion.components import FIRE_NOW, Helm, Position
from game.sim.pilots.components import Job
from game.sim.research.components import Sciences
from tests.strings.sources import templates

MIDDLE = 370 + 170j


@pytest.fixture
def phone(phone_of):
    return phone_of(scenario="skirmish")


@pytest.fixture
def commanding(phone):
    phone.click("Command")
    phone.click("Halt")
    phone.wait(1, rate=5)
    return phone


def fly_and_fire(phone):
    phone.put(200 + 90j)  # on a panel
    phone.move(200 + 150j)
    phone.put(phone.centre("Fire"), 1)
    phone.wait(1, rate=5)


def controls(phone):
    return phone.world.get(phone.ship, Helm.trigger) == FIRE_NOW, phone.stage.keys.stick


def selection(phone):
    return phone.app.screen._hud.commander.selected


def errands(phone, ship):
    return phone.world.get(ship, Job).errands


def test_the_stick_comes_to_the_thumb_and_works_together_with_fire(phone):
    fly_and_fire(phone)
    assert controls(phone) == (True, pytest.approx(1j, abs=0.01))
    assert phone.state()["helm"]["vy"] > 100
    phone.lift(1)
    assert controls(phone) == (False, pytest.approx(1j, abs=0.01))
    phone.lift(0)
    assert controls(phone) == (False, 0)


def test_no_finger_is_stuck_after_the_focus_is_lost(phone):
    phone.touch(MIDDLE)
    fly_and_fire(phone)
    phone.post(pygame.WINDOWFOCUSLOST)
    phone.wait(0.1)
    phone.click("Resume")
    assert controls(phone) == (False, 0)


def test_a_cancelled_touch_is_no_tap(phone):
    phone.stage.host.touch_was_cancelled = lambda: True
    phone.click("Pause")
    assert phone.state()["screen"] == "flight"


def test_sound_waits_for_a_finger_to_lift(phone):
    fly_and_fire(phone)
    assert not phone.stage.keys.has_gestured
    phone.lift(1)
    assert phone.stage.keys.has_gestured


def test_a_pinch_zooms_and_does_not_steer(phone):
    phone.wait(1, rate=5)
    before = phone.state()
    phone.pinch(MIDDLE, 200, 100)
    phone.wait(1, rate=5)
    assert phone.state()["zoom"] == pytest.approx(before["zoom"] / 2, rel=0.05)
    assert phone.state()["helm"]["facing"] == before["helm"]["facing"]


def test_the_drawer_has_the_fleet_and_the_rarer_controls(phone):
    phone.click("Ships")
    phone.click("Run dark")
    assert phone.world.get(phone.ship, Helm.dark)
    phone.click("Ships")
    phone.click("Meridian Yard")
    assert phone.state()["helm"]["name"] == "Meridian Yard"


def test_a_tap_selects_and_the_next_orders_queues_or_escorts(commanding):
    phone = commanding
    by_role = {job.role: ship for ship, job in owned(phone.world, 1, Job)}
    ship, ward = by_role["combat patrol"], by_role["miner"]
    camera = phone.app.screen.scene.view.camera
    for each, at in ((ship, 300 + 200j), (ward, 450 + 230j)):
        phone.world.set(each, Position.xy, camera.to_world(at))
    phone.touch(phone.on_screen(ship))
    assert selection(phone) == (ship,)
    phone.touch(150 + 200j)
    assert errands(phone, ship)[0].route[0] == pytest.approx(camera.to_world(150 + 200j), abs=60)
    phone.click("Queue up")
    phone.click("Escort")
    phone.touch(phone.on_screen(ward))
    assert [errand.anchor for errand in errands(phone, ship)] == [0, ward]
    phone.click("Take the helm")
    assert phone.ship == ship


def test_one_finger_draws_a_box_and_two_carry_the_map(commanding):
    phone = commanding
    phone.drag(20 + 300j, 500 + 20j)
    chosen = selection(phone)
    assert len(chosen) > 3
    camera = phone.app.screen.scene.view.camera
    held, zoom = camera.to_world(MIDDLE), camera.zoom
    phone.pinch(MIDDLE, 100, 200, slide=40 + 20j)
    assert camera.zoom == pytest.approx(2 * zoom, rel=0.02)
    assert camera.to_screen(held) == pytest.approx(MIDDLE + 40 + 20j, abs=2)
    assert selection(phone) == chosen
    assert not errands(phone, chosen[0])
    phone.click("Deselect")
    assert selection(phone) == ()


def test_the_galaxy_zooms_about_the_fingers_and_is_dragged(phone_of):
    phone = phone_of(scenario="midgame")
    phone.click("Halt")
    phone.click("Galaxy")
    home, stars = phone.labels()[0], len(phone.labels())
    at = phone.centre(home)
    phone.pinch(at, 30, 90)
    phone.drag(200 + 200j, 260 + 180j)
    assert phone.centre(home) == pytest.approx(at + 60 - 20j, abs=1)
    assert len(phone.labels()) < stars
    phone.pinch(200 + 200j, 200, 20)
    phone.wait(2, rate=5)
    assert phone.centre(home) == pytest.approx(at, abs=1)


def test_a_long_press_explains_and_neither_it_nor_a_drag_presses(phone_of):
    phone = phone_of(scenario="conquest")
    phone.click("Research")
    plan = phone.world.resource(Sciences)[1]
    first, second = phone.labels()[1:3]
    phone.put(at := phone.centre(first))
    phone.wait(0.2)
    assert not phone.reads("Tap to study it")
    phone.wait(0.4)
    assert phone.reads("Tap to study it")
    phone.lift()
    phone.drag(at, at - 100j)
    assert first not in phone.labels()
    assert not plan.plan
    for label in (first, "Queue up", second):
        phone.click(label)
    assert len(plan.plan) == 2


def test_a_flicked_list_coasts_and_a_finger_stops_it_without_pressing(phone_of):
    phone = phone_of(scenario="conquest")
    phone.click("Research")
    phone.put(200 + 300j)
    for y in (285, 270, 255):
        phone.move(complex(200, y))
        phone.wait(1 / 30)
    before = phone.state()["widgets"]
    phone.lift()
    assert phone.state()["widgets"] != before
    phone.touch(200 + 200j)
    stopped = phone.state()["widgets"]
    phone.wait(0.2)
    assert phone.state()["widgets"] == stopped
    assert not phone.world.resource(Sciences)[1].plan


def test_what_is_pointed_out_scrolls_into_view(phone_of):
    phone = phone_of(scenario="conquest")
    phone.click("Stations")
    phone.click("Shipyard")
    assert "Build Scout" not in phone.labels()
    phone.stage.widgets.spotlight = "Build Scout"
    phone.wait(0.1)
    assert "Build Scout" in phone.labels()


def test_a_save_is_named_on_the_screens_keyboard(phone):
    keys = ("G", "o", "x", "Erase", "Space", "Shift", "u", "p", "Done")
    for label in ("Pause", "Save or load", "Name", *keys, "Save"):
        phone.click(label)
    assert "Go up" in phone.labels()


def test_a_gamepad_has_that_keyboard_too(start):
    player, pad = start(), PadState()
    player.stage.host.read_pad = lambda: pad
    player.click("New game")
    player.click("Seed")
    assert "7" not in player.labels()
    for label, button in ((None, Button.DOWN), ("7", Button.A), (None, Button.B)):
        if label:
            player.hover(label)
        for pad in (PadState(frozenset([button])), PadState()):  # noqa: B007
            player.wait(0.1)
    assert "Start" in player.labels()
    assert "17" in [text for text, _ in player.texts()]


def test_on_foot_a_thumb_rocks_from_left_to_right_while_the_other_jumps(phone_of):
    phone = phone_of(scenario="expedition")
    keys = phone.stage.keys
    phone.put(phone.centre("Left"))
    phone.put(phone.centre("Jump"), 1)
    phone.wait(0.1)
    assert keys.axis(Action.LEFT, Action.RIGHT) == -1
    phone.move(phone.centre("Right"))
    phone.wait(0.1)
    assert (keys.axis(Action.LEFT, Action.RIGHT), keys.held(Action.FIRE)) == (1, True)


def test_on_a_laptop_the_layout_follows_the_device_and_the_first_tap_lands(phone_of, monkeypatch):
    monkeypatch.setattr("tests.client.phone.Phone.coarse_pointer", False)
    laptop = phone_of(size=(1000, 550), scenario="skirmish")
    assert "Fire" not in laptop.labels()
    laptop.put(laptop.centre("Pause"))
    laptop.wait(0.1)
    laptop.lift()
    assert (laptop.state()["screen"], laptop.display.handheld) == ("pause", True)
    laptop.click_at((5, 5))
    assert not laptop.display.handheld


def test_an_upright_phone_is_asked_to_turn(phone_of):
    assert "sideways" in phone_of(size=(390, 844)).state()["message"]


def test_hints_name_the_keys_as_they_are_bound(start):
    player = start(scenario="conquest", size=(1000, 550))
    keys = {"THRUST": pygame.KSCAN_O, "GALAXY": pygame.KSCAN_U, "TAKE_HELM": pygame.KSCAN_Y}
    player.stage.preferences.settings.keys = keys
    player.tap(pygame.KSCAN_C)
    assert player.reads("O A S D pan")
    player.hover("Galaxy")
    assert player.reads("Galaxy (U)")
    player.hover(player.app.screen.scene.view.name(owned(player.world, 1, Job)[0][0]))
    player.wait(0.3)
    assert "Take the helm (Y)" in player.labels()


def test_each_rewording_replaces_words_that_the_game_has():
    assert set(BY_TOUCH) <= set(templates())
