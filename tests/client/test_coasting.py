"""Between ticks the world moves under the last frame's interface, and no player can tell."""

import numpy as np
import pygame
import pytest

from game.arcade.events import Leapt
from game.client.hud.pins import Pins
from game.ecs import NOBODY
from game.sim.combat.components import Health
from game.sim.motion.components import Position


@pytest.fixture
def pilot(start):
    player = start(scenario="waves")
    player.down(pygame.KSCAN_W)
    player.wait(1, rate=60)
    return player


def reads_in(player, seconds, rate):
    keys, reads = player.stage.keys, []
    read = keys.read
    keys.read = lambda: (reads.append(1), read())
    player.wait(seconds, rate)
    del keys.read
    return len(reads)


def picture(player):
    return np.array(player.display.renderer.to_surface().get_view("3"), np.int16)


@pytest.mark.parametrize("long_tick", [0, 60])
@pytest.mark.parametrize("rate", [30, 60, 75, 144])
def test_it_keeps_time_and_reads_input_for_every_tick(pilot, rate, long_tick):
    pilot.display.detail.long_tick, before = long_tick, pilot.state()["tick"]
    reads = reads_in(pilot, 1, rate)
    assert abs(pilot.state()["tick"] - before - 30) <= 1
    assert 29 <= reads <= (max(rate - 28, 30) if not long_tick else 31)


def test_a_key_is_answered_in_the_very_next_frame(pilot):
    for frames in range(1, 5):
        pilot.wait(frames / 144, rate=144)
        for screen in ("pause", "flight"):
            pilot.down(pygame.KSCAN_ESCAPE)
            pilot.up(pygame.KSCAN_ESCAPE)
            pilot.wait(1 / 144, rate=144)
            assert pilot.app.screen.name == screen


def test_a_coasting_frame_shows_what_a_whole_one_would(pilot):
    pilot.skip(2)
    for _ in range(3):
        while reads_in(pilot, 1 / 144, 144):
            pass
        coasting = picture(pilot)
        pilot.wait(0)
        assert (abs(picture(pilot) - coasting).max(axis=2) > 24).mean() < 0.004


def test_the_interface_keeps_its_own_time(pilot):
    pilot.stage.toasts.tell("Saved")
    pilot.wait(4.8, rate=60)
    assert pilot.state()["message"]
    pilot.wait(0.4, rate=60)
    assert not pilot.state()["message"]


def test_a_ship_may_die_under_its_marks(pilot):
    pilot.display.detail.long_tick = 0  # so that the tick ends in a coasting frame
    pilot.wait(0.2, rate=60)
    ship = pilot.ship
    pilot.state()
    pilot.world.set(ship, Health.hull, -1000)
    pilot.wait(0.3, rate=60)
    assert not pilot.world.alive(ship) and pilot.app.screen.name == "flight"


def test_marks_follow_their_ship_between_two_pinnings(pilot):
    view, canvas, drawn = pilot.app.screen.scene.view, pilot.stage.canvas, []
    pins = Pins(canvas, view)
    for entity in (pilot.ship, NOBODY):
        with pins.to(entity):
            canvas.stroke(drawn.append, (100, 100, 8, 8))
    pilot.world.set(pilot.ship, Position.xy, pilot.world.get(pilot.ship, Position.xy) + 50j)
    view.camera.centre += 30
    pins.draw()
    across, down = 30 * view.camera.scale, 50 * view.camera.scale
    assert drawn == [
        pytest.approx((100 - across, 100 + down, 8, 8)),
        (round(100 - across), 100, 8, 8),
    ]


@pytest.mark.parametrize("rate", [60, 144])
def test_on_foot_it_keeps_time_and_one_tap_is_one_jump(start, rate):
    player, leaps = start(scenario="expedition"), []
    player.world.events.subscribe(Leapt, leaps.append)
    player.wait(0.5, rate)
    before = player.state()["tick"]
    player.down(pygame.KSCAN_SPACE)
    player.up(pygame.KSCAN_SPACE)
    assert reads_in(player, 1, rate) <= 32
    assert len(leaps) == 1 and abs(player.state()["tick"] - before - 30) <= 1
