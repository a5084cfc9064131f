"""Marks on the world itself: the target and its lead, names, and what lies off screen."""

import numpy as np
from pygame import FRect

from game.client.hud.cards import hull_colour
from game.client.render.ships import ships_in_view
from game.client.render.view import View
from game.client.ui.canvas import CENTRE, Canvas
from game.client.ui.theme import ACCENT, CAPTION, DANGER, INK, MUTED, SMALL, WARNING
from game.client.ui.widgets import Widgets
from game.content.definitions import Colour
from game.ecs import Entity
from game.sim.clock import now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.economy.components import Port
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Position, Velocity
from game.sim.motion.rules import intercept
from game.sim.scenarios.components import Capital
from game.sim.sensors.components import Cover, Detectable
from game.sim.ships.components import Ship
from game.sim.space.components import Belt

THREAT_RANGE, MOST_ARROWS, MOST_BARS = 1900.0, 10, 24
FRESH_WOUND = ticks(3)
ARROW_ORBIT = 0.30  # of the height: close enough to see without looking away from the ship


def draw_markers(
    widgets: Widgets, view: View, helm: Entity, target: Entity, pointed_at: Entity
) -> None:
    canvas = widgets.canvas
    _name_places(canvas, view)
    if not view.camera.shows_icons:
        _show_wounds(widgets, view, helm)
    if pointed_at and pointed_at != target:
        _bracket(canvas, view, pointed_at, view.colour_of(pointed_at), 0.7)
        if view.is_ours(pointed_at):
            above = (
                _on_canvas(canvas, view, view.place(pointed_at))
                - (_reach(canvas, view, pointed_at) + 12) * 1j
            )
            canvas.text("Right-click to take the helm", above, SMALL, INK, CENTRE)
    if not helm:
        return
    _show_own_ship(canvas, view, helm)
    if target:
        _bracket(canvas, view, target, DANGER if view.world.has(target, Ship) else WARNING, 1.0)
        _mark_lead(canvas, view, helm, target)
    if not view.camera.shows_icons:
        _point_off_screen(canvas, view, helm)


def _on_canvas(canvas: Canvas, view: View, at: complex) -> complex:
    return view.camera.to_screen(at) / canvas.scale


def _reach(canvas: Canvas, view: View, entity: Entity) -> float:
    """Half the width of the entity on the canvas, with a margin."""
    return view.world.get(entity, Collider.radius) * 1.25 * view.camera.scale / canvas.scale + 8


def _bracket(canvas: Canvas, view: View, entity: Entity, colour: Colour, opacity: float) -> None:
    centre, reach = _on_canvas(canvas, view, view.place(entity)), _reach(canvas, view, entity)
    for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        corner = centre + complex(x, y) * reach
        canvas.line(corner, corner - x * 8, colour, opacity)
        canvas.line(corner, corner - y * 8j, colour, opacity)


def _mark_lead(canvas: Canvas, view: View, helm: Entity, target: Entity) -> None:
    """Bright when the target is in range."""
    get, here = view.world.get, view.place(helm)
    if not (get(helm, Armament.reach) and view.world.has(target, Ship)) or view.camera.shows_icons:
        return
    offset, drift = view.place(target) - here, get(target, Velocity.xy) - get(helm, Velocity.xy)
    lead = intercept(
        np.array([offset]), np.array([drift]), np.array([get(helm, Armament.shot_speed)])
    )
    mark = _on_canvas(canvas, view, here + complex(lead[0]))
    in_range = abs(offset) - get(target, Collider.radius) < get(helm, Armament.reach)
    colour, opacity = (WARNING, 1.0) if in_range else (MUTED, 0.5)
    canvas.line(_on_canvas(canvas, view, here + offset), mark, colour, opacity * 0.25)
    canvas.shape("ring", mark, 20, colour, opacity)
    canvas.shape("diamond", mark, 6, colour, opacity)


