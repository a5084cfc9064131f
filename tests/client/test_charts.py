"""The charts at the end of a match."""

from itertools import combinations

import pytest
from pygame import FRect

from game.client.ui.charts import draw_chart


@pytest.mark.parametrize("finals", [(8, 2, 2), (0, 0, 0, 0), (900, 401, 400, 399)])
def test_no_emblem_hides_another_however_close_the_finish(start, monkeypatch, finals):
    canvas, places = start().stage.canvas, []
    monkeypatch.setattr(canvas, "sprite", lambda art, colour, at, size: places.append((at, size)))
    series = [("emblems/compact", (255, 255, 255), [1, final]) for final in finals]
    draw_chart(canvas, FRect(0, 0, 400, 250), series, "1:00")
    assert len(places) == len(finals)
    assert all(abs(one - other) >= size for (one, size), (other, _) in combinations(places, 2))
