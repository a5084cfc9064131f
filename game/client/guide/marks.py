"""Draws the eye to what a prompt speaks of: a thing in space, or a button."""

import math

from pygame import FRect

from game.client.guide.cue import Mark
from game.client.hud.pointers import UNITS_A_KILOMETRE
from game.client.render.view import View
from game.client.ui.canvas import Canvas
from game.client.ui.theme import DANGER, GOOD
from game.client.ui.widgets import Widgets
from game.sim.economy.components import Port
from game.sim.galaxy.rules import system_at
from game.sim.words import tr

BEATS_A_SECOND = 1.1
PLAIN_REACH, CLEARANCE, ARROW = 60, 14, 34
ORBIT = 0.27  # of the screen's shorter side: how far from its middle an arrow stands


def beat(canvas: Canvas, seconds: float) -> float:
    """Swings between 0 and 1."""
    if canvas.display.reduced_motion:
        return 0.5
    return 0.5 + 0.5 * math.sin(seconds * BEATS_A_SECOND * math.tau)


def draw_mark(
    widgets: Widgets, view: View, mark: Mark, here: complex, card: FRect, pulse: float
) -> None:
    """A ring round what is in view. For anything else, an arrow near the ship, where one looks."""
    if system_at(mark.at) != view.system:
        return
    canvas, colour = widgets.canvas, DANGER if mark.hostile else GOOD
    at = view.on_canvas(view.place(mark.entity) if mark.entity else mark.at)
    spot = FRect(at.real, at.imag, 1, 1)
    if canvas.bounds.contains(spot) and spot.collidelist([*widgets.panels, card]) < 0:
        reach = (view.half_width(mark.entity) if mark.entity else PLAIN_REACH) + CLEARANCE
        for way in (1, 1j, -1, -1j):
            canvas.shape("chevron", at + way * (reach + 8 * pulse), 20, colour, 1.0, -way)
        rise = (reach + 30) * 1j
        if (at - rise).imag > card.bottom:
            canvas.label(mark.label, at - rise, colour)
        elif not view.world.has(mark.entity, Port):  # whose own name is written beneath it
            canvas.label(mark.label, at + rise, colour)
    elif offset := at - (middle := complex(*canvas.bounds.center)):
        way = offset / abs(offset)
        tip = middle + way * min(min(canvas.bounds.size) * ORBIT, middle.imag - card.bottom - ARROW)
        for step, opacity in ((0, 1.0), (-13, 0.55)):
            canvas.shape("chevron", tip + way * (step + 10 * pulse), ARROW, colour, opacity, way)
        gap = tr("{distance:.1f} km", distance=abs(mark.at - here) / UNITS_A_KILOMETRE)
        canvas.label(f"{mark.label}  {gap}", tip + (-38j if way.imag > 0 else 38j), colour)


def draw_spotlight(widgets: Widgets, control: FRect, card: FRect, pulse: float) -> None:
    canvas = widgets.canvas
    canvas.fill(control, GOOD, 0.1 + 0.2 * pulse)
    for margin in (2, 4, 6):
        canvas.outline(control.inflate(margin, margin), GOOD)
    canvas.outline(control.inflate(10 + 8 * pulse, 10 + 8 * pulse), GOOD, 0.7 - 0.5 * pulse)
    beside = FRect(control.left - ARROW - CLEARANCE, control.centery, ARROW, 1)
    if beside.left > 0 and beside.collidelist([card, *(box for _, box in widgets.controls)]) < 0:
        canvas.shape("arrow", complex(*beside.center) + 6 * pulse, 24, GOOD)


def draw_halo(canvas: Canvas, control: FRect, pulse: float) -> None:
    """For a round one."""
    ring = canvas.textures.shape("ring", 96)
    for margin in (4, 7, 12 + 12 * pulse):
        canvas.picture(ring, complex(*control.center), (control.width + margin) * (1 + 1j), GOOD)
