"""Ships as their faction's mark, for the far view and the radar."""

from collections.abc import Callable
from operator import call

import numpy as np
from pygame._sdl2.video import Texture

from game.client.render.stamps import alike, degrees, rectangles, stamp
from game.client.render.view import View
from game.ecs import Rows
from game.sim.factions import Faction
from game.sim.motion.components import Engine, Position
from game.sim.vectors import Floats, Vectors

WITHIN_A_STATION = 0.52  # the mark's share of the hexagon around it


def draw_icons(
    view: View, ships: Rows, at: Vectors, sizes: Floats, stroke: Callable[..., object] = call
) -> None:
    """In device pixels. What cannot move stands upright in a hexagon."""
    factions, fixed = ships[Faction.number], ships[Engine.thrust] == 0
    if fixed.any():
        frame = view.textures.shape("station", round(32 * view.camera.display.ui_scale))
        stroke(stamp, frame, at[fixed], sizes[fixed], sizes[fixed], view.colours(factions[fixed]))
    sizes = np.where(fixed, sizes * WITHIN_A_STATION, sizes)
    facing = np.where(fixed, -1j, ships[Position.facing])
    groups = alike(factions.tolist(), rectangles(at, sizes, sizes), degrees(facing))
    for faction, places in groups.items():
        livery = view.livery(faction)
        size = sum(box[2] for box, _ in places) / len(places)
        stroke(_draw_each, view.textures.icon(livery.mark, size, livery.paint), places)


def _draw_each(texture: Texture, places: list[tuple[list[float], float]]) -> None:
    for box, angle in places:
        texture.draw(None, box, angle)
