"""What the faction's sensors see around the player."""

import numpy as np
from pygame import FRect

from game.client.render.icons import icons
from game.client.render.landmarks import gate_colour
from game.client.render.sketch import Sketch
from game.client.render.view import View
from game.client.ui.canvas import Canvas
from game.client.ui.theme import EDGE, INK, PANEL, WARNING
from game.client.ui.widgets import Widgets
from game.ecs import Entity
from game.sim.factions import Faction
from game.sim.galaxy.components import Find, Galaxy
from game.sim.galaxy.rules import systems_at
from game.sim.motion.components import Collider, Engine, Position
from game.sim.sensors.components import Cover, Detectable
from game.sim.vectors import limit

RANGE = 3000.0
MOST_BLIPS = 140
ROCKS = (170, 150, 130)


def draw_radar(widgets: Widgets, view: View, helm: Entity, box: FRect) -> None:
    world, canvas = view.world, widgets.canvas
    centre, radius = complex(*box.center), box.width / 2
    here, zoom = world.get(helm, Position.xy) if helm else view.camera.centre, (radius - 9) / RANGE
    widgets.panels.append(box)
    canvas.shape("disc", centre, box.width + 2, PANEL, 0.7 if canvas.is_handheld else 0.92)
    canvas.shape("ring", centre, box.width + 2, EDGE)
    canvas.shape("ring", centre, box.width / 2, EDGE, 0.45)
    belts = world.select(Position, Cover)
    belts = belts.pick(abs(belts[Position.xy] - here) < RANGE)
    for at, size in zip(
        (belts[Position.xy] - here).tolist(), belts[Cover.radius].tolist(), strict=True
    ):
        if (fade := (RANGE - abs(at)) / size - 0.6) > 0:
            canvas.shape("disc", centre + at * zoom, size * zoom * 2, ROCKS, min(fade, 1) * 0.3)

    ships = world.select(Position, Faction, Collider, Engine, Detectable)
    for beyond, gate in world.resource(Galaxy).systems[view.system].gates.items():
        blip = (gate - here) * zoom * min(RANGE / (abs(gate - here) or 1), 1)
        canvas.shape("ring", centre + blip, 14, gate_colour(view, beyond))
    for entity, _ in view.here(Find):
        blip = limit(np.array([world.get(entity, Position.xy) - here]), RANGE)[0] * zoom
        canvas.shape("diamond", centre + blip, 8, WARNING)
    nearby = systems_at(ships[Position.xy]) == view.system
    ships = ships.pick(nearby & view.on_sensors(ships) & (ships.entities != helm))
    offsets = ships[Position.xy] - here
    landmark = (ships[Engine.thrust] == 0) & (ships[Engine.turn_rate] == 0)
    blips = (~landmark & (abs(offsets) < RANGE)).nonzero()[0]
    blips = blips[:: 1 + len(blips) // MOST_BLIPS]
    at = (
        centre + limit(offsets, RANGE) * zoom
    ) * canvas.scale  # a distant landmark waits on the rim
    sizes = np.where(landmark, 17, np.minimum(5.5 + ships[Collider.radius] * 0.1, 10))
    shown = np.concatenate((blips, landmark.nonzero()[0]))
    marks = icons(view, ships.pick(shown), at[shown], sizes[shown] * canvas.scale, 1.0, None)
    canvas.sketch(Sketch(marks).placed())


def draw_heading(canvas: Canvas, view: View, helm: Entity, box: FRect) -> None:
    """Apart from the rest, which changes far more slowly."""
    if helm:
        facing = view.world.get(helm, Position.facing)
        canvas.shape("arrow", complex(*box.center), 12, INK, facing=facing)
