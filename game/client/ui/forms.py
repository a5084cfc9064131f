"""Larger widgets, made of the plain ones."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence

from pygame import FRect

from game.client.input import Action, Device, Input
from game.client.ui.canvas import CENTRE, RIGHT, Canvas
from game.client.ui.layout import Stack, across, cells, split_left, split_right
from game.client.ui.panes import Panes
from game.client.ui.theme import (
    ACCENT,
    BODY,
    CAPTION,
    DANGER,
    EDGE,
    GAP,
    INK,
    MARGIN,
    MUTED,
    NIGHT,
    PAD,
    SMALL,
    WARNING,
)
from game.client.ui.tooltips import colour_of_figure
from game.client.ui.widgets import FINGERTIP
from game.content.definitions import Colour
from game.sim.words import tr

LINE, HEADER, PAGER, ROW_GAP = 18, 16, 24, 3
FOLDED = 0.6  # of its width, that a label needs on two lines
TAB_PADDING = 14


class Forms(Panes):
    def __init__(self, canvas: Canvas, keys: Input, on_click: Callable[[], None]) -> None:
        super().__init__(canvas, keys, on_click)
        self.keyed = ""  # on the on-screen keyboard, for the field to take in the next frame
        self._edited: str | None = None  # the text of the field that wants that keyboard
        self._withheld: complex | None = None  # the pointer, from the screen beneath it
        self._turned = 0.0  # part of a notch: a trackpad turns the wheel a little at a time

    def begin_frame(self, dt: float) -> None:
        super().begin_frame(dt)
        self._withheld = None
        if self._edited is not None and self.editing:
            self._withheld, self.pointer = self.pointer, None
            if self.keys.pressed(Action.PAUSE):
                self.keys.swallow(Action.PAUSE)
                self.editing = ""
        self._edited = None

    def take_the_screen(self) -> str | None:
        """For the on-screen keyboard, if a field wants it. Returns the field's text."""
        if self._edited is not None:
            self.controls, self.panels, self.pointer = [], [], self._withheld
        return self._edited

    @property
    def margin(self) -> float:
        return GAP if self.canvas.is_handheld else MARGIN

    def section(self, box: FRect, title: str = "") -> Stack:
        self.panel(box)
        stack = Stack(box, PAD)
        if title:
            self.heading(stack, title)
        return stack

    def sheet(self, widest: float, tallest: float) -> Stack:
        """A panel in the middle of a darkened screen."""
        self.canvas.fill(self.canvas.bounds, NIGHT, 0.45)
        room = self.canvas.bounds.inflate(-2 * self.margin, -2 * self.margin)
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

    def tabs(self, row: FRect, labels: Sequence[str], gap: float = 3) -> list[FRect]:
        """Equal cells; but on a phone a fingertip each, and long words share the rest."""
        if not self.canvas.is_handheld:
            return cells(row, len(labels), gap)
        widths = [
            self.canvas.width_of(label, SMALL) * (FOLDED if " " in label else 1) for label in labels
        ]
        needs = [width + TAB_PADDING for width in widths]
        extras = [max(need - FINGERTIP, 1) for need in needs]
        share = max(row.width - (FINGERTIP + 2) * len(extras), 0) / sum(extras)
        return across(row, *(FINGERTIP + extra * share for extra in extras), gap=2)

    def choice[T](self, row: FRect, options: Mapping[str, T], chosen: T | None) -> T | None:
        """Returns the one that was clicked, if any."""
        clicked = None
        for (label, value), cell in zip(options.items(), cells(row, len(options), 3), strict=True):
            if self.button(label, cell, lit=value == chosen, small=True):
                clicked = value
        return clicked

    def rows[T](
        self, key: Hashable, box: FRect, items: Sequence[T], height: float, *, to_read: bool = False
    ) -> Iterator[tuple[T, FRect]]:
        """As many as fit. The wheel, or the buttons beneath them, bring the rest.

        Those that are only to read need no room for a finger.
        """
        height = height if to_read else self.touchable(height)
        stack, step = Stack(box), height + ROW_GAP
        if scroll := self._scroll:
            scroll.lowest = max(scroll.lowest, box.top + step * len(items) - ROW_GAP)
            revealed = self.scrolled.pop(key, None)
            for number, item in enumerate(items):
                row = FRect(box.left, box.top + step * number, box.width, height)
                if number == revealed and not self.spotlight:  # which sees to that itself
                    self._shift = scroll.shift_to_show(row)
                if row.colliderect(scroll.box) or number == revealed:
                    yield item, row
            return
        fitting, first = int((box.height + ROW_GAP) // step), 0
        if len(items) > fitting:
            fitting = max(int((box.height - self.touchable(PAGER)) // step), 1)
            first = self._page(key, box, stack.foot(self.touchable(PAGER)), len(items), fitting)
        for item in items[first : first + fitting]:
            yield item, stack.row(height, ROW_GAP)

    def field(self, label: str, box: FRect, text: str, longest: int, hint: str = "") -> str:
        """Returns the text as it now stands."""
        keys, on_screen = self.keys, self.keys.device != Device.KEYBOARD
        for letter in keys.typed + self.keyed if self.editing == label else "":
            text = text[:-1] if letter == "\b" else (text + letter)[:longest]
        if self.control(label, box):
            self.editing = label
        elif keys.pressed(Action.CONFIRM) or (keys.pressed(Action.POINT) and not on_screen):
            self.editing = ""
        if active := self.editing == label:
            keys.typing, self.keyed, self._edited = True, "", text if on_screen else None
        self.draw_field(box, text, hint * (not active), active=active)
        return text

    def draw_field(self, box: FRect, text: str, hint: str, *, active: bool) -> None:
        self.canvas.fill(box, NIGHT)
        self.canvas.outline(box, ACCENT if active else EDGE)
        inside = box.inflate(-16, 0)
        width = self.canvas.write(text or hint, inside, BODY, INK if text else MUTED)
        if active:
            self.canvas.fill(
                FRect(inside.left + width * bool(text) + 1, box.centery - 8, 1.5, 16), WARNING
            )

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
        turned = self._turned + self.keys.wheel * self.hovering(box)
        self._turned = turned - round(turned)
        first = self.scrolled.get(key, 0) - round(turned)
        back, middle, on = cells(pager, 3)
        earlier, more = tr("Earlier {list}", list=key), tr("More {list}", list=key)
        first -= fitting * self.button(tr("Back"), back, small=True, name=earlier)
        first += fitting * self.button(tr("More"), on, small=True, name=more)
        first = self.scrolled[key] = max(0, min(first, count - fitting))
        span = tr("{first}-{last} of {count}", first=first + 1, last=first + fitting, count=count)
        self.canvas.write(span, middle, SMALL, MUTED, CENTRE)
        return first
