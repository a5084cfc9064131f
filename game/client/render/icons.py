"""Ships as their faction's mark, for the far view and the radar."""

import numpy as np

from game.client.render.stamps import degrees, rectangles, stamp
from game.client.render.view import View
from game.ecs import Rows
from game.sim.factions import Faction
from game.sim.motion.components import Engine, Position
from game.sim.vectors import Floats, Vectors

WITHIN_A_STATION = 0.52  # the mark's share of the hexagon around it


def draw_icons(view: View, ships: Rows, at: Vectors, sizes: Floats) -> None:
    """In device pixels. What cannot move stands upright in a hexagon."""
    factions, fixed = ships[Faction.number], ships[Engine.thrust] == 0
    frame = view.textures.shape("station", round(32 * view.camera.display.ui_scale))
    stamp(frame, at[fixed], sizes[fixed], sizes[fixed], view.colours(factions[fixed]))
    sizes = np.where(fixed, sizes * WITHIN_A_STATION, sizes)
    facing = np.where(fixed, -1j, ships[Position.facing])
    for faction in set(factions.tolist()):
        theirs, livery = factions == faction, view.livery(faction)
        size = sizes[theirs]
        draw = view.textures.icon(livery.mark, float(size.mean()), livery.paint).draw
        for box, angle in zip(
            rectangles(at[theirs], size, size), degrees(facing[theirs]), strict=True
        ):
            draw(None, box, angle)
