"""A line chart."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect

from game.client.ui.canvas import RIGHT, Canvas
from game.client.ui.theme import CAPTION, EDGE, MUTED, PANEL
from game.content.definitions import Colour
from game.sim.words import numeral

AXIS_WIDTH, AXIS_HEIGHT = 46, 26
MOST_POINTS, BADGE = 50, 22


def draw_chart(
    canvas: Canvas, box: FRect, series: Sequence[tuple[str, Colour, Sequence[int]]], last_label: str
) -> None:
    """Each line has a drawing at its end, a colour and its values."""
    plot = FRect(
        box.left + AXIS_WIDTH, box.top + 6, box.width - AXIS_WIDTH, box.height - AXIS_HEIGHT - 6
    )
    top = max((value for *_, values in series for value in values), default=0)
    top = max(top + top % 2, 2)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.height * share
        canvas.fill(FRect(plot.left, y, plot.width, 1.4), EDGE, 0.5)
        canvas.text(numeral(top * share), complex(plot.left - 8, y), CAPTION, MUTED, RIGHT)
    canvas.text("0:00", complex(plot.left, box.bottom - 6), CAPTION, MUTED)
    canvas.text(last_label, complex(plot.right, box.bottom - 6), CAPTION, MUTED, RIGHT)
    ends: list[tuple[str, Colour, complex]] = []
    for art, colour, values in series:
        last = len(values) - 1
        shown = [*range(0, last, 1 + last // MOST_POINTS), last] if values else []
        points = [
            complex(
                plot.left + plot.width * n / max(last, 1),
                plot.bottom - plot.height * values[n] / top,
            )
            for n in shown
        ]
        for start, end in pairwise(points):
            canvas.line(start, end, colour, width=6)
        for end in points[-1:]:
            while any(abs(end - taken) < BADGE - 1 for *_, taken in ends):  # as in a tie
                end -= BADGE
            ends.append((art, colour, end))
    for art, colour, end in ends:
        canvas.shape("disc", end, BADGE, PANEL)
        canvas.sprite(art, colour, end, 18)
