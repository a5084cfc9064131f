"""Slim versions of a ship's card, for the compact HUD; and the score."""

from pygame import FRect

from game.client.hud.cards import gear_of, hull_colour, notes_on, offer_buttons
from game.client.render.view import View
from game.client.ui.canvas import RIGHT
from game.client.ui.formats import design_name
from game.client.ui.forms import Forms
from game.client.ui.layout import Stack, split_right
from game.client.ui.theme import ACCENT, CAPTION, HEADING, INK, MUTED, PAD, SMALL, WARNING
from game.client.ui.widgets import FINGERTIP, Widgets
from game.ecs import Entity
from game.sim.combat.components import Health
from game.sim.economy.components import Cargo, Port
from game.sim.economy.rules import load_of
from game.sim.motion.components import Engine, Velocity
from game.sim.pilots.components import Autonomous
from game.sim.ships.components import Ship
from game.sim.tally import Tally
from game.sim.words import Words, numeral, tr

NAME, BAR, CONDITION, GEAR_WIDTH, PAUSE_WIDTH = 17, 4, 34, 62, 72


def draw_plate(widgets: Widgets, view: View, ship: Entity, box: FRect, spare: float = 0) -> None:
    widgets.panel(box)
    widgets.canvas.fill(FRect(box.left, box.top, 3, box.height), view.colour_of(ship))
    inside = box.inflate(-16, -6)
    inside.width -= spare
    _draw_condition(widgets, view, ship, inside, view.name(ship))


def draw_own_plate(widgets: Widgets, view: View, ship: Entity, box: FRect) -> None:
    moves, canvas = bool(view.world.get(ship, Engine.thrust)), widgets.canvas
    draw_plate(widgets, view, ship, box, GEAR_WIDTH * moves)
    if moves:
        (gear, colour), edge = gear_of(view, ship), complex(*box.midright) - 8
        speed = abs(view.world.get(ship, Velocity.xy))
        canvas.text(f"{speed:.0f}", edge - 8j, SMALL, align=RIGHT)
        canvas.text(gear, edge + 8j, CAPTION, colour, RIGHT, widest=GEAR_WIDTH - 4)


def draw_details(
    widgets: Forms, view: View, ship: Entity, room: FRect, manageable: bool
) -> Words | None:
    """Returns the button that was pressed, if any."""
    world, pressed = view.world, None
    with widgets.pane("ship", room, snug=True) as stack:
        title = f"{view.name(ship)}, {design_name(world.get(ship, Ship).design)}"
        _draw_condition(widgets, view, ship, stack.row(CONDITION), title)
        if view.is_ours(ship):
            pressed = offer_buttons(widgets, stack.row(FINGERTIP), manageable)
        widgets.paragraph(stack, str(world.get(ship, Autonomous).decision.reason), INK)
        for note in notes_on(view, ship):
            widgets.paragraph(stack, note)
    return pressed


def draw_score(widgets: Widgets, view: View, row: FRect) -> bool:
    """Returns whether the pause button beside it was pressed."""
    box, button = split_right(row, PAUSE_WIDTH)
    score = numeral(view.world.resource(Tally).score)
    widgets.panel(box)
    widgets.canvas.text(tr("SCORE"), complex(*box.midleft) + PAD, CAPTION, MUTED)
    widgets.canvas.text(score, complex(*box.midright) - PAD, HEADING, align=RIGHT)
    widgets.panels.append(button)
    return widgets.button(tr("Pause"), button, small=True)


def _draw_condition(widgets: Widgets, view: View, ship: Entity, box: FRect, title: str) -> None:
    """Its name over bars for the shield, the hull and any hold."""
    get, stack = view.world.get, Stack(box)
    widgets.canvas.write(title, stack.row(NAME, 2), SMALL)
    soundness, cargo = get(ship, Health.hull) / get(ship, Health.max_hull), get(ship, Cargo)
    widgets.bar(
        stack.row(BAR, 2), get(ship, Health.shield) / (get(ship, Health.max_shield) or 1), ACCENT
    )
    widgets.bar(stack.row(BAR, 2), soundness, hull_colour(soundness))
    if cargo.capacity and not view.world.has(ship, Port):
        widgets.bar(stack.row(BAR, 2), load_of(cargo) / cargo.capacity, WARNING)
