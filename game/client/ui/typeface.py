"""Measures, fits and rasterises text. Widths are in interface units, of `scale` pixels each."""

import math
import re
from functools import lru_cache
from pathlib import Path

import font_rhd
import pygame
from pygame._sdl2.video import Texture

from game.client.display import Display
from game.client.ui.theme import Style


class OutOfRationError(Exception):
    """A line was asked for that is not to be rasterised in this frame."""


class Typeface:
    def __init__(self, display: Display) -> None:
        pygame.font.init()
        self._display = display
        self.ration = math.inf  # of new lines; below zero once one has been refused
        self._font = lru_cache(maxsize=24)(_load_font)
        self.picture = lru_cache(maxsize=600)(self._render)
        self.pixels = lru_cache(maxsize=2000)(self._measure)
        self.shortened = lru_cache(maxsize=1000)(self._shorten)
        self.wrapped = lru_cache(maxsize=100)(self._wrap)

    def width(self, text: str, style: Style, scale: float) -> float:
        return self.pixels(text, style, scale)[0] / scale

    def _render(self, text: str, style: Style, scale: float) -> Texture:
        self.ration -= 1
        if self.ration < 0:
            raise OutOfRationError
        # SDL refuses text of no width, which a name made of a lone accent has.
        font, text = self._set(text if self.pixels(text, style, scale)[0] else " ", style, scale)
        return self._display.texture(font.render(text, True, "white"))

    def _measure(self, text: str, style: Style, scale: float) -> tuple[int, int]:
        font, text = self._set(text, style, scale)
        return font.size(text)

    def _shorten(self, text: str, style: Style, width: int, scale: float) -> str:
        if (whole := self.width(text, style, scale)) <= width + 1:
            return text
        kept = max(int(len(text) * width / (whole or 1)), 0)
        while kept and self.width(text[:kept].rstrip() + "…", style, scale) > width:
            kept -= 1
        return text[:kept].rstrip() + "…" if kept else ""

    def _wrap(self, text: str, style: Style, width: float, scale: float) -> tuple[str, ...]:
        lines: list[str] = []
        for word in filter(None, re.split(r"[^\S\u00a0]", text)):  # never at a no-break space
            if lines and self.width(f"{lines[-1]} {word}", style, scale) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return tuple(lines)

    def _set(self, text: str, style: Style, scale: float) -> tuple[pygame.font.Font, str]:
        """This typeface's space is so narrow that small words, and capitals, run together."""
        pixels = max(4, round(style.size * scale))
        spaced = text.replace(" ", "  ") if text.isupper() or pixels < 13 else text
        return self._font(style.weight, pixels), spaced


def _load_font(weight: str, pixels: int) -> pygame.font.Font:
    path = Path(font_rhd.font_directory, f"RedHatDisplay-{weight}.ttf")
    return pygame.font.Font(str(path), pixels)
