import itertools

import pygame
import pytest

from game.sim.combat.events import ShotsFired
from game.sim.digest import state_hash
from game.sim.motion.components import Helm, Position, Velocity
from game.sim.pilots.components import Autonomous
from game.sim.ships.components import Ship
from game.sim.space.components import Asteroid
from game.sim.tally import Tally

W, A, D, UP, SPACE = (
    pygame.KSCAN_W,
    pygame.KSCAN_A,
    pygame.KSCAN_D,
    pygame.KSCAN_UP,
    pygame.KSCAN_SPACE,
)


def headway(player):
    get = player.world.get
    return (get(player.ship, Velocity.xy) / get(player.ship, Position.facing)).real


def shots_by_the_player(player):
    shots, ship = [], player.ship
    player.world.events.subscribe(
        ShotsFired, lambda fired: shots.extend(fired.ship[fired.ship == ship])
    )
    return shots


def test_30_60_and_144_frames_a_second_give_the_same_state(start):
    script = [
        ([W], 1),
        ([W, SPACE], 3.5),
        ([W, SPACE, D], 1),
        ([pygame.KSCAN_LSHIFT, A], 0.5),
        ([], 1),
    ]
    hashes = set()
    for rate in (30, 60, 144):
        player = start(scenario="skirmish", size=(160, 90))
        for keys, seconds in script:
            for key in keys:
                player.down(key)
            player.wait(seconds, rate)
            for key in keys:
                player.up(key)
        assert player.state()["tick"] == 210 and player.world.resource(Tally).kills > 0
        hashes.add(state_hash(player.world))
    assert len(hashes) == 1


def test_frames_between_ticks_move_the_picture_evenly(player):
    player.down(W)
    player.wait(1)
    places = []
    for _ in range(12):
        player.wait(1 / 144, 144)
        places.append(player.app.screen.scene.view.place(player.ship))
    moves = [abs(after - before) for before, after in itertools.pairwise(places)]
    assert moves == pytest.approx([headway(player) / 144] * 11)


@pytest.mark.parametrize(
    ("scancode", "letter", "thrusts"),
    [
        (W, pygame.K_w, True),
        (W, pygame.K_z, True),
        (UP, pygame.K_UP, True),
        (pygame.KSCAN_Z, pygame.K_w, False),
    ],
    ids=["QWERTY W", "AZERTY Z", "Up", "AZERTY W"],
)
def test_keys_go_by_position(player, scancode, letter, thrusts):
    player.down(scancode, letter)
    player.wait(0.5)
    assert (headway(player) > 200) is thrusts


@pytest.mark.parametrize(
    ("key", "side"), [(A, -1), (pygame.KSCAN_LEFT, -1), (D, 1), (pygame.KSCAN_RIGHT, 1)]
)
def test_the_turn_keys_turn_even_after_the_mouse_has_steered(player, key, side):
    for at in ((500, 60), (600, 180)):
        player.point(at)
    player.wait(1)
    before = player.world.get(player.ship, Position.facing)
    player.down(key)
    player.wait(0.3)
    assert (player.world.get(player.ship, Position.facing) / before).imag * side > 0.5


def test_the_nose_follows_the_pointer(player):
    for at in ((100, 100), (320, 60)):
        player.point(at)
    player.wait(1.5)
    assert player.world.get(player.ship, Position.facing) == pytest.approx(-1j, abs=0.03)


def test_a_tap_between_two_ticks_still_fires(player):
    shots = shots_by_the_player(player)
    player.down(SPACE)
    player.up(SPACE)
    player.wait(0.1, rate=240)
    assert len(shots) == 2


def test_a_click_on_a_panel_fires_nothing_and_one_on_space_does(player):
    shots = shots_by_the_player(player)
    player.click_at((40, 30))
    player.click("Pause")
    player.click("Resume")
    assert not shots
    player.click_at((420, 150))
    assert shots


def test_losing_focus_pauses_and_leaves_no_key_held(player):
    player.down(W)
    player.wait(0.1)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(0.1)
    assert player.state()["screen"] == "pause"
    player.tap(pygame.KSCAN_ESCAPE)
    assert player.state()["screen"] == "flight" and player.world.get(player.ship, Helm.drive) == 0


def test_alt_tab_is_not_a_change_of_helm(player):
    first = player.ship
    player.down(pygame.KSCAN_TAB, mod=pygame.KMOD_LALT)
    player.wait(0.1)
    assert player.ship == first


