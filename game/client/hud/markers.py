"""Marks on the world itself: the ship being flown, its target and lead, wounds and names."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from pygame import FRect

from game.client.hud.cards import hull_colour
from game.client.hud.signposts import draw_signposts
from game.client.input import Device
from game.client.render.ships import ships_in_view
from game.client.render.view import View
from game.client.ui.canvas import CENTRE, Canvas
from game.client.ui.theme import ACCENT, CAPTION, DANGER, INK, MUTED, SMALL, WARNING
from game.client.ui.widgets import Widgets
from game.content.definitions import Colour
from game.ecs import Entity
from game.sim.clock import now, ticks
from game.sim.combat.components import Armament, Health
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Engine, Lifetime, Position, Velocity
from game.sim.motion.rules import intercept
from game.sim.sensors.components import Ghost
from game.sim.ships.components import Ship
from game.sim.vectors import TINY
from game.sim.words import tr

MOST_BARS, MOST_GHOSTS = 10, 40
GHOST_FADE = ticks(12)
FRESH_WOUND = ticks(3)
CROWD = 25  # ships in view; among more, the player needs help to find their own


def draw_markers(
    widgets: Widgets, view: View, helm: Entity, target: Entity, pointed_at: Entity
) -> None:
    canvas = widgets.canvas
    _show_ghosts(canvas, view)
    draw_signposts(widgets, view)
    ships = view.once(ships_in_view)
    if not view.camera.shows_icons:
        _show_wounds(widgets, view, helm, target)
    if pointed_at and pointed_at != target:
        _bracket(canvas, view, pointed_at, view.colour_of(pointed_at), 0.7)
        by_mouse = widgets.keys.device == Device.KEYBOARD and not view.commanding
        if view.is_ours(pointed_at) and by_mouse and len(ships) <= CROWD:
            above = view.on_canvas(view.place(pointed_at)) - (view.half_width(pointed_at) + 12) * 1j
            canvas.text(tr("Right-click to take the helm"), above, SMALL, INK, CENTRE)
    if not helm:
        return
    _show_own_ship(canvas, view, helm, crowded=len(ships) > CROWD)
    if target:
        _bracket(canvas, view, target, DANGER if view.world.has(target, Ship) else WARNING, 1.0)
        _mark_lead(canvas, view, helm, target)


def _bracket(canvas: Canvas, view: View, entity: Entity, colour: Colour, opacity: float) -> None:
    centre, reach = view.on_canvas(view.place(entity)), view.half_width(entity)
    for way in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
        canvas.shape("chevron", centre + way * (reach - 2), 14, colour, opacity, way)


def _mark_lead(canvas: Canvas, view: View, helm: Entity, target: Entity) -> None:
    """Bright when the target is in range."""
    get, here = view.world.get, view.place(helm)
    if not (get(helm, Armament.reach) and view.world.has(target, Ship)) or view.camera.shows_icons:
        return
    offset, drift = view.place(target) - here, get(target, Velocity.xy) - get(helm, Velocity.xy)
    at_the_tick = get(target, Position.xy) - get(helm, Position.xy)
    mark = view.on_canvas(here + offset + _lead(at_the_tick, drift, get(helm, Armament.shot_speed)))
    in_range = abs(offset) - get(target, Collider.radius) < get(helm, Armament.reach)
    colour, opacity = (WARNING, 1.0) if in_range else (MUTED, 0.5)
    canvas.line(view.on_canvas(here + offset), mark, colour, opacity * 0.25)
    canvas.shape("ring", mark, 20, colour, opacity)
    canvas.shape("diamond", mark, 6, colour, opacity)


@lru_cache(maxsize=1)  # for the frames between two ticks
def _lead(offset: complex, drift: complex, shot_speed: float) -> complex:
    """How far ahead of the target to aim."""
    return complex(intercept(offset, drift, shot_speed)) - offset  # type: ignore[arg-type]


def _show_own_ship(canvas: Canvas, view: View, helm: Entity, crowded: bool) -> None:
    get, centre = view.world.get, view.on_canvas(view.place(helm))
    facing, reach = get(helm, Position.facing), view.half_width(helm) + 9
    ring, hard_to_find = (
        view.textures.shape("ring", 96),
        view.camera.shows_icons or crowded,
    )
    for extra in (0, 1, 2) if hard_to_find else (0,):
        canvas.picture(ring, centre, (reach + extra) * (2 + 2j), INK, 1.0 if hard_to_find else 0.3)
    if get(helm, Engine.turn_rate):
        canvas.shape("arrow", centre + facing * (reach + 8), 12, INK, 0.9, facing)
    if view.camera.shows_icons:
        canvas.label(tr("YOU"), centre - (reach + 16) * 1j, INK)
    hurt = 1 - (now(view.world) - get(helm, Health.struck_at)) / ticks(0.5)
    if hurt > 0 and not get(helm, Health.shield) and not view.camera.display.reduced_motion:
        canvas.wash("vignette", canvas.bounds, DANGER, hurt * 0.55)


class Wound(NamedTuple):
    ship: Entity
    shield: float  # the shares that are left
    hull: float
    hostile: bool


def _wounds(view: View) -> list[Wound]:
    ships = view.once(ships_in_view)
    if not (hit := ships.pick(ships[Health.struck_at] > now(view.world) - FRESH_WOUND)):
        return []
    shield = hit[Health.shield] / (hit[Health.max_shield] + TINY)
    columns = hit.entities, shield, hit[Health.hull] / hit[Health.max_hull], view.hostile(hit)
    return list(map(Wound, *(column.tolist() for column in columns)))


def _show_wounds(widgets: Widgets, view: View, helm: Entity, target: Entity) -> None:
    wounds = view.once(_wounds)
    if len(wounds) > MOST_BARS:  # in a crowd, only the player's own fight
        wounds = [each for each in wounds if each.ship in (helm, target)]
    for ship, shield, hull, hostile in wounds:
        reach = view.half_width(ship) + 13 * (ship == helm)
        below = view.on_canvas(view.place(ship)) + (reach + 4) * 1j
        widgets.bar(FRect(below.real - 18, below.imag, 36, 2), shield, ACCENT)
        colour = DANGER if hostile else hull_colour(hull)
        widgets.bar(FRect(below.real - 18, below.imag + 3, 36, 3), hull, colour)


def _ghosts(view: View) -> list[tuple[complex, int, float]]:
    """Each one's place, faction and opacity."""
    if not (ghosts := view.world.select(Position, Faction, Lifetime, Ghost)):
        return []
    shown = (ghosts[Ghost.watcher] == view.faction) & view.camera.sees(ghosts[Position.xy], 40)
    if not (ghosts := ghosts.pick(shown.nonzero()[0][:MOST_GHOSTS])):
        return []
    left = (ghosts[Lifetime.ends_at] - now(view.world)) / GHOST_FADE
    columns = (ghosts[Position.xy], ghosts[Faction.number], np.minimum(left, 1) * 0.7)
    return list(zip(*(column.tolist() for column in columns), strict=True))


def _show_ghosts(canvas: Canvas, view: View) -> None:
    for at, faction, opacity in view.once(_ghosts):
        place, colour = view.on_canvas(at), view.colour(faction)
        mark = view.textures.icon(view.livery(faction).mark, 12 * canvas.scale, colour)
        canvas.picture(mark, place, 12 + 12j, opacity=opacity * 0.6, facing=-1j)
        canvas.text("?", place + 9 - 7j, CAPTION, colour, CENTRE, opacity)
