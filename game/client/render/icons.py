"""Ships as their faction's mark, for the far view and the radar."""

from collections.abc import Iterator

import numpy as np

from game.client.render.sketch import Batch, Picture, alike, batch, bearings
from game.client.render.view import View
from game.ecs import Rows
from game.sim.factions import Faction
from game.sim.motion.components import Engine, Position
from game.sim.vectors import Floats, Vectors

WITHIN_A_STATION = 0.52  # the mark's share of the hexagon around it


def icons(
    view: View, ships: Rows, at: Vectors, pixels: Floats, scale: float, velocity: Vectors | None
) -> Iterator[Batch]:
    """For a sketch that is drawn at `scale`. What cannot move stands upright in a hexagon."""
    factions, facing = ships[Faction.number], ships[Position.facing]
    square = (1 + 1j) / scale
    if len(fixed := (ships[Engine.thrust] == 0).nonzero()[0]):
        frame = view.textures.shape("station", round(32 * view.camera.display.ui_scale))
        yield batch(frame, at[fixed], pixels[fixed] * square, view.colours(factions[fixed]))
        pixels = pixels.copy()
        pixels[fixed] *= WITHIN_A_STATION
        facing[fixed] = -1j

    def mark(faction: int) -> Picture:
        livery, theirs = view.livery(faction), pixels[factions == faction]
        return view.textures.icon(
            livery.mark, float(np.add.reduce(theirs)) / len(theirs), livery.paint
        )

    marks, order = alike(factions, mark)
    moving = None if velocity is None else velocity[order]
    sizes, degrees = pixels[order] * square, bearings(facing[order])
    yield batch(marks, at[order], sizes, None, degrees, velocity=moving)
