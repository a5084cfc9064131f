"""A device too slow for the ticks that are due gives up game time, and not frames."""

from itertools import count

import pytest

from game.client.render import scene
from game.client.render.detail import MOST_TICKING


@pytest.mark.parametrize(("seconds_a_tick", "ticks"), [(0.001, 6), (0.008, 3), (0.5, 1)])
def test_a_late_frame_runs_only_the_ticks_that_it_has_time_for(
    player, monkeypatch, seconds_a_tick, ticks
):
    monkeypatch.setattr(scene, "perf_counter", count(step=seconds_a_tick).__next__)
    player.display.detail.most_ticking = MOST_TICKING
    match = player.app.screen.scene.match
    player.wait(0.2, rate=5)
    assert match.tick == ticks
    player.wait(1 / 30)
    assert match.tick == ticks + 1, "what was given up is not owed"
