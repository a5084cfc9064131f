from itertools import cycle, pairwise

import pygame
import pytest

from game.client.render.detail import LEVELS, Detail
from game.sim.digest import state_hash

LOWEST = len(LEVELS) - 1


def watch(detail, frames, seconds):
    for dt in cycle(frames):
        detail.observe(dt)
        if (seconds := seconds - dt) <= 0:
            break
    return detail.shed


@pytest.mark.parametrize(
    "frames",
    [
        [1 / 144],
        [1 / 144, 1 / 72, 1 / 144, 1 / 48],
        [1 / 60],
        [1 / 30],
        [0.032, 0.035, 0.033],
        [1.0],
        [1 / 60] * 20 + [30.0],
        [1 / 60] * 50 + [0.3],
    ],
    ids=["144", "uneven but fast", "60", "30", "jittery 30", "hidden", "tabbed", "one hitch"],
)
def test_a_device_that_keeps_up_sheds_nothing(frames):
    assert watch(Detail(), frames, 600) == 0


def test_a_slow_device_sheds_a_level_at_a_time_and_takes_them_back():
    detail = Detail()
    assert [watch(detail, [1 / 16], 2) for _ in range(4)] == [1, 2, 3, 3]
    assert watch(detail, [1 / 60], 3) == LOWEST
    assert watch(detail, [1 / 60], 15) == 0


def test_dropped_frames_shed_effects_but_keep_the_sky():
    detail = Detail()
    assert watch(detail, [1 / 60, 1 / 30], 60) and detail.level.layers


def test_a_device_on_the_edge_tries_ever_less_often():
    detail, tries = Detail(), []
    for second in range(400):
        before = detail.shed
        if watch(detail, [1 / 64] if before else [1 / 16], 1) < before:
            tries.append(second)
    waits = [later - sooner for sooner, later in pairwise(tries)]
    assert waits == sorted(waits) and waits[-1] > 60 and len(tries) < 10


def test_slow_frames_cost_effects_and_change_no_rule(start):
    ends = []
    for rate in (30, 10):
        player = start(size=(160, 90), scenario="skirmish", seed=3)
        scene, particles = player.app.screen.scene, []
        player.wait(6, rate)
        player.down(pygame.KSCAN_SPACE)
        for _ in range(10):
            player.wait(0.2, rate)
            particles.append(len(scene.particles))
        ends.append((player.display.detail.shed, sum(particles), state_hash(player.world)))
    (fast, many, ours), (slow, few, theirs) = ends
    assert (fast, slow) == (0, LOWEST) and 0 < few < many / 3 and ours == theirs
