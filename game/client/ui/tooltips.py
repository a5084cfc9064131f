"""The one tooltip, drawn over all else at the end of a frame."""

from collections.abc import Sequence

from pygame import FRect

from game.client.ui.canvas import RIGHT, Canvas
from game.client.ui.theme import DANGER, EDGE, GOOD, INK, MUTED, NIGHT, PAD, SMALL, WARNING
from game.content.definitions import Colour
from game.sim.words import Sum, numeral

WIDTH, LINE, OFFSET = 290, 18, 16
FIGURE_ROOM, FINGER_ROOM = 64, 36


class Warn(str):
    """A line that says why something cannot be done."""

    __slots__ = ()


Line = str | tuple[str, str]  # words, or a cause and its figure


def signed(amount: float) -> str:
    return numeral(round(amount), "+,")


def itemised(title: str, total: Sum) -> list[Line]:
    causes = [(str(cause), signed(amount)) for cause, amount in total.items]
    return [(title, numeral(round(total.total))), *causes]


def colour_of_figure(figure: str) -> Colour:
    return {"+": GOOD, "-": DANGER}.get(figure[:1], INK)


def draw_tooltip(canvas: Canvas, lines: Sequence[Line], pointer: complex, by_touch: bool) -> None:
    """The first line is the brightest."""
    rows: list[tuple[str, str, Colour]] = []
    for number, line in enumerate(lines):
        words, figure = (line, "") if isinstance(line, str) else line
        colour = WARNING if isinstance(line, Warn) else MUTED if number else INK
        wrapped = canvas.wrap(words, SMALL, WIDTH - FIGURE_ROOM * bool(figure))
        rows += [(part, "" if more else figure, colour) for more, part in enumerate(wrapped)]
    if not rows:
        return
    width = max(canvas.width_of(words, SMALL) + FIGURE_ROOM * bool(n) for words, n, _ in rows)
    box = FRect(
        pointer.real + OFFSET, pointer.imag + OFFSET, width + 2 * PAD, len(rows) * LINE + PAD
    )
    if box.right > canvas.bounds.right:
        box.right = pointer.real - OFFSET / 2
    if box.bottom > canvas.bounds.bottom:
        box.bottom = pointer.imag - OFFSET / 2
    if by_touch:  # beside the finger and a little above it, clear of the hand
        side = 1 if pointer.real < canvas.bounds.centerx else -1
        box.center = pointer.real + side * (FINGER_ROOM + box.width / 2), pointer.imag - FINGER_ROOM
    box.clamp_ip(canvas.bounds)
    canvas.fill(box, NIGHT, 0.97)
    canvas.outline(box, EDGE)
    for number, (words, figure, colour) in enumerate(rows):
        at = complex(box.left + PAD, box.top + PAD / 2 + LINE * (number + 0.5))
        canvas.text(words, at, SMALL, colour)
        canvas.text(figure, at + width, SMALL, colour_of_figure(figure), RIGHT)
