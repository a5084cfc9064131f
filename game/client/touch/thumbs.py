"""Draws the stick and the buttons that lie under the thumbs."""

from pygame import FRect

from game.client.input import Action
from game.client.input.touch import STICK_REACH, Touch
from game.client.input.touch_layout import BUTTONS, ThumbButton
from game.client.ui.canvas import CENTRE, Canvas
from game.client.ui.theme import ACCENT, CAPTION, INK, NIGHT, PANEL, STRONG, WARNING
from game.client.ui.widgets import Widgets
from game.sim.words import tr

STICK, KNOB, STICK_HOME = 116, 48, 78 - 72j
LARGE, LINE = 80, 12  # a button of that size has large letters
ARROWS = {Action.LEFT: -1, Action.RIGHT: 1}


def stick_home(bounds: FRect) -> FRect:
    return _box(bounds, STICK_HOME, STICK)


def right_thumb_zone(bounds: FRect) -> FRect:
    first, *rest = (_box(bounds, button.centre, button.size) for button in BUTTONS["flight"])
    return first.unionall(rest)


def draw_thumbs(widgets: Widgets, touch: Touch, screen: str) -> list[tuple[Action, FRect]]:
    """Returns where each button is."""
    if screen == "flight":
        _draw_stick(widgets, touch.stick_base)
    buttons = []
    for button in BUTTONS.get(screen, ()):
        box = _box(widgets.canvas.bounds, button.centre, button.size)
        _draw_button(widgets.canvas, button, complex(*box.center), button.action in touch.holding)
        widgets.list_control(str(button.label), box)
        buttons.append((button.action, box))
    return buttons


def _draw_stick(widgets: Widgets, base: complex | None) -> None:
    """It rests in its corner, and comes to the thumb anywhere on that side."""
    canvas, home = widgets.canvas, stick_home(widgets.canvas.bounds)
    widgets.list_control(tr("Stick"), home)
    centre = complex(*home.center) if base is None else widgets.in_units(base)
    knob = centre + widgets.in_units(widgets.keys.stick * STICK_REACH)
    canvas.shape("disc", centre, STICK, PANEL, 0.35)
    canvas.shape("ring", centre, STICK, ACCENT, 0.6)
    canvas.shape("disc", knob, KNOB, ACCENT, 0.25 if base is None else 0.7)
    if base is None:
        canvas.text(tr("Stick"), centre, CAPTION, INK, CENTRE, widest=KNOB - 4)


def _draw_button(canvas: Canvas, button: ThumbButton, centre: complex, held: bool) -> None:
    colour, ink = WARNING if button.action == Action.FIRE else ACCENT, NIGHT if held else INK
    canvas.shape("disc", centre, button.size, colour if held else PANEL, 0.8 if held else 0.62)
    canvas.shape("ring", centre, button.size, colour, 0.8)
    if way := ARROWS.get(button.action):
        canvas.shape("chevron", centre, button.size / 2, ink, facing=way)
        return
    style, width = STRONG if button.size >= LARGE else CAPTION, button.size - 6
    lines = canvas.wrap(str(button.label), style, width - 8)
    for number, line in enumerate(lines):
        at = centre + LINE * (number - (len(lines) - 1) / 2) * 1j
        canvas.text(line, at, style, ink, CENTRE, widest=width)


def _box(bounds: FRect, centre: complex, size: float) -> FRect:
    centre += complex(bounds.right if centre.real < 0 else bounds.left, bounds.bottom)
    return FRect(centre.real - size / 2, centre.imag - size / 2, size, size)
