"""The player's fleet, as a row of ships to click on."""

from typing import NamedTuple

from pygame import FRect

from game.client.hud.cards import hull_colour
from game.client.render.view import View
from game.client.ui.theme import ACCENT, DANGER, EDGE
from game.client.ui.widgets import Widgets
from game.ecs import NOBODY, Entity, Rows
from game.sim.clock import now, ticks
from game.sim.combat.components import Health
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Engine, Position
from game.sim.ships.components import Ship

CELL, INSET, ROWS = 34, 4, 2
UNDER_FIRE = ticks(2)


class Strip(NamedTuple):
    top: float
    hovered: Entity = NOBODY
    clicked: Entity = NOBODY


def fleet(view: View) -> Rows:
    """Ships, then stations. A ship's place does not change until one before it is lost."""
    ships = view.world.select(Position, Faction, Engine, Health, Collider)
    ours = ships.pick(ships[Faction.number] == view.faction)
    order = ours.entities.argsort()
    return ours.pick(order[(ours[Engine.thrust][order] == 0).argsort(kind="stable")])


def next_ship(view: View, ship: Entity) -> Entity:
    ships = fleet(view).entities.tolist()
    place = ships.index(ship) + 1 if ship in ships else 0
    return ships[place % len(ships)] if ships else NOBODY


def nearest_ship(view: View, ship: Entity) -> Entity:
    others = fleet(view)
    others = others.pick(others.entities != ship)
    gaps = abs(others[Position.xy] - view.camera.centre)
    return int(others.entities[gaps.argmin()]) if others else NOBODY


def draw_roster(widgets: Widgets, view: View, helm: Entity, base: FRect) -> Strip:
    """Stands on `base`. A fleet too large for it shows the page that the player is on."""
    ours, canvas = fleet(view), widgets.canvas
    ships, most_across = ours.entities.tolist(), int((base.width - 2 * INSET) // CELL)
    if not ships:
        return Strip(base.top)
    page_size = most_across * ROWS
    first = ships.index(helm) // page_size * page_size if helm in ships else 0
    page = slice(first, first + page_size)
    ships = ships[page]
    rows = -(-len(ships) // most_across)
    across = -(-len(ships) // rows)
    box = FRect(0, 0, across * CELL + 2 * INSET, rows * CELL + 2 * INSET)
    box.midbottom = base.midtop
    widgets.panel(box)

    health = (ours[Health.hull] / ours[Health.max_hull])[page].tolist()
    under_fire = (ours[Health.struck_at] > now(view.world) - UNDER_FIRE)[page].tolist()
    strip, paint = Strip(box.top), view.colour(view.faction or 0)
    for number, ship in enumerate(ships):
        row, column = divmod(number, across)
        cell = FRect(box.left + INSET + column * CELL, box.top + INSET + row * CELL, CELL, CELL)
        if widgets.hovering(cell):
            strip = strip._replace(hovered=ship)
            canvas.fill(cell, EDGE, 0.8)
        elif under_fire[number]:
            canvas.fill(cell, DANGER, 0.4)
        if ship == helm:
            canvas.outline(cell, ACCENT)
        hull = view.hull_of(ship)
        size = min(19 + hull.radius * 0.3, 30)
        art = view.textures.sprite(f"hulls/{hull.id}", size * canvas.scale, paint)
        canvas.picture(art, complex(*cell.center), size * (1 + 1j), facing=-1j)
        if health[number] < 1:
            bar = FRect(cell.left + 4, cell.bottom - 4, CELL - 8, 2)
            widgets.bar(bar, health[number], hull_colour(health[number]))
        if widgets.control(view.world.get(ship, Ship).name, cell):
            strip = strip._replace(clicked=ship)
    return strip
