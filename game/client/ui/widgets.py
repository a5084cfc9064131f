"""Immediate-mode widgets: one call draws a control and says whether it was used."""

import math
import re
from collections.abc import Callable, Hashable, Sequence

from pygame import FRect

from game.client.input import Action, Device, Input
from game.client.input.bindings import BY_TOKEN
from game.client.input.pad_layout import LAYOUTS, pad_name
from game.client.input.touch_layout import touch_name
from game.client.ui.canvas import CENTRE, RIGHT, Canvas
from game.client.ui.folding import write_folded
from game.client.ui.prompts import SPACE, Part, flow, span
from game.client.ui.scrolling import Scroll
from game.client.ui.theme import (
    ACCENT,
    BODY,
    CAPTION,
    EDGE,
    FAINT,
    GAP,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    SMALL,
    STRONG,
    WARNING,
)
from game.client.ui.tooltips import Line, draw_tooltip
from game.content.definitions import Colour

BUTTON_HEIGHT = 46
KEY_HEIGHT = 22
FINGERTIP = 44  # the least width and height of a control, in the handheld layout
NARROW = 150  # a button that is any narrower has small letters


class Widgets:
    def __init__(self, canvas: Canvas, keys: Input, on_click: Callable[[], None]) -> None:
        self.canvas, self.keys, self._on_click = canvas, keys, on_click
        self.controls: list[tuple[str, FRect]] = []
        self.panels: list[FRect] = []
        self.scrolled: dict[Hashable, int] = {}  # the first row shown, by list
        self.editing = ""  # the label of the field that has the keys
        self.spotlight = ""  # how the label starts of a control to point out, until a click
        self.doubting = ""  # the label of a button that awaits its second click
        self.dt = 0.0
        self.spare_turns = 0  # how many retained parts this frame has time to bring up to date
        self.scrolls = 0  # how many columns have been drawn that may glide by themselves
        self.pointer: complex | None = None
        self.foremost = FRect()  # the main button, on which a gamepad begins
        self._focus = 0
        self._scroll: Scroll | None = None  # of the column being drawn
        self._shift = 0.0  # that it needs, to show the control in the spotlight
        self.tooltip: Sequence[Line] = ()

    def begin_frame(self, dt: float) -> None:
        self.controls, self.panels, self.dt, self.tooltip = [], [], dt, ()
        self.foremost, self.spare_turns = FRect(), 0
        self.pointer = None if self.keys.pointer is None else self.in_units(self.keys.pointer)

    def in_units(self, window_pixels: complex) -> complex:
        return window_pixels * (self.canvas.display.density / self.canvas.scale)

    def end_frame(self) -> None:
        if self.pointer is not None:
            draw_tooltip(self.canvas, self.shown_tooltip, self.pointer, self.keys.by_touch)

    @property
    def shown_tooltip(self) -> Sequence[Line]:
        """A finger asks for it by a long press."""
        return self.tooltip if self.keys.gesture.explaining or not self.keys.by_touch else ()

    def touchable(self, size: float) -> float:
        return max(size, FINGERTIP) if self.canvas.is_handheld else size

    def hovering(self, box: FRect) -> bool:
        return self.pointer is not None and box.collidepoint(self.pointer.real, self.pointer.imag)

    def tip(self, box: FRect, lines: Sequence[Line]) -> None:
        if self.hovering(box):
            self.tooltip = lines

    def panel(self, box: FRect) -> None:
        self.panels.append(box)
        self.canvas.fill(box, PANEL, 0.9)
        self.canvas.outline(box, EDGE, 0.55)

    def list_control(self, label: str, box: FRect) -> None:
        """One that has partly scrolled away is listed while a fingertip still fits on it."""
        if not self._scroll:
            self.controls.append((label, box))
        elif (seen := box.clip(self._scroll.box)).height >= FINGERTIP:
            self.controls.append((label, seen))
        if self.spotlight and label.startswith(self.spotlight):
            if self._scroll:
                self._shift += self._scroll.shift_to_reveal(self.spotlight, box)
            self.canvas.outline(box.inflate(5, 5), WARNING)

    def control(self, label: str, box: FRect) -> bool:
        """A place to click, drawn by the caller."""
        self.list_control(label, box)
        if not (self.hovering(box) and self.keys.pressed(Action.POINT)):
            return False
        self.keys.swallow(Action.POINT)
        self._on_click()
        self.spotlight = self.doubting = ""
        return True

    def button(
        self,
        label: str,
        box: FRect,
        *,
        lit: bool = False,
        small: bool = False,
        dim: bool = False,
        name: str = "",
    ) -> bool:
        """A dim one can still be pressed, to be told why it does nothing.

        `name` tells apart, in the page's state, buttons that have the same label.
        """
        if self.canvas.is_handheld:
            box = box.inflate(*(self.touchable(side) - side for side in box.size))
        hovered = self.hovering(box) and not dim
        if lit and not small:
            self.foremost = box
        lit = lit or (hovered and not small)
        self.canvas.fill(box, ACCENT if lit else EDGE if hovered else PANEL, 1.0 if lit else 0.85)
        self.canvas.outline(box, ACCENT if lit or hovered else EDGE, 0.4 if dim else 1.0)
        colour = NIGHT if lit else FAINT if dim else INK
        if self.canvas.is_handheld and (small or self.canvas.width_of(label, STRONG) > box.width):
            write_folded(self.canvas, label, box.inflate(-6, 0), colour, CENTRE)
        else:
            self.canvas.write(label, box.inflate(-6, 0), SMALL if small else STRONG, colour, CENTRE)
        return self.control(name or label, box)

    def menu(self, labels: Sequence[str], corner: complex, width: float) -> str | None:
        """A column of buttons."""
        tops = (corner.imag + number * (BUTTON_HEIGHT + GAP) for number in range(len(labels)))
        boxes = [FRect(corner.real, top, width, BUTTON_HEIGHT) for top in tops]
        return self.choose(labels, boxes)

    def choose(self, labels: Sequence[str], boxes: Sequence[FRect]) -> str | None:
        """Buttons that are worked by pointer, or by up, down and Enter."""
        step = self.keys.pressed(Action.BRAKE) - self.keys.pressed(Action.THRUST)
        self._focus = (self._focus + step) % len(labels)
        chosen = None
        for number, (label, box) in enumerate(zip(labels, boxes, strict=True)):
            if self.keys.pointer_travel and self.hovering(box):
                self._focus = number
            if self.button(label, box, lit=number == self._focus, small=box.width < NARROW):
                chosen = label
        if self.keys.pressed(Action.CONFIRM):
            self._on_click()
            return labels[self._focus]
        return chosen

    def forget_focus(self) -> None:
        self._focus, self.editing, self.doubting, self.foremost = 0, "", "", FRect()

    def bar(self, box: FRect, share: float, colour: Colour) -> None:
        self.canvas.fill(box, EDGE, 0.45)
        self.canvas.fill(FRect(box.x, box.y, box.width * max(0, min(share, 1)), box.height), colour)

    def gauge(self, label: str, row: FRect, share: float, figure: str, colour: Colour) -> None:
        self.canvas.text(label, complex(*row.midleft), CAPTION, MUTED, widest=49)
        self.bar(FRect(row.left + 52, row.centery - 3, row.width - 52 - 46, 6), share, colour)
        self.canvas.text(figure, complex(*row.midright), SMALL, INK, RIGHT)

    def key_width(self, name: str) -> float:
        return max(KEY_HEIGHT, self.canvas.width_of(name, CAPTION) + 14)

    def key(self, name: str, at: complex) -> float:
        """A key cap, with `at` in the middle of its left edge. Returns its width."""
        box = FRect(at.real, at.imag - KEY_HEIGHT / 2, self.key_width(name), KEY_HEIGHT)
        self.canvas.fill(box, INK, 0.92)
        self.canvas.text(name, complex(*box.center), CAPTION, NIGHT, CENTRE)
        return box.width

    def key_name(self, action: Action) -> str:
        """Of the device in use."""
        if self.keys.device == Device.GAMEPAD:
            return pad_name(action, self.keys.mode)
        if self.keys.by_touch:
            return touch_name(action, self.keys.mode)
        return self.keys.bindings.name(action)

    def with_key(self, label: str, action: Action) -> str:
        """As in "Galaxy (M)", where the device in use has a key or a button for it."""
        keys = self.keys
        on_the_pad = keys.device == Device.GAMEPAD and action in LAYOUTS[keys.mode].values()
        if keys.device == Device.KEYBOARD:
            return f"{label} ({keys.bindings.name(action)})"
        return f"{label} ({pad_name(action, keys.mode)})" if on_the_pad else label

    def prompt(self, words: str, centre: complex, widest: float = math.inf) -> FRect:
        """A line of help. An action's usual key, in square brackets, is drawn as its key now.

        One that is too wide folds, and grows upward.
        """
        canvas, parts = self.canvas, list[Part]()
        for text in filter(None, map(str.strip, re.split(r"(\[\w+\])", words))):
            action = BY_TOKEN.get(text[1:-1]) if text[0] == "[" else None
            shown = Part(self.key_name(action), True) if action else Part(text, False)
            parts += [shown] * (shown not in parts[-1:])

        def width_of(part: Part) -> float:
            return self.key_width(part.text) if part.is_key else canvas.width_of(part.text, BODY)

        lines = flow(parts, width_of, widest - 28)
        rise = (KEY_HEIGHT + 1) * (len(lines) - 1)
        box = FRect(0, 0, max(span(line, width_of) for line in lines) + 28, 38 + rise)
        box.center = (centre.real, centre.imag - rise / 2)
        canvas.fill(box, PANEL, 0.85)
        for number, line in enumerate(lines):
            at = centre - span(line, width_of) / 2 + ((KEY_HEIGHT + 1) * number - rise) * 1j
            for part in line:
                if part.is_key:
                    self.key(part.text, at)
                else:
                    canvas.text(part.text, at, BODY, INK)
                at += width_of(part) + SPACE
        return box
