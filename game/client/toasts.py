"""One line of news from outside the match, over whichever screen is up."""

from collections.abc import Callable

from pygame import FRect

from game.client.input import Action
from game.client.ui.forms import Forms
from game.client.ui.layout import Stack
from game.client.ui.theme import BODY, INK, MARGIN, NIGHT, PAD, WARNING
from game.sim.words import Words

WIDEST, TOP, LINE, BUTTON = 620, 6, 20, 110
SECONDS, SECONDS_FOR_TROUBLE = 5.0, 14.0


class Toasts:
    def __init__(self, widgets: Forms) -> None:
        self._widgets = widgets
        self.words: Words | None = None
        self._remedy: tuple[Words, Callable[[], object]] | None = None
        self._trouble, self._left, self._button = False, 0.0, FRect()

    def tell(self, words: Words) -> None:
        self.words, self._remedy, self._trouble, self._left = words, None, False, SECONDS

    def warn(self, words: Words, remedy: tuple[Words, Callable[[], object]] | None = None) -> None:
        self.words, self._remedy = words, remedy
        self._trouble, self._left = True, SECONDS_FOR_TROUBLE

    def take_clicks(self) -> None:
        """Before the screen, which is drawn first and would otherwise have them."""
        widgets, remedy = self._widgets, self._remedy
        if (
            self.words
            and remedy
            and widgets.hovering(self._button)
            and widgets.keys.pressed(Action.POINT)
        ):
            widgets.keys.swallow(Action.POINT)
            self.words = None
            remedy[1]()

    def draw(self, dt: float) -> None:
        self._left -= min(dt, 0.1)  # one that came while the tab was hidden is still to be read
        if self._left <= 0 or not self.words:
            self.words = None
            return
        canvas, words = self._widgets.canvas, str(self.words)
        frame = 2 * PAD + (BUTTON + PAD) * bool(self._remedy)
        lines = canvas.wrap(words, BODY, min(WIDEST, canvas.bounds.width - 2 * MARGIN) - frame)
        width = max(canvas.width_of(line, BODY) for line in lines) + frame
        box = FRect(0, TOP, width, len(lines) * LINE + 2 * PAD)
        tall = self._widgets.touchable(32)
        box.centerx = canvas.bounds.centerx
        box.clamp_ip(canvas.bounds)
        canvas.fill(box, NIGHT, 0.97)
        canvas.outline(box, WARNING if self._trouble else INK, 0.8)
        stack = Stack(box, PAD)
        if self._remedy:
            self._button = FRect(stack.rest.right - BUTTON, box.centery - tall / 2, BUTTON, tall)
            self._widgets.button(str(self._remedy[0]), self._button, lit=True, small=True)
        for line in lines:
            canvas.write(line, stack.row(LINE, 0))
