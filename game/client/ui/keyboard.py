"""A keyboard of ordinary buttons, for a finger or a gamepad."""

from game.client.ui.forms import Forms
from game.client.ui.layout import across, cells, split_right
from game.client.ui.theme import NIGHT
from game.client.ui.widgets import FINGERTIP
from game.sim.words import language, tr

ROWS = {
    "en": ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm'.!"),
    "fr": ("1234567890", "azertyuiop", "qsdfghjklm", "wxcvbn'-éè"),
}
WIDEST, TALLEST, BETWEEN, DONE_WIDTH = 680, 318, 4, 130


class Keyboard:
    """It covers the screen, and has the pointer to itself."""

    def __init__(self, widgets: Forms) -> None:
        self._widgets, self._shifted = widgets, False

    def draw(self) -> None:
        widgets = self._widgets
        if (text := widgets.take_the_screen()) is None:
            return
        widgets.canvas.fill(widgets.canvas.bounds, NIGHT)
        stack = widgets.sheet(WIDEST, TALLEST)
        line, done = split_right(stack.row(FINGERTIP, 10), DONE_WIDTH)
        widgets.draw_field(line, text, widgets.editing, active=True)
        capitals = self._shifted != (text[-1:] in ("", " "))  # a word starts with one
        for row in ROWS.get(language(), ROWS["en"]):
            boxes = cells(stack.row(FINGERTIP, BETWEEN), len(row), BETWEEN)
            for letter, box in zip(row.upper() if capitals else row, boxes, strict=True):
                if widgets.button(letter, box):
                    widgets.keyed, self._shifted = letter, False
        shift, space, erase = across(stack.row(FINGERTIP), 1, 3, 1, gap=BETWEEN)
        self._shifted ^= widgets.button(tr("Shift"), shift, lit=capitals, small=True)
        if widgets.button(tr("Space"), space, small=True):
            widgets.keyed = " "
        if widgets.button(tr("Erase"), erase, small=True):
            widgets.keyed = "\b"
        if widgets.button(tr("Done"), done, lit=True):
            widgets.editing = ""
