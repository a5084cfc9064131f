"""Chevrons at the edge of the screen, toward threats and goals that lie beyond it."""

from collections.abc import Sequence

from pygame import FRect

from game.client.hud.signs import Signs
from game.client.render.landmarks import gate_colour
from game.client.render.view import View
from game.client.ui.canvas import Canvas
from game.client.ui.formats import capitalised
from game.client.ui.theme import DANGER, WARNING
from game.ecs import Entity, Rows
from game.sim.factions import Faction
from game.sim.galaxy.components import Find, Galaxy
from game.sim.galaxy.rules import system_at
from game.sim.motion.components import Position
from game.sim.sensors.components import Detectable
from game.sim.vectors import squared
from game.sim.words import place_name, tr

THREAT_RANGE, MOST_THREATS, FOE_RADIUS = 1900.0, 8, 25.0
EDGE, STEP_IN = 22, 14
LABEL_SIZE = (170, 64)  # the room that a chevron and its label need
HANDHELD_LABEL_SIZE, ELBOW_ROOM = (124, 44), 70  # on a phone; the second is round the ship
UNITS_A_KILOMETRE = 1000


def draw_pointers(
    canvas: Canvas,
    view: View,
    helm: Entity,
    goals: Sequence[Entity],
    panels: Sequence[FRect],
    waypoint: tuple[int, complex] | None,
) -> None:
    world, here = view.world, view.place(helm)
    threats = [
        at - here
        for foe in view.kept(_foes_about, world.select(Position, Faction, Detectable))
        if not view.camera.sees_one(at := world.get(foe, Position.xy), FOE_RADIUS)
    ]
    for offset in filter(None, threats):
        spot = _clear_spot(canvas, offset, (2 * EDGE, 2 * EDGE), panels)
        urgency = 1.5 - abs(offset) / THREAT_RANGE
        canvas.shape("chevron", complex(*spot.center), 22, DANGER, urgency, offset)

    places = [
        (view.name(goal), world.get(goal, Position.xy), view.colour_of(goal))
        for goal in dict.fromkeys(goals)
    ]
    systems = world.resource(Galaxy).systems
    for beyond, gate in systems[view.system].gates.items():
        if beyond == waypoint[0] if waypoint else not threats:
            name = tr("To {system}", system=systems[beyond].name)
            places.append((name, gate, gate_colour(view, beyond)))
    for entity, find in () if threats else view.here(Find):
        places.append((capitalised(place_name(find.name)), world.get(entity, Position.xy), WARNING))
    taken, signs = list(panels), Signs(canvas, view)
    for name, place, colour in places:
        on_screen = view.camera.sees_one(place, 100)
        if not on_screen and system_at(place) == view.system and (offset := place - here):
            size = HANDHELD_LABEL_SIZE if canvas.is_handheld else LABEL_SIZE
            spot = _clear_spot(canvas, offset, size, taken)
            gap_to_ship = abs(complex(*spot.center) - complex(*canvas.bounds.center))
            if canvas.is_handheld and gap_to_ship < ELBOW_ROOM:
                continue
            taken.append(spot)
            at, side = complex(*spot.center), 13j if offset.imag > 0 else -13j
            canvas.shape("chevron", at + side, 26, colour, 0.9, offset)
            gap = tr("{distance:.1f} km", distance=abs(offset) / UNITS_A_KILOMETRE)
            signs.write(f"{name}  {gap}", at - side, colour)


def _foes_about(view: View, ships: Rows) -> list[Entity]:
    """The nearest of those that are off the screen, or soon may be."""
    at = ships[Position.xy]
    gaps = squared(at - view.camera.centre)
    lurking = view.hostile(ships) & view.on_sensors(ships) & ~view.camera.sees(at, -FOE_RADIUS)
    near = (lurking & (gaps < THREAT_RANGE**2)).nonzero()[0]
    foes: list[Entity] = ships.entities[near[gaps[near].argsort()[:MOST_THREATS]]].tolist()
    return foes


def _clear_spot(
    canvas: Canvas, way: complex, size: tuple[int, int], taken: Sequence[FRect]
) -> FRect:
    """As far out from the middle, that way, as a box can go without being covered."""
    bounds, way, spot = canvas.bounds, way / abs(way), FRect((0, 0), size)
    across, down = (bounds.width - spot.width) / 2, (bounds.height - spot.height) / 2
    reach = 1 / max(abs(way.real) / across, abs(way.imag) / down)
    middle = complex(*bounds.center)
    for out in range(int(reach), 0, -STEP_IN):
        at = middle + way * out
        spot.center = at.real, at.imag
        if spot.collidelist(taken) < 0:
            break
    return spot