def _show_own_ship(canvas: Canvas, view: View, helm: Entity) -> None:
    get, centre = view.world.get, _on_canvas(canvas, view, view.place(helm))
    facing, reach = get(helm, Position.facing), _reach(canvas, view, helm) + 9
    canvas.picture(
        view.textures.shape("ring", 96),
        centre,
        reach * (2 + 2j),
        INK,
        0.9 if view.camera.shows_icons else 0.22,
    )
    canvas.shape("arrow", centre + facing * (reach + 6), 10, INK, 0.85, facing)
    hurt = 1 - (now(view.world) - get(helm, Health.struck_at)) / ticks(0.5)
    if hurt > 0 and not get(helm, Health.shield):
        canvas.wash("vignette", canvas.bounds, DANGER, hurt * 0.55)


def _show_wounds(widgets: Widgets, view: View, helm: Entity) -> None:
    ships = view.world.rows(ships_in_view(view).entities)
    wounded = ships.entities[ships[Health.struck_at] > now(view.world) - FRESH_WOUND]
    for ship in wounded[:MOST_BARS].tolist():
        get, reach = view.world.get, _reach(widgets.canvas, view, ship) + 13 * (ship == helm)
        below = _on_canvas(widgets.canvas, view, view.place(ship)) + (reach + 4) * 1j
        bar = FRect(below.real - 18, below.imag, 36, 2)
        widgets.bar(bar, get(ship, Health.shield) / (get(ship, Health.max_shield) or 1), ACCENT)
        share = get(ship, Health.hull) / get(ship, Health.max_hull)
        widgets.bar(FRect(bar.x, bar.y + 3, 36, 3), share, hull_colour(share))


def _name_places(canvas: Canvas, view: View) -> None:
    world, icons = view.world, view.camera.shows_icons
    for port, _ in world.each(Port):
        at = _on_canvas(canvas, view, world.get(port, Position.xy))
        if canvas.bounds.inflate(400, 400).collidepoint(at.real, at.imag):
            below = at + (max(_reach(canvas, view, port), 16) + 20 - 6 * icons) * 1j
            canvas.text(
                world.get(port, Ship).name.upper(), below, CAPTION, view.colour_of(port), CENTRE
            )
    for entity, belt in world.each(Belt) if icons else ():
        edge = world.get(entity, Position.xy) + world.get(entity, Cover.radius) * 1j
        canvas.text(belt.name, _on_canvas(canvas, view, edge) + 10j, SMALL, MUTED, CENTRE)


def _point_off_screen(canvas: Canvas, view: View, helm: Entity) -> None:
    world, here = view.world, view.place(helm)
    centre, orbit = _on_canvas(canvas, view, here), canvas.bounds.height * ARROW_ORBIT
    ships = world.select(Position, Faction, Detectable)
    ships = ships.pick(~view.camera.sees(ships[Position.xy], 0))
    offsets = ships[Position.xy] - here
    threats = offsets[view.hostile(ships) & view.on_sensors(ships) & (abs(offsets) < THREAT_RANGE)]
    for offset in threats[abs(threats).argsort()[:MOST_ARROWS]].tolist():
        nearness = 1.25 - abs(offset) / THREAT_RANGE
        canvas.shape(
            "arrow", centre + offset / abs(offset) * orbit, 14, DANGER, nearness + 0.2, offset
        )
    for capital, _ in world.each(Capital):
        if capital in ships.entities and (offset := world.get(capital, Position.xy) - here):
            way, colour = offset / abs(offset), view.colour_of(capital)
            at = centre + way * (orbit + 34)
            canvas.shape("station", at, 14, colour, 0.7)
            canvas.shape("arrow", at + way * 13, 8, colour, 0.7, way)
            label = at + (20j if way.imag < 0 else -20j) if abs(way.imag) > 0.5 else at + 18j
            canvas.text(world.get(capital, Ship).name, label, CAPTION, colour, CENTRE, 0.7)
