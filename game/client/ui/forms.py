"""Larger widgets, made of the plain ones."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

from pygame import FRect

from game.client.input import Action
from game.client.ui.canvas import CENTRE, RIGHT
from game.client.ui.layout import Stack, cells, split_left, split_right
from game.client.ui.theme import (
    ACCENT,
    BODY,
    CAPTION,
    DANGER,
    EDGE,
    INK,
    MARGIN,
    MUTED,
    NIGHT,
    PAD,
    SMALL,
    WARNING,
)
from game.client.ui.tooltips import colour_of_figure
from game.client.ui.widgets import Widgets
from game.content.definitions import Colour
from game.sim.words import tr

T = TypeVar("T")
LINE, HEADER, PAGER, ROW_GAP = 18, 16, 24, 3


class Forms(Widgets):
    def section(self, box: FRect, title: str = "") -> Stack:
        self.panel(box)
        stack = Stack(box, PAD)
        if title:
            self.heading(stack, title)
        return stack

    def sheet(self, widest: float, tallest: float) -> Stack:
        """A panel in the middle of a darkened screen."""
        self.canvas.fill(self.canvas.bounds, NIGHT, 0.45)
        room = self.canvas.bounds.inflate(-2 * MARGIN, -2 * MARGIN)
        return self.section(
            room.inflate(min(widest - room.width, 0), min(tallest - room.height, 0))
        )

    def heading(self, stack: Stack, title: str, aside: str = "") -> FRect:
        row = stack.row(HEADER)
        width = self.canvas.write(aside.upper(), row, CAPTION, MUTED, RIGHT)
        self.canvas.write(title.upper(), split_right(row, width)[0], CAPTION, ACCENT)
        return row

    def fact(self, stack: Stack, words: str, figure: str, colour: Colour = MUTED) -> FRect:
        row = stack.row(LINE, gap=1)
        width = self.canvas.write(figure, row, SMALL, colour_of_figure(figure), RIGHT)
        self.canvas.write(words, split_right(row, width)[0], SMALL, colour)
        return row

    def paragraph(self, stack: Stack, words: str, colour: Colour = MUTED) -> None:
        for line in self.canvas.wrap(words, SMALL, stack.rest.width):
            if stack.rest.height >= LINE - 1:
                self.canvas.write(line, stack.row(LINE - 1, gap=0), SMALL, colour)
        stack.row(0)

    def entry(
        self,
        box: FRect,
        title: str,
        detail: str,
        *,
        art: tuple[str, Colour] | None = None,
        colour: Colour = INK,
        detail_colour: Colour = MUTED,
    ) -> None:
        """A picture, a name, and a line about it."""
        if art:
            frame, box = split_left(box, box.height)
            self.canvas.sprite(*art, complex(*frame.center), box.height - 4)
        upper, lower = (FRect(box.left, box.centery + y, box.width, 16) for y in (-16, 1))
        self.canvas.write(title, upper if detail else box, BODY, colour)
        self.canvas.write(detail, lower, SMALL, detail_colour)

    def pick(self, label: str, box: FRect, *, chosen: bool = False) -> bool:
        """The ground of a row that can be chosen; the caller draws on it."""
        self.canvas.fill(box, EDGE, 0.55 if chosen else 0.35 if self.hovering(box) else 0.14)
        if chosen:
            self.canvas.outline(box, ACCENT)
        return self.control(label, box)

    def choice(self, row: FRect, options: Mapping[str, T], chosen: T | None) -> T | None:
        """Returns the one that was clicked, if any."""
        clicked = None
        for (label, value), cell in zip(options.items(), cells(row, len(options), 3), strict=True):
            if self.button(label, cell, lit=value == chosen, small=True):
                clicked = value
        return clicked

    def rows(
        self, key: Hashable, box: FRect, items: Sequence[T], height: float
    ) -> Iterator[tuple[T, FRect]]:
        """As many as fit. The wheel, or the buttons beneath them, bring the rest."""
        stack, step = Stack(box), height + ROW_GAP
        fitting, first = int((box.height + ROW_GAP) // step), 0
        if len(items) > fitting:
            fitting = max(int((box.height - PAGER) // step), 1)
            first = self._page(key, box, stack.foot(PAGER), len(items), fitting)
        for item in items[first : first + fitting]:
            yield item, stack.row(height, ROW_GAP)

    def field(self, label: str, box: FRect, text: str, longest: int, hint: str = "") -> str:
        """Returns the text as it now stands."""
        keys = self.keys
        for letter in keys.typed if self.editing == label else "":
            text = text[:-1] if letter == "\b" else (text + letter)[:longest]
        if self.control(label, box):
            self.editing = label
        elif keys.pressed(Action.POINT) or keys.pressed(Action.CONFIRM):
            self.editing = ""
        if active := self.editing == label:
            keys.typing = True
        self.canvas.fill(box, NIGHT)
        self.canvas.outline(box, ACCENT if active else EDGE)
        inside = box.inflate(-16, 0)
        width = self.canvas.write(text or hint * (not active), inside, BODY, INK if text else MUTED)
        if active:
            self.canvas.fill(FRect(inside.left + width + 1, box.centery - 8, 1.5, 16), WARNING)
        return text

    def reveal(self, key: Hashable, labels: Sequence[str]) -> None:
        """Brings the control in the spotlight into view, if it is in this list."""
        if self.spotlight in labels:
            self.scrolled[key] = labels.index(self.spotlight)

    def confirm(self, label: str, box: FRect, *, small: bool = False) -> bool:
        """For what cannot be taken back: it takes a second click, with no other between."""
        sure = self.doubting == label
        shown = tr("Really {deed}?", deed=label.lower()) if sure else label
        pressed = self.button(shown, box, small=small)
        self.canvas.outline(box, DANGER, 0.9 * sure)
        if pressed and not sure:
            self.doubting = label
        return pressed and sure

    def _page(self, key: Hashable, box: FRect, pager: FRect, count: int, fitting: int) -> int:
        first = self.scrolled.get(key, 0) - round(self.keys.wheel) * self.hovering(box)
        back, middle, on = cells(pager, 3)
        earlier, more = tr("Earlier {list}", list=key), tr("More {list}", list=key)
        first -= fitting * self.button(tr("Back"), back, small=True, name=earlier)
        first += fitting * self.button(tr("More"), on, small=True, name=more)
        first = self.scrolled[key] = max(0, min(first, count - fitting))
        span = tr("{first}-{last} of {count}", first=first + 1, last=first + fitting, count=count)
        self.canvas.write(span, middle, SMALL, MUTED, CENTRE)
        return first
