"""A line that folds where it is too long, as a translation often is."""

from pygame import FRect

from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.theme import SMALL
from game.content.definitions import Colour

LINE = 16
SLACK = 1.12  # a line this much too long is better squeezed than left with a word on its own


def folded(canvas: Canvas, text: str, width: float) -> list[str]:
    return (
        [text] if canvas.width_of(text, SMALL) <= width * SLACK else canvas.wrap(text, SMALL, width)
    )


def write_folded(
    canvas: Canvas, text: str, box: FRect, colour: Colour, align: float = LEFT, most: int = 2
) -> None:
    """On at most so many lines, of which the last takes all that is left."""
    lines = folded(canvas, text, box.width)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    step = min(LINE, box.height / len(lines))
    for number, line in enumerate(lines):
        canvas.write(
            line, box.move(0, step * (number - (len(lines) - 1) / 2)), SMALL, colour, align
        )
