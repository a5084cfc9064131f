"""What the command view adds: the selection, its orders, and the speed of the game."""

from collections import Counter
from itertools import pairwise

from pygame import FRect

from game.client.commander import Commander
from game.client.input import Action
from game.client.render.view import View
from game.client.ui.canvas import RIGHT, Canvas
from game.client.ui.theme import ACCENT, CAPTION, DANGER, GAP, GOOD, INK, MUTED, PAD, SMALL, STRONG
from game.client.ui.widgets import Widgets
from game.sim.pilots.components import Job
from game.sim.pilots.orders import ResumeDuty
from game.sim.sensors.rules import can_see
from game.sim.ships.components import Ship

SPEEDS = {"Halt": 0, "1x": 1, "2x": 2, "4x": 4}
PANEL_HEIGHT, BUTTON, LINE = 168, 30, 17
ORDER_COLOURS = {"assault": DANGER, "protect": ACCENT}
MOST_PLOTTED = 60  # ships; more lines than that would hide the chart


def draw_orders(canvas: Canvas, view: View, commander: Commander) -> None:
    for ship in commander.selected[:MOST_PLOTTED]:
        errands = view.world.get(ship, Job).errands
        stops = [view.on_canvas(view.place(ship))]
        plotted = [
            (errand, at) for errand in errands if (at := _whereabouts(view, errand)) is not None
        ]
        stops += [view.on_canvas(at) for _, at in plotted]
        for (errand, _), (start, end) in zip(plotted, pairwise(stops), strict=True):
            colour = ORDER_COLOURS.get(errand.role, GOOD)
            canvas.line(start, end, colour, 0.5)
            canvas.shape("diamond", end, 7, colour)
    for ship in commander.selected:
        width = round(2 * view.half_width(ship) / 4) * 4  # few sizes, so few textures
        canvas.shape("ring", view.on_canvas(view.place(ship)), width, GOOD)
    if commander.box is not None:
        canvas.fill(commander.box, GOOD, 0.1)
        canvas.outline(commander.box, GOOD, 0.8)


def draw_panel(widgets: Widgets, view: View, commander: Commander, box: FRect) -> ResumeDuty | None:
    canvas, inside, ships = widgets.canvas, box.inflate(-2 * PAD, -2 * PAD), commander.selected
    widgets.panel(box)
    corner = complex(inside.left, inside.top + 9)
    canvas.text(f"{len(ships)} selected" if ships else "Nothing selected", corner, STRONG)
    groups = [
        str(n)
        for n, group in commander.groups.items()
        if set(filter(view.is_ours, group)) == set(ships)
    ]
    if ships and groups:
        canvas.text(f"GROUP {groups[0]}", corner + inside.width, CAPTION, GOOD, RIGHT)
    kinds = Counter(view.world.get(ship, Ship).design.name for ship in ships)
    words = ", ".join(f"{name} x{count}" for name, count in kinds.items())
    words = words or "Shift with 1 to 5 saves a group, and 1 to 5 recalls it. W A S D pan."
    for number, line in enumerate(canvas.wrap(words, SMALL, inside.width)[:3]):
        canvas.text(line, corner + (22 + number * LINE) * 1j, SMALL, INK if ships else MUTED)

    left, right = _cells(
        FRect(inside.left, inside.bottom - 2 * BUTTON - GAP, inside.width, BUTTON), 2
    )
    if widgets.button("All warships", left, small=True):
        commander.select_warships()
    return ResumeDuty(ships) if widgets.button("Back to work", right, small=True) else None


def choose_speed(widgets: Widgets, panel: FRect, speed: int) -> int:
    """Orders can still be given while the game is halted."""
    row = FRect(panel.left + PAD, panel.bottom - PAD - BUTTON, panel.width - 2 * PAD, BUTTON)
    for (label, each), cell in zip(SPEEDS.items(), _cells(row, len(SPEEDS)), strict=True):
        if widgets.button(label, cell, lit=each == speed, small=True):
            speed = each
    return int(not speed) if widgets.keys.pressed(Action.FIRE) else speed


def _cells(row: FRect, count: int) -> list[FRect]:
    step = (row.width + GAP) / count
    return [FRect(row.left + step * cell, row.top, step - GAP, row.height) for cell in range(count)]


def _whereabouts(view: View, errand: Job) -> complex | None:
    if errand.anchor and can_see(view.world, view.faction or 0, errand.anchor):
        return view.place(errand.anchor)
    return errand.route[0] if errand.route else None
