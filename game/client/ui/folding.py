"""A line that folds where it is too long, as a translation often is."""

from pygame import FRect

from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.theme import SMALL
from game.content.definitions import Colour

LINE = 16


def write_folded(
    canvas: Canvas, text: str, box: FRect, colour: Colour, align: float = LEFT, most: int = 2
) -> None:
    """On at most so many lines, of which the last takes all that is left."""
    lines = [text]
    if canvas.width_of(text, SMALL) > box.width:
        lines = canvas.wrap(text, SMALL, box.width)
        lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
    step = min(LINE, box.height / len(lines))
    for number, line in enumerate(lines):
        canvas.write(
            line, box.move(0, step * (number - (len(lines) - 1) / 2)), SMALL, colour, align
        )
