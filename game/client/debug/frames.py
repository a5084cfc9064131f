"""The frame graph: how long each frame took to come, and how much of that was work."""

from collections import deque
from typing import NamedTuple

import pygame
from pygame import FRect
from pygame._sdl2.video import Texture

from game.client.ui.canvas import Canvas
from game.client.ui.theme import ACCENT, EDGE, INK, NIGHT, WARNING

BUDGET = 1 / 60
CEILING = 2.5 * BUDGET  # the top of the graph
FRAMES_SHOWN = 120
INTERVAL, WORK, SYSTEMS = EDGE, ACCENT, WARNING


class Frame(NamedTuple):
    """In seconds. `work` includes `systems`, and leaves out `overlay`."""

    interval: float
    work: float
    systems: float
    overlay: float


class FrameGraph:
    """One texture that scrolls: hundreds of rectangles would slow the frames being measured."""

    def __init__(self) -> None:
        self.frames: deque[Frame] = deque(maxlen=FRAMES_SHOWN)
        self._picture = pygame.Surface((0, 0))
        self._texture: Texture | None = None

    def add(self, frame: Frame) -> None:
        self.frames.append(frame)
        self._paint(frame)

    def mean(self) -> Frame:
        columns = zip(*self.frames or [Frame(0, 0, 0, 0)], strict=True)
        return Frame(*(sum(column) / len(column) for column in columns))

    def worst(self) -> Frame:
        return Frame(*map(max, zip(*self.frames or [Frame(0, 0, 0, 0)], strict=True)))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        bar = max(round(box.width * canvas.scale / FRAMES_SHOWN), 1)
        size = bar * FRAMES_SHOWN, max(round(box.height * canvas.scale), 1)
        if self._texture is None or self._picture.size != size:
            self._picture = pygame.Surface(size, pygame.SRCALPHA)
            self._picture.fill(NIGHT)
            for frame in self.frames:
                self._paint(frame)
            self._texture = canvas.display.texture(self._picture)
        self._texture.update(self._picture)
        canvas.picture(self._texture, complex(*box.center), complex(*box.size))
        line = box.bottom - box.height * BUDGET / CEILING
        canvas.fill(FRect(box.left, line, box.width, 1.2), INK, 0.7)
        canvas.label("16.7 ms", complex(box.left + 26, line - 9), INK)

    def _paint(self, frame: Frame) -> None:
        picture = self._picture
        width, height = picture.size
        bar = width // FRAMES_SHOWN
        picture.scroll(-bar, 0)
        for seconds, colour in (
            (CEILING, NIGHT),
            (frame.interval, INTERVAL),
            (frame.work, WORK),
            (frame.systems, SYSTEMS),
        ):
            tall = round(height * min(seconds / CEILING, 1))
            picture.fill(colour, (width - bar, height - tall, bar, tall))
