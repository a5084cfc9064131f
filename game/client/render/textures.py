"""Every texture is made on first use, and kept."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import pygame
from pygame._sdl2.video import Texture

from game.client.art.livery import Livery, badged, dressed
from game.client.art.shapes import SIZE, cored, shape
from game.client.art.sprites import sprite
from game.client.display import ADD, BLEND, Display
from game.content.art import Artwork
from game.content.definitions import Colour, Hull

SMALLEST_SHAPE, SMALLEST_ICON, SMALLEST_SPRITE, LARGEST_SPRITE = 4, 8, 32, 1024
FINE_LIGHTS = ("fire", "flare", "ripple", "shock")  # drawn large, with detail worth keeping
OVERSAMPLING = 1.2  # a rotated sprite blurs unless it is drawn from a slightly larger one


class Glowing:
    """A picture that adds to what is under it, made from one that covers it."""

    def __init__(self, picture: Any) -> None:
        self._texture, self.color = picture, 0

    def draw(self, part: None, box: object, degrees: float, /) -> None:
        self._texture.blend_mode, self._texture.color = ADD, self.color
        self._texture.draw(part, box, degrees)
        self._texture.blend_mode = BLEND


class Textures:
    def __init__(self, display: Display, art: Artwork | None = None) -> None:
        self.display, self._art = display, art
        self._sprites: dict[tuple[str, int, Colour], Texture] = {}
        self._hulls: dict[tuple[str, int, Livery], Texture] = {}
        self.shape = lru_cache(maxsize=128)(self._shape)
        self.cored = cache(self._cored)
        self.painting = lru_cache(maxsize=12)(self._painting)

    def sprite(self, name: str, pixels: float, paint: Colour) -> Texture:
        return self._sprite(name, _rasterised(pixels), paint)

    def icon(self, name: str, pixels: float, paint: Colour) -> Texture:
        """A sprite that stays sharp at a few pixels."""
        return self._sprite(name, _rasterised(pixels, SMALLEST_ICON), paint)

    def hull(self, hull: Hull, pixels: float, livery: Livery) -> Texture:
        """`pixels` is the width of the bare drawing, which a ship's picture exceeds."""
        key = (hull.id, _rasterised(pixels), livery)
        if (texture := self._hulls.get(key)) is None:
            picture = (dressed if hull.thrust else badged)(f"hulls/{hull.id}", *key[1:], self._art)
            texture = self._hulls[key] = self.display.texture(picture)
        return texture

    def light(self, name: str) -> Texture:
        """A shape that adds to what is under it. Dim it through its colour."""
        return self.shape(name, 2 * SIZE if name in FINE_LIGHTS else SIZE, ADD)

    def _sprite(self, *key: *tuple[str, int, Colour]) -> Texture:
        if (texture := self._sprites.get(key)) is None:
            texture = self._sprites[key] = self.display.texture(sprite(*key, self._art))
        return texture

    def _shape(self, name: str, size: int = SIZE, blend: int = BLEND) -> Texture:
        return self.display.texture(shape(name, max(size, SMALLEST_SHAPE)), blend)

    def _cored(self, name: str, colour: Colour) -> Texture:
        return self.display.texture(cored(name, colour), ADD)

    def _painting(self, paint: Callable[..., pygame.Surface], *arguments: object) -> Texture:
        return self.display.texture(paint(*arguments))


def _rasterised(pixels: float, smallest: int = SMALLEST_SPRITE) -> int:
    """SDL has no mipmaps, so each drawing is rasterised at the power of two that it needs."""
    return max(smallest, min(1 << int(pixels * OVERSAMPLING).bit_length(), LARGEST_SPRITE))
