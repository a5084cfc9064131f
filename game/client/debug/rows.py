"""Drawing one line of a page."""

from pygame import FRect

from game.client.debug.lines import Line
from game.client.ui.canvas import RIGHT
from game.client.ui.forms import Forms
from game.client.ui.layout import split_left, split_right
from game.client.ui.theme import ACCENT, EDGE, INK, MUTED, SMALL, Style

ROW, INDENT = 15, 13
BOLD = Style("Bold", SMALL.size)
LEAST_FOR_A_LABEL = 0.45  # of the row


def draw_row(widgets: Forms, row: FRect, line: Line) -> bool:
    """Returns whether it was clicked."""
    canvas, ground = widgets.canvas, row.inflate(6, 2)
    leads_on = line.entity is not None or line.page or line.fold
    if line.share:
        canvas.fill(FRect(ground.topleft, (ground.width * line.share, ground.height)), EDGE, 0.6)
    if leads_on and widgets.hovering(ground):
        canvas.fill(ground, EDGE, 0.45)
    indent = INDENT * (line.depth + bool(line.fold and line.is_heading))
    words = split_left(row, indent)[1] if indent else row
    if line.fold:
        at = complex(words.left - 9, row.centery)
        canvas.shape("arrow", at, 9, MUTED, facing=1j if line.is_open else 1)

    style = BOLD if line.is_heading else SMALL
    wanted = canvas.width_of(line.label, style)
    room = split_left(words, min(wanted + 8, words.width * LEAST_FOR_A_LABEL))[1]
    colour = ACCENT if line.entity is not None else MUTED if line.is_heading else INK
    used = canvas.write(line.figure, room, SMALL, colour, RIGHT)
    colour = ACCENT if line.is_heading else MUTED if line.depth else INK
    canvas.write(line.label, split_right(words, used)[0], style, colour)
    if widgets.hovering(row) and wanted + canvas.width_of(line.figure, SMALL) + 14 > words.width:
        widgets.tip(row, [line.label, line.figure])
    return bool(leads_on) and widgets.control(line.label, ground)
