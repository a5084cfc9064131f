"""Marks on the world itself: the ship being flown, its target and lead, wounds and names."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.client.hud.cards import hull_colour
from game.client.hud.pins import SLACK, ZOOM_SLACK, Pins
from game.client.hud.signposts import draw_signposts
from game.client.input import Device
from game.client.render.camera import Vantage
from game.client.render.ships import ships_in_view
from game.client.render.view import View
from game.client.ui.canvas import CENTRE, Canvas
from game.client.ui.retained import LIVELY
from game.client.ui.theme import ACCENT, CAPTION, DANGER, INK, MUTED, SMALL, WARNING
from game.client.ui.widgets import Widgets
from game.content.definitions import Colour
from game.ecs import NOBODY, Entity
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
FRESH_WOUND, PAIN = ticks(3), ticks(0.5)
RING = 9  # interface units between the ship being flown and its ring
CROWD = 25  # ships in view; among more, the player needs help to find their own


class Markers:
    def __init__(self, widgets: Widgets, view: View) -> None:
        self._widgets, self._view = widgets, view
        self._pins, self._vantage = Pins(widgets.canvas, view), Vantage(ZOOM_SLACK)
        self._pinned_for: object = None
        self._marked, self._age = (NOBODY, NOBODY, NOBODY), 0.0

    def draw(self, helm: Entity, target: Entity, pointed_at: Entity) -> None:
        self._marked, self._age = (helm, target, pointed_at), self._age + self._widgets.dt
        if self._age >= LIVELY or not self._widgets.dt:
            self._pinned_for = None
        self.draw_again()

    def draw_again(self) -> None:
        """On the same things, of which some may have died since."""
        canvas, view, camera = self._widgets.canvas, self._view, self._view.camera
        helm, target, pointed_at = [each * view.world.alive(each) for each in self._marked]
        place = self._vantage.follow(camera, SLACK * canvas.scale / camera.scale)
        if (key := (helm, target, pointed_at, place)) != self._pinned_for:
            self._pins, self._pinned_for, self._age = self._pin(helm, target, pointed_at), key, 0.0
        self._pins.draw()
        if helm:
            _show_nose_and_pain(canvas, view, helm)
        if helm and target:
            _mark_lead(canvas, view, helm, target)

    def _pin(self, helm: Entity, target: Entity, pointed_at: Entity) -> Pins:
        widgets, view, canvas = self._widgets, self._view, self._widgets.canvas
        pins, crowded = Pins(canvas, view), len(view.once(ships_in_view)) > CROWD
        with pins.to(NOBODY):
            _show_ghosts(canvas, view)
            draw_signposts(widgets, view)
        wounds = {} if view.camera.shows_icons else _wounds(view, helm, target)
        for entity in filter(None, dict.fromkeys((*wounds, pointed_at, helm, target))):
            with pins.to(entity):
                if entity in wounds:
                    _show_wound(widgets, view, entity, wounds[entity], entity == helm)
                if entity == helm:
                    _show_own_ship(canvas, view, helm, crowded)
                if entity == target:
                    is_a_ship = view.world.has(target, Ship)
                    _bracket(canvas, view, target, DANGER if is_a_ship else WARNING, 1.0)
                elif entity == pointed_at:
                    _show_pointed_at(widgets, view, pointed_at, crowded)
        return pins


def _show_pointed_at(widgets: Widgets, view: View, ship: Entity, crowded: bool) -> None:
    _bracket(widgets.canvas, view, ship, view.colour_of(ship), 0.7)
    by_mouse = widgets.keys.device == Device.KEYBOARD and not view.commanding
    if view.is_ours(ship) and by_mouse and not crowded:
        above = view.on_canvas(view.place(ship)) - (view.half_width(ship) + 12) * 1j
        widgets.canvas.text(tr("Right-click to take the helm"), above, SMALL, INK, CENTRE)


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
    centre, reach = view.on_canvas(view.place(helm)), view.half_width(helm) + RING
    ring, hard_to_find = view.textures.shape("ring", 96), view.camera.shows_icons or crowded
    for extra in (0, 1, 2) if hard_to_find else (0,):
        canvas.picture(ring, centre, (reach + extra) * (2 + 2j), INK, 1.0 if hard_to_find else 0.3)
    if view.camera.shows_icons:
        canvas.label(tr("YOU"), centre - (reach + 16) * 1j, INK)


def _show_nose_and_pain(canvas: Canvas, view: View, helm: Entity) -> None:
    get = view.world.get
    if get(helm, Engine.turn_rate):
        centre, facing = view.on_canvas(view.place(helm)), get(helm, Position.facing)
        nose = centre + facing * (view.half_width(helm) + RING + 8)
        canvas.shape("arrow", nose, 12, INK, 0.9, facing)
    hurt = 1 - (now(view.world) - get(helm, Health.struck_at)) / PAIN
    if hurt > 0 and not get(helm, Health.shield) and not view.camera.display.reduced_motion:
        canvas.wash("vignette", canvas.bounds, DANGER, hurt * 0.55)


class Wound(NamedTuple):
    shield: float  # the shares that are left
    hull: float
    hostile: bool


def _wounds(view: View, helm: Entity, target: Entity) -> dict[Entity, Wound]:
    ships = view.once(ships_in_view)
    hit = ships.pick(ships[Health.struck_at] > now(view.world) - FRESH_WOUND)
    if len(hit) > MOST_BARS:  # in a crowd, only the player's own fight
        hit = hit.pick((hit.entities == helm) | (hit.entities == target))
    if not hit:
        return {}
    shield = hit[Health.shield] / (hit[Health.max_shield] + TINY)
    columns = shield, hit[Health.hull] / hit[Health.max_hull], view.hostile(hit)
    wounds = map(Wound, *(column.tolist() for column in columns))
    return dict(zip(hit.entities.tolist(), wounds, strict=True))


def _show_wound(widgets: Widgets, view: View, ship: Entity, wound: Wound, ringed: bool) -> None:
    below = view.on_canvas(view.place(ship)) + (view.half_width(ship) + 13 * ringed + 4) * 1j
    widgets.bar(FRect(below.real - 18, below.imag, 36, 2), wound.shield, ACCENT)
    colour = DANGER if wound.hostile else hull_colour(wound.hull)
    widgets.bar(FRect(below.real - 18, below.imag + 3, 36, 3), wound.hull, colour)


def _show_ghosts(canvas: Canvas, view: View) -> None:
    if not (ghosts := view.world.select(Position, Faction, Lifetime, Ghost)):
        return
    in_view = view.camera.sees(ghosts[Position.xy], 40 + SLACK * canvas.scale / view.camera.scale)
    ghosts = ghosts.pick(((ghosts[Ghost.watcher] == view.faction) & in_view).nonzero()[0])
    columns = ghosts[Position.xy], ghosts[Faction.number], ghosts[Lifetime.ends_at]
    for at, faction, ends_at in zip(
        *(each[:MOST_GHOSTS].tolist() for each in columns), strict=True
    ):
        place, colour = view.on_canvas(at), view.colour(faction)
        opacity = min((ends_at - now(view.world)) / GHOST_FADE, 1) * 0.7
        mark = view.textures.icon(view.livery(faction).mark, 12 * canvas.scale, colour)
        canvas.picture(mark, place, 12 + 12j, opacity=opacity * 0.6, facing=-1j)
        canvas.text("?", place + 9 - 7j, CAPTION, colour, CENTRE, opacity)
