"""The layout of a game over: the verdict, its figures and a menu, beside the high scores."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.client.arcade.board import TABLES, Board
from game.client.ui.canvas import CENTRE
from game.client.ui.forms import Forms
from game.client.ui.layout import Stack, cells
from game.client.ui.theme import (
    BANNER,
    BODY,
    CAPTION,
    DANGER,
    GAP,
    GOOD,
    HEADING,
    MUTED,
    NIGHT,
    PAD,
)
from game.client.ui.widgets import BUTTON_HEIGHT
from game.sim.words import tr

PANE, HEIGHT, BETWEEN, MENU_WIDTH = 470, 420, 24, 280


class Verdict(NamedTuple):
    won: bool
    headline: str
    words: str
    figures: Mapping[str, str]


def two_panes(widgets: Forms, count: int = 2) -> list[FRect]:
    """In the middle of the screen: side by side, or one above the other."""
    canvas = widgets.canvas
    if canvas.is_handheld:
        room = canvas.bounds.inflate(-2 * PAD, -2 * GAP)
        wanted = (PANE + BETWEEN) * count - room.width, HEIGHT - room.height
        return cells(room.inflate(*(min(more, 0) for more in wanted)), count, PAD)
    step = complex(0, HEIGHT + BETWEEN) if canvas.is_tall else complex(PANE + BETWEEN, 0)
    first = complex(*canvas.bounds.center) - complex(PANE, HEIGHT) / 2 - step * (count - 1) / 2
    corners = [first + step * number for number in range(count)]
    return [FRect(corner.real, corner.imag, PANE, HEIGHT) for corner in corners]


def draw_ending(
    widgets: Forms, verdict: Verdict, board: Board | None, labels: Sequence[str]
) -> str | None:
    """Returns the label that was chosen."""
    canvas = widgets.canvas
    canvas.fill(canvas.bounds, NIGHT, 0.72)
    panes = two_panes(widgets, 2 if board else 1)
    if board:
        title = tr("High scores: {mode}", mode=str(TABLES[board.table]))
        board.draw(widgets.section(panes[1], title))
    stack = Stack(panes[0])
    canvas.write(verdict.headline, stack.row(66), BANNER, GOOD if verdict.won else DANGER, CENTRE)
    words = stack.row(48)
    for number, line in enumerate(canvas.wrap(verdict.words, BODY, words.width)):
        canvas.text(line, complex(*words.midtop) + (10 + 20 * number) * 1j, BODY, align=CENTRE)
    figures = stack.row(88, gap=GAP if canvas.is_handheld else BETWEEN)
    widgets.panel(figures)
    columns = cells(figures.inflate(-8, 0), len(verdict.figures), gap=2)
    for (label, figure), cell in zip(verdict.figures.items(), columns, strict=True):
        canvas.write(figure, cell.move(0, -10), HEADING, align=CENTRE)
        lines = canvas.wrap(label, CAPTION, cell.width) if canvas.is_handheld else [label]
        for number, line in enumerate(lines):
            canvas.write(line, cell.move(0, 22 + 12 * number), CAPTION, MUTED, CENTRE)
    if canvas.is_handheld:  # the first across the pane, and the rest side by side
        first, second = stack.row(BUTTON_HEIGHT), stack.row(BUTTON_HEIGHT)
        chosen = widgets.choose(
            labels, [first, *cells(second, len(labels) - 1 or 1)][: len(labels)]
        )
    else:
        chosen = widgets.menu(labels, complex(*stack.rest.midtop) - MENU_WIDTH / 2, MENU_WIDTH)
    if chosen:
        widgets.editing = ""
    return chosen
