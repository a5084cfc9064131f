"""What the overlay draws on the world, and finds in it."""

import numpy as np
from pygame import FRect

from game.client.render.sketch import Sketch, batch, draw
from game.client.spectacle import Spectacle
from game.client.ui.canvas import Canvas
from game.client.ui.theme import ACCENT, GOOD, WARNING
from game.content.definitions import Colour
from game.ecs import NOBODY, Entities, Entity, Rows
from game.sim.motion.components import Box, Collider, Position, Velocity
from game.sim.sensors.components import Detector
from game.sim.vectors import Floats, Mask, Vectors

PICK_REACH = 14.0  # interface units
RING_SIZES = (8, 12, 16, 24, 32, 48, 64, 96, 128)  # device pixels; a wider circle is made of lines
RIM = np.exp(np.linspace(0, 2j * np.pi, 65))
MOST_SENSORS = 24  # the nearest; a battle's thousand would be a haze, and take a whole frame


class Outlines:
    """For one frame."""

    def __init__(self, scene: Spectacle, canvas: Canvas) -> None:
        self._scene, self._world, self._canvas = scene, scene.world, canvas
        self._origin = scene.on_canvas(0j)
        self._zoom = (scene.on_canvas(1 + 0j) - self._origin).real
        self._middle = complex(*canvas.bounds.center)

    def draw_colliders(self) -> None:
        bodies = self._world.select(Position, Collider)
        self._circles(self._places(bodies), bodies[Collider.radius] * self._zoom, GOOD)
        _, centres, halves = self._boxes()
        seen = self._in_view(centres, np.abs(halves))
        for centre, half in zip(centres[seen].tolist(), halves[seen].tolist(), strict=True):
            corner = centre - half
            box = FRect(corner.real, corner.imag, 2 * half.real, 2 * half.imag)
            self._canvas.outline(box, GOOD)

    def draw_sensors(self) -> None:
        eyes = self._world.select(Position, Detector)
        centres, radii = self._places(eyes), eyes[Detector.range] * self._zoom
        nearest = np.abs(centres - self._middle).argsort()[:MOST_SENSORS]
        self._circles(centres[nearest], radii[nearest], ACCENT, alpha=110)

    def mark(self, entity: Entity) -> None:
        if self._world.has(entity, Position):
            at = complex(self._places(self._world.rows([entity]))[0])
            for way in (1, 1j, -1, -1j):
                self._canvas.shape("arrow", at - way * 30, 13, WARNING, facing=way)

    def entity_at(self, pointer: complex) -> Entity:
        """Of those under the pointer, the one whose centre is nearest."""
        things, bodies = self._world.select(Position), self._world.select(Position, Collider)
        hits: list[tuple[float, Entity]] = []
        for rows, reach in ((things, PICK_REACH), (bodies, bodies[Collider.radius] * self._zoom)):
            away = np.abs(self._places(rows) - pointer)
            hits += zip(away[away < reach], rows.entities[away < reach].tolist(), strict=True)
        entities, centres, halves = self._boxes()
        offset = centres - pointer
        inside = (np.abs(offset.real) < halves.real) & (np.abs(offset.imag) < halves.imag)
        hits += zip(np.abs(offset[inside]), entities[inside].tolist(), strict=True)
        return min(hits)[1] if hits else NOBODY

    def _places(self, rows: Rows) -> Vectors:
        """On the canvas, and stepped back between two ticks just as the picture is."""
        world, at = self._world, rows[Position.xy]
        moving = world.has_many(rows.entities, Velocity)
        at[moving] -= world.get_many(rows.entities[moving], Velocity.xy) * self._scene.lag
        return at * self._zoom + self._origin

    def _boxes(self) -> tuple[Entities, Vectors, Vectors]:
        rows = self._world.select(Position, Box)
        return rows.entities, self._places(rows), rows[Box.half] * self._zoom

    def _in_view(self, centres: Vectors, radii: Floats) -> Mask:
        return np.abs(centres - self._middle) < radii + abs(self._middle)

    def _circles(self, centres: Vectors, radii: Floats, colour: Colour, alpha: int = 255) -> None:
        canvas, scale = self._canvas, self._canvas.scale
        surrounds_us = np.abs(centres - self._middle) + abs(self._middle) < radii
        seen = self._in_view(centres, radii) & ~surrounds_us
        centres, radii = centres[seen] * scale, np.maximum(radii[seen] * scale, 1.5)
        sizes = np.searchsorted(RING_SIZES, 2 * radii)
        for number, size in enumerate(RING_SIZES):
            if (these := sizes == number).any():
                ring = canvas.textures.shape("ring", size + 4)
                widths = radii[these] * 2 * (size + 4) / size  # its line is two pixels in
                draw(Sketch([batch(ring, centres[these], widths * (1 + 1j), colour)]).placed())
        renderer, wide = canvas.display.renderer, sizes == len(RING_SIZES)
        renderer.draw_color = (*colour, alpha)
        for rim in centres[wide, None] + radii[wide, None] * RIM:
            step = abs(rim[1] - rim[0])
            for n in self._in_view(rim[:-1] / scale, step / scale).nonzero()[0].tolist():
                renderer.draw_line((rim[n].real, rim[n].imag), (rim[n + 1].real, rim[n + 1].imag))
