"""The player's fleet, as a row of ships to click on."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect

from game.client.hud.cards import hull_colour
from game.client.hud.fleet import fleet, in_trouble, nearest_of_each_kind
from game.client.render.view import View
from game.client.ui.formats import design_name
from game.client.ui.theme import ACCENT, DANGER, EDGE, GOOD
from game.client.ui.widgets import Widgets
from game.ecs import NOBODY, Entity
from game.sim.combat.components import Health
from game.sim.pilots.components import Autonomous
from game.sim.pilots.rules import helm_of
from game.sim.ships.components import Ship

CELL, INSET, ROWS = 34, 4, 2


class Strip(NamedTuple):
    top: float
    hovered: Entity = NOBODY
    clicked: Entity = NOBODY


def draw_roster(widgets: Widgets, view: View, marked: Collection[Entity], base: FRect) -> Strip:
    """Stands on `base`. A fleet too large for it is shown as the nearest ship of each kind."""
    side = widgets.touchable(CELL)
    ours, canvas, most_across = fleet(view), widgets.canvas, int((base.width - 2 * INSET) // side)
    if len(ours) > most_across * ROWS:
        ours = nearest_of_each_kind(view, ours)
    if not (ships := ours.entities.tolist()):
        return Strip(base.top)
    rows = -(-len(ships) // most_across)
    across = -(-len(ships) // rows)
    box = FRect(0, 0, across * side + 2 * INSET, rows * side + 2 * INSET)
    box.midbottom = base.midtop
    widgets.panel(box)

    health = (ours[Health.hull] / ours[Health.max_hull]).tolist()
    troubled = in_trouble(view, ours).tolist()
    helm = helm_of(view.world)
    strip, paint = Strip(box.top), view.colour(view.faction or 0)
    for number, ship in enumerate(ships):
        row, column = divmod(number, across)
        cell = FRect(box.left + INSET + column * side, box.top + INSET + row * side, side, side)
        if widgets.hovering(cell):
            strip = strip._replace(hovered=ship)
            canvas.fill(cell, EDGE, 0.8)
        elif troubled[number]:
            canvas.fill(cell, DANGER, 0.3)
        if ship in marked:
            canvas.outline(cell, GOOD if view.commanding else ACCENT)
        hull = view.hull_of(ship)
        size = min(19 + hull.radius * 0.3, 30) * side / CELL
        canvas.sprite(f"hulls/{hull.id}", paint, complex(*cell.center), size)
        if health[number] < 1:
            bar = FRect(cell.left + 4, cell.bottom - 4, side - 8, 2)
            widgets.bar(bar, health[number], hull_colour(health[number]))
        if canvas.is_handheld and widgets.hovering(cell):  # where no card tells of it
            reason = view.world.get(ship, Autonomous).decision.reason if ship != helm else ""
            widgets.tip(
                cell, [view.name(ship), design_name(view.world.get(ship, Ship).design), str(reason)]
            )
        if widgets.control(view.name(ship), cell):
            strip = strip._replace(clicked=ship)
    return strip
