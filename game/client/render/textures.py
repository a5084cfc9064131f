"""Every texture is made on first use, and kept."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame._sdl2.video import Texture

from game.client.art.shapes import SIZE, shape
from game.client.art.sprites import sprite
from game.client.display import ADD, BLEND, Display
from game.content.art import Artwork
from game.content.definitions import Colour

SMALLEST_SHAPE, SMALLEST_SPRITE, LARGEST_SPRITE = 4, 32, 1024
OVERSAMPLING = 1.2  # a rotated sprite blurs unless it is drawn from a slightly larger one


class Textures:
    def __init__(self, display: Display, art: Artwork | None = None) -> None:
        self.display, self._art = display, art
        self._sprites: dict[tuple[str, int, Colour], Texture] = {}
        self.shape = lru_cache(maxsize=128)(self._shape)
        self.painting = lru_cache(maxsize=12)(self._painting)

    def sprite(self, name: str, pixels: float, paint: Colour) -> Texture:
        """SDL has no mipmaps, so each drawing is rasterised at the power of two that it needs."""
        size = 1 << int(pixels * OVERSAMPLING).bit_length()
        key = (name, max(SMALLEST_SPRITE, min(size, LARGEST_SPRITE)), paint)
        if (texture := self._sprites.get(key)) is None:
            texture = self._sprites[key] = self.display.texture(sprite(*key, self._art))
        return texture

    def light(self, name: str) -> Texture:
        """A shape that adds to what is under it. Dim it through its colour."""
        return self.shape(name, SIZE, ADD)

    def _shape(self, name: str, size: int = SIZE, blend: int = BLEND) -> Texture:
        return self.display.texture(shape(name, max(size, SMALLEST_SHAPE)), blend)

    def _painting(self, paint: Callable[..., pygame.Surface], *arguments: object) -> Texture:
        return self.display.texture(paint(*arguments))
