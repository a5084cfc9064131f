"""What the command view adds: the selection, its orders, and the speed of the game."""

from collections import Counter
from itertools import pairwise

from pygame import FRect

from game.client.commander import Commander
from game.client.input import Action, Device
from game.client.render.view import View
from game.client.touch.wording import worded
from game.client.ui.canvas import RIGHT, Canvas
from game.client.ui.formats import capitalised, design_name
from game.client.ui.forms import Forms
from game.client.ui.layout import cells
from game.client.ui.theme import ACCENT, CAPTION, DANGER, GAP, GOOD, INK, MUTED, PAD, SMALL, STRONG
from game.client.ui.widgets import Widgets
from game.sim.fleets.orders import FormFleet, SetStance
from game.sim.galaxy.components import Charts, Galaxy
from game.sim.galaxy.rules import next_gate, system_at
from game.sim.pilots.components import Job
from game.sim.pilots.decision import Stance
from game.sim.pilots.orders import ResumeDuty
from game.sim.ships.components import Ship
from game.sim.words import named, say, tr

PANEL_HEIGHT, BUTTON, LINE = 168, 30, 17
ORDER_COLOURS = {"assault": DANGER, "protect": ACCENT}
PANNING = (Action.THRUST, Action.LEFT, Action.BRAKE, Action.RIGHT)
MOST_PLOTTED = 60  # ships; more lines than that would hide the chart


def speeds() -> dict[str, int]:
    return {tr("Halt"): 0, "1x": 1, "2x": 2, "4x": 4}


def draw_orders(canvas: Canvas, view: View, commander: Commander) -> None:
    present = [ship for ship in commander.selected if system_at(view.place(ship)) == view.system]
    for ship in present[:MOST_PLOTTED]:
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
    for ship in present:
        width = round(2 * view.half_width(ship) / 4) * 4  # few sizes, so few textures
        canvas.shape("ring", view.on_canvas(view.place(ship)), width, GOOD)
    if commander.box is not None:
        canvas.fill(commander.box, GOOD, 0.1)
        canvas.outline(commander.box, GOOD, 0.8)


def draw_panel(widgets: Widgets, view: View, commander: Commander, box: FRect) -> ResumeDuty | None:
    canvas, inside, ships = widgets.canvas, box.inflate(-2 * PAD, -2 * PAD), commander.selected
    widgets.panel(box)
    corner = complex(inside.left, inside.top + 9)
    canvas.text(
        tr("{count} selected" if ships else "Nothing selected", count=len(ships)), corner, STRONG
    )
    groups = [
        str(n)
        for n, group in commander.groups.items()
        if set(filter(view.is_ours, group)) == set(ships)
    ]
    if ships and groups:
        canvas.text(
            tr("GROUP {number}", number=groups[0]), corner + inside.width, CAPTION, GOOD, RIGHT
        )
    kinds = Counter(design_name(view.world.get(ship, Ship).design) for ship in ships)
    words = ", ".join(f"{name} x{count}" for name, count in kinds.items())
    words = words or _how_to_command(widgets)
    for number, line in enumerate(canvas.wrap(words, SMALL, inside.width)[:3]):
        canvas.text(line, corner + (22 + number * LINE) * 1j, SMALL, INK if ships else MUTED)

    left, right = cells(
        FRect(inside.left, inside.bottom - 2 * BUTTON - GAP, inside.width, BUTTON), 2
    )
    if widgets.button(tr("All warships"), left, small=True):
        commander.select_warships()
    return ResumeDuty(ships) if widgets.button(tr("Back to work"), right, small=True) else None


def _how_to_command(widgets: Widgets) -> str:
    if widgets.keys.device == Device.GAMEPAD:
        return tr("The right stick pans, and the triggers zoom.")
    return tr(
        "{shift} with 1 to 5 saves a group, and 1 to 5 recalls it. {keys} pan.",
        shift=widgets.key_name(Action.BOOST),
        keys=" ".join(map(widgets.key_name, PANNING)),
    )


def choose_speed_by_touch(widgets: Widgets, row: FRect, speed: int) -> int:
    """There is no room for "1x", so a second tap on what is lit stands for it."""
    others = {label: pace for label, pace in speeds().items() if pace != 1}
    for (label, pace), cell in zip(others.items(), cells(row, len(others), 2), strict=True):
        lit = pace == speed
        if widgets.button(label, cell, lit=lit, small=True, name="1x" if lit else label):
            speed = 1 if lit else pace
    return speed


def choose_speed(widgets: Forms, row: FRect, speed: int) -> int:
    """Orders can still be given while the game is halted."""
    chosen = widgets.choice(row, speeds(), speed)
    return speed if chosen is None else chosen


def choose_formation(
    widgets: Widgets, view: View, commander: Commander, row: FRect
) -> FormFleet | SetStance | None:
    ships, stances = commander.selected, list(Stance)
    stance = view.world.get(ships[0], Job).stance if ships else Stance.STEADY
    left, right = cells(row, 2)
    widgets.tip(left, [tr("A fleet follows its flagship, even when you fly that")])
    widgets.tip(right, [worded(widgets.keys, say("Click to change their stance"))])
    forming = widgets.button(tr("Form a fleet"), left, small=True, dim=not ships)
    if widgets.button(capitalised(named(stance)), right, small=True, dim=not ships):
        return SetStance(ships, stances[(stances.index(stance) + 1) % len(stances)])
    return FormFleet(ships) if forming else None


def _whereabouts(view: View, errand: Job) -> complex | None:
    """For a place in another system, the gate that leads there."""
    world = view.world
    if errand.anchor and view.sees(errand.anchor):
        goal = view.place(errand.anchor)
    elif errand.route:
        goal = errand.route[0]
    else:
        return None
    chart = world.resource(Charts)[view.faction or 0]
    return next_gate(world.resource(Galaxy), chart, view.camera.centre, goal)[1]