def test_every_ship_of_the_fleet_is_one_click_away_and_tab_visits_them_all(player):
    names = [each["label"] for each in player.state()["widgets"] if each["label"] != "Pause"]
    assert len(names) > 20
    for name in names:
        player.click(name)
        assert player.state()["helm"]["name"] == name
    visited = set()
    for _ in names:
        player.down(pygame.KSCAN_TAB)
        player.up(pygame.KSCAN_TAB)
        player.wait(0)
        visited.add(player.state()["helm"]["name"])
    assert len(visited) == len(names) - 6  # all but three stations and three gun platforms


@pytest.mark.parametrize("how", ["right click", "F", "button"])
def test_pointing_at_a_ship_gives_its_reason_and_then_its_helm(player, how):
    player.wait(1)
    view = player.app.screen.scene.view
    (wingman,) = [ship for ship, each in player.world.each(Ship) if each.name == "Halcyon"]
    at = view.camera.to_screen(view.place(wingman))
    for nudge in (3, 0):
        player.point((at.real + nudge, at.imag))
    player.wait(0.3)
    assert player.reads(str(player.world.get(wingman, Autonomous).decision.reason))
    if how == "right click":
        player.click_at((at.real, at.imag), button=3)
    elif how == "F":
        player.tap(pygame.KSCAN_F)
    else:
        player.click("Take the helm (F)")
    assert player.ship == wingman


def test_shift_tab_goes_back_and_g_goes_to_the_fight(player):
    first = player.ship
    player.tap(pygame.KSCAN_TAB)
    player.down(pygame.KSCAN_LSHIFT)
    player.tap(pygame.KSCAN_TAB)
    assert player.ship == first
    player.click("Wren")
    assert player.state()["target"] is None
    player.wait(2)
    player.tap(pygame.KSCAN_G)
    assert player.state()["target"]["design"] in ("raider", "marauder")


def test_the_command_view_shows_every_station_clear_of_the_panels_and_escape_closes_it(player):
    player.tap(pygame.KSCAN_C)
    player.wait(1.5, rate=10)
    labels = dict(player.texts())
    for name in ("MERIDIAN YARD", "VERDANT RING", "SAFFRON EXCHANGE", "THE MAW", "NORTH RELAY"):
        assert player.stage.canvas.bounds.contains(labels[name])
        assert labels[name].collidelist(player.stage.widgets.panels) < 0
    player.tap(pygame.KSCAN_ESCAPE)
    player.wait(1.5, rate=10)
    assert player.state()["screen"] == "flight" and player.state()["zoom"] > 0.8


def test_running_dark_says_whether_it_works(player):
    player.wait(0.1)
    player.tap(pygame.KSCAN_X)
    player.wait(0.6)
    assert player.reads("HIDDEN")
    player.down(SPACE)
    player.wait(3, rate=10)
    assert player.reads("SEEN")


def test_a_miner_flown_by_hand_fills_its_hold_and_is_told_where_to_take_it(player):
    player.click("Petrel")
    world, ship = player.world, player.ship
    rocks = world.select(Position, Asteroid)
    rich = rocks[Position.xy][rocks[Asteroid.ore].argmax()]
    world.add(ship, Position(rich - 110, 1))
    world.add(ship, Velocity())
    player.down(SPACE)
    player.wait(10, rate=5)
    assert player.state()["helm"]["cargo"] == {"ore": 30} and player.reads("Deliver the ore to")


def test_only_two_presses_of_one_button_are_a_double_click(player, monkeypatch):
    monkeypatch.setattr("game.client.input.state.DOUBLE_CLICK", 1e6)  # however slow the frames are

    def is_double(*buttons):
        for button in buttons:
            player.click_at((320, 120), button)
        return player.stage.keys.double_clicked

    assert is_double(pygame.BUTTON_LEFT, pygame.BUTTON_LEFT)
    assert not is_double(pygame.BUTTON_RIGHT, pygame.BUTTON_LEFT)
    assert not is_double(pygame.BUTTON_RIGHT, pygame.BUTTON_WHEELUP, pygame.BUTTON_LEFT)


def test_a_turn_of_the_wheel_does_not_move_the_start_of_a_drag(player):
    player.post(pygame.MOUSEBUTTONDOWN, pos=(320, 120), button=pygame.BUTTON_LEFT)
    player.click_at((200, 60), pygame.BUTTON_WHEELDOWN)  # pygame reports a notch as a button too
    assert player.stage.keys.pressed_at == 320 + 120j
