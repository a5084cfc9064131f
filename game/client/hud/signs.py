"""Labels in space, which give way to a fight."""

import numpy as np

from game.client.hud.pins import SLACK
from game.client.render.ships import ships_in_view
from game.client.render.view import View
from game.client.ui.canvas import Canvas
from game.content.definitions import Colour
from game.sim.clock import now, ticks
from game.sim.combat.components import Health
from game.sim.motion.components import Engine, Position
from game.sim.vectors import Vectors

FAINTEST, COVERING, CLEAR = 0.22, 50.0, 120.0  # an opacity, and interface units from a fighter
IN_A_FIGHT = ticks(4)  # since it was last hit


class Signs:
    def __init__(self, canvas: Canvas, view: View) -> None:
        self.canvas, self.view = canvas, view

    def write(self, text: str, centre: complex, colour: Colour) -> None:
        gap, camera, scale = CLEAR, self.view.camera, self.canvas.scale
        if len(fighters := self.view.once(_fighters)):
            gaps = np.abs(fighters - camera.to_world(centre * scale))
            gap = min(gaps.item(gaps.argmin()) * camera.scale / scale, CLEAR)
        self.canvas.label(
            text, centre, colour, max((gap - COVERING) / (CLEAR - COVERING), FAINTEST)
        )

    def below(self, name: str, at: complex, radius: float, colour: Colour) -> complex | None:
        """Names a thing in the world. Returns where, if that is in sight or nearly."""
        view, canvas = self.view, self.canvas
        below = view.on_canvas(at) + (max(radius * view.camera.scale / canvas.scale, 12) + 12) * 1j
        nearly = canvas.bounds.inflate(200 + 2 * SLACK, 60 + 2 * SLACK)
        if not nearly.collidepoint(below.real, below.imag):
            return None
        self.write(name.upper(), below, colour)
        return below


def _fighters(view: View) -> Vectors:
    """From far out the view is a chart, where names matter more."""
    if view.camera.shows_icons:
        return np.empty(0, np.complex128)
    ships = view.once(ships_in_view)
    fighting = view.hostile(ships) | (ships[Health.struck_at] > now(view.world) - IN_A_FIGHT)
    return ships[Position.xy][fighting & (ships[Engine.thrust] > 0)]
