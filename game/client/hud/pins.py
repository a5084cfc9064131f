"""Marks that are worked out some times a second, and in between only follow what they mark."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.client.render.view import View
from game.client.ui.canvas import Canvas
from game.client.ui.tape import Tape
from game.ecs import Entity

# How far the camera may go before they are worked out afresh: interface units, and a share.
SLACK, ZOOM_SLACK = 150, 0.002


class Pins:
    def __init__(self, canvas: Canvas, view: View) -> None:
        self._canvas, self._view, self._ground = canvas, view, view.camera.centre
        self._pinned: list[tuple[Entity, complex, Tape]] = []

    @contextmanager
    def to(self, entity: Entity) -> Iterator[None]:
        """What is drawn meanwhile will move with this entity, or for NOBODY with the ground."""
        canvas, tape = self._canvas, Tape()
        outer, canvas.tape = canvas.tape, tape
        try:
            yield
        finally:
            canvas.tape = outer
        if tape.strokes:
            self._pinned.append((entity, self._pixel(entity), tape))

    def draw(self) -> None:
        for entity, was, tape in self._pinned:
            if not entity:  # by whole pixels, which keeps letters sharp
                gone = was - self._pixel(entity)
                tape.play(round(gone.real), round(gone.imag))
            elif self._view.world.alive(entity):
                gone = was - self._pixel(entity)
                tape.play(gone.real, gone.imag)

    def _pixel(self, entity: Entity) -> complex:
        return self._view.camera.to_screen(self._view.place(entity) if entity else self._ground)
