"""The guide's card: the step, its instruction, the progress so far, and Skip."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.client.ui.canvas import Canvas
from game.client.ui.forms import Forms
from game.client.ui.layout import split_left
from game.client.ui.theme import ACCENT, EDGE, GAP, GOOD, NIGHT, PAD, PANEL, STRONG

HEIGHT, WIDEST = 68, 640  # its buttons are square, and a fingertip wide on a phone
PIP, PIP_STEP, PROMPT_RISE = 17, 19, 22


class Face(NamedTuple):
    title: str
    words: str
    done: Sequence[bool]  # each step
    praising: bool
    offer: str  # the label of any button on the left, where no slip of a finger skips
    leave: str


def draw_card(widgets: Forms, box: FRect, face: Face, flash: float) -> str | None:
    """Returns the button that was pressed."""
    canvas, colour, pressed = widgets.canvas, GOOD if face.praising else ACCENT, None
    widgets.panel(box)
    canvas.fill(box, PANEL)
    inset = HEIGHT * bool(face.offer)
    text = FRect(box.left + inset, box.top, box.width - inset - HEIGHT, box.height)
    widgets.prompt(face.words, complex(text.centerx, text.bottom - PROMPT_RISE))
    progress = PIP_STEP * len(face.done)
    width = min(canvas.width_of(face.title, STRONG) + progress + PAD, text.width - 2 * PAD)
    pips, title = split_left(
        FRect(text.centerx - width / 2, box.top + 5, width, 24), progress + GAP
    )
    _draw_progress(canvas, pips, face.done)
    canvas.write(face.title, title, STRONG, colour)
    for label, left in ((face.offer, box.left), (face.leave, text.right)):
        button = FRect(left, box.top, HEIGHT, HEIGHT).inflate(-4, -4)
        if label and widgets.button(label, button, small=True):
            pressed = label
    canvas.fill(box, GOOD, 0.35 * flash)
    canvas.outline(box, colour)
    return pressed


def _draw_progress(canvas: Canvas, row: FRect, done: Sequence[bool]) -> None:
    for number, is_done in enumerate(done):
        at = complex(row.left + PIP_STEP * (number + 0.5), row.centery)
        if is_done:
            canvas.shape("disc", at, PIP, GOOD)
            canvas.line(at - 5 - 0.5j, at - 0.5 + 4j, NIGHT, width=5)
            canvas.line(at - 2 + 4j, at + 5 - 4j, NIGHT, width=5)
        else:
            is_next = all(done[:number])
            canvas.shape(
                "ring" if is_next else "disc",
                at,
                PIP if is_next else 8,
                ACCENT if is_next else EDGE,
            )
