"""The guide's card: the step, its instruction, the progress so far, and Skip."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.client.ui.canvas import Canvas
from game.client.ui.forms import Forms
from game.client.ui.layout import split_left
from game.client.ui.theme import ACCENT, EDGE, GAP, GOOD, NIGHT, PAD, PANEL, STRONG
from game.client.ui.widgets import FINGERTIP

HEIGHT, SLIM_HEIGHT, WIDEST, BUTTON_WIDTH = 64, FINGERTIP + 4, 640, 72
PIP, PIP_STEP, TITLE_HEIGHT = 17, 19, 20
ROOMY = 580  # with less height, the desks need all that the card can spare
TITLE_AT, PROMPT_AT = 0.26, 0.7  # of the height


class Face(NamedTuple):
    title: str
    words: str
    done: Sequence[bool]  # each step
    praising: bool
    offer: str  # the label of any button on the left, where no slip of a finger skips
    leave: str


def card_in(canvas: Canvas, room: FRect) -> FRect:
    cramped = canvas.is_handheld or canvas.is_tall or room.height < ROOMY
    height, drop = (SLIM_HEIGHT, 2) if cramped else (HEIGHT, GAP)
    width = min(room.width - 2 * GAP, WIDEST)
    return FRect(room.centerx - width / 2, room.top + drop, width, height)


def draw_card(widgets: Forms, box: FRect, face: Face, flash: float) -> str | None:
    """Returns the button that was pressed."""
    canvas, colour, pressed = widgets.canvas, GOOD if face.praising else ACCENT, None
    widgets.panel(box)
    canvas.fill(box, PANEL)
    inset = BUTTON_WIDTH * bool(face.offer)
    text = FRect(box.left + inset, box.top, box.width - inset - BUTTON_WIDTH, box.height)
    with canvas.clipped(box):  # a prompt has a plate, which is taller than its words
        widgets.prompt(face.words, complex(text.centerx, box.top + box.height * PROMPT_AT))
    progress = PIP_STEP * len(face.done) + GAP
    width = min(canvas.width_of(face.title, STRONG) + progress + GAP, text.width - 2 * PAD)
    heading = FRect(0, 0, width, TITLE_HEIGHT)
    heading.center = text.centerx, box.top + box.height * TITLE_AT
    pips, title = split_left(heading, progress)
    _draw_progress(canvas, pips, face.done)
    canvas.write(face.title, title, STRONG, colour)
    for label, left in ((face.offer, box.left), (face.leave, text.right)):
        button = FRect(left, box.top, BUTTON_WIDTH, box.height).inflate(-4, -4)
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
