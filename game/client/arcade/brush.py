"""Drawing in world units, a piece at a time: a side view has too few to be worth batching."""

import cmath
import math

from pygame import FRect
from pygame._sdl2.video import Texture

from game.client.render.camera import Camera
from game.client.render.textures import Textures
from game.content.definitions import Colour

WHITE: Colour = (255, 255, 255)


def dimmed(colour: Colour, share: float) -> Colour:
    return int(colour[0] * share), int(colour[1] * share), int(colour[2] * share)


class Brush:
    def __init__(self, textures: Textures, camera: Camera) -> None:
        self.textures, self.camera, self.display = textures, camera, textures.display
        self.look_again()

    def look_again(self) -> None:
        """After the camera has moved."""
        corner, size = self.camera.to_world(0j), self.camera.middle * 2 / self.camera.scale
        self.seen = FRect(corner.real, corner.imag, size.real, size.imag)

    def art(self, name: str, size: float, paint: Colour = WHITE) -> Texture:
        return self.textures.sprite(f"arcade/{name}", size * self.camera.scale, paint)

    def put(
        self,
        texture: Texture,
        at: complex,
        size: complex,
        degrees: float = 0.0,
        tint: Colour = WHITE,
        mirrored: bool = False,
    ) -> None:
        corner, size = self.camera.to_screen(at - size / 2), size * self.camera.scale
        texture.color = tint
        texture.draw(
            None, (corner.real, corner.imag, size.real, size.imag), degrees, None, mirrored
        )

    def sprite(
        self, name: str, at: complex, size: float, degrees: float = 0.0, paint: Colour = WHITE
    ) -> None:
        self.put(self.art(name, size, paint), at, complex(size, size), degrees)

    def span(
        self, texture: Texture, start: complex, end: complex, width: float, tint: Colour
    ) -> None:
        size, degrees = (
            complex(abs(end - start) + width, width),
            math.degrees(cmath.phase(end - start)),
        )
        self.put(texture, (start + end) / 2, size, degrees, tint)

    def glow(self, at: complex, size: complex, colour: Colour, strength: float = 1.0) -> None:
        size = size if size.imag else complex(size.real, size.real)
        self.put(self.textures.light("glow"), at, size, 0.0, dimmed(colour, strength))

    def beam(self, start: complex, end: complex, width: float, colour: Colour) -> None:
        self.span(self.textures.light("trail"), start, end, width, colour)

    def fade(self, box: FRect, colour: Colour, *, light: bool = False) -> None:
        """Strongest along the foot of the box, and gone at its top."""
        texture = self.textures.light("fade") if light else self.textures.shape("fade")
        self.put(texture, complex(*box.center), complex(box.height, box.width), -90, colour)

    def fill(self, box: FRect, colour: Colour) -> None:
        renderer = self.display.renderer
        renderer.draw_color = (*colour, 255)
        renderer.fill_rect(self._pixels(*box))

    def tile(self, texture: Texture, box: FRect, size: float, band: int | None = None) -> None:
        """Covers the box with a picture `size` across, or with one of its four bands."""
        shown, texels = box.clip(self.seen), texture.width / size
        down, first = (size, 0.0) if band is None else (size / 4, band * size / 4)
        y = box.top + (shown.top - box.top) // down * down
        while shown and y < shown.bottom:
            x, height = box.left + (shown.left - box.left) // size * size, min(down, box.bottom - y)
            while x < shown.right:
                width = min(size, box.right - x)
                part = (0, first * texels, width * texels, height * texels)
                texture.draw(part, self._pixels(x, y, width, height))
                x += size
            y += down

    def _pixels(self, x: float, y: float, width: float, height: float) -> tuple[int, ...]:
        """Whole ones, so that no seam shows between neighbours."""
        corner, scale = self.camera.to_screen(complex(x, y)), self.camera.scale
        left, top = round(corner.real), round(corner.imag)
        right, bottom = round(corner.real + width * scale), round(corner.imag + height * scale)
        return left, top, right - left, bottom - top
