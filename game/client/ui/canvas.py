"""Drawing in interface units. A point is a complex number, as it is in the world."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from pygame import FRect
from pygame._sdl2.video import Renderer, Texture

from game.client.display import WIDE_LAYOUT
from game.client.render.sketch import Place, Placed
from game.client.render.textures import Textures
from game.client.ui.tape import Tape
from game.client.ui.theme import BODY, CAPTION, INK, NIGHT, Style
from game.client.ui.typeface import OutOfRationError, Typeface
from game.content.definitions import Colour

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TIGHTEST = 0.8  # of its width, that a line can be squeezed to and still read well


class Canvas:
    def __init__(self, textures: Textures) -> None:
        self.textures, self.display = textures, textures.display
        self.window: FRect | None = None  # nothing is drawn outside it
        self._origin = 0j  # its corner, in pixels
        self.tape: Tape | None = None  # while there is one, strokes are noted and not drawn
        self.typeface = Typeface(self.display)

    @property
    def scale(self) -> float:
        return self.display.ui_scale

    @property
    def bounds(self) -> FRect:
        return FRect(0, 0, self.display.width / self.scale, self.display.height / self.scale)

    @property
    def is_tall(self) -> bool:
        """Too narrow for things to stand side by side."""
        return not self.is_handheld and self.bounds.width < WIDE_LAYOUT[0] - 1

    @property
    def is_handheld(self) -> bool:
        """Laid out for fingers, and perhaps only as large as `HANDHELD_LAYOUT`."""
        return self.display.handheld

    @property
    def is_narrow(self) -> bool:
        return self.is_tall or self.is_handheld

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        """The renderer clips only to a viewport, which also moves the origin."""
        display, (left, top, width, height) = self.display, self._pixels(box)
        self.stroke(display.renderer.set_viewport, (left, top, max(width, 1), max(height, 1)))
        self.window, self._origin = box, complex(left, top)
        try:
            yield
        finally:
            self.stroke(display.renderer.set_viewport, (0, 0, display.width, display.height))
            self.window, self._origin = None, 0j

    def fill(self, box: FRect, colour: Colour, opacity: float = 1.0) -> None:
        self.stroke(_fill, self._pixels(box), self.display.renderer, (*colour, _alpha(opacity)))

    def outline(self, box: FRect, colour: Colour, opacity: float = 1.0) -> None:
        paint, pen = (*colour, _alpha(opacity)), max(1, round(self.scale))
        self.stroke(_outline, self._pixels(box), self.display.renderer, paint, pen)

    def line(
        self, start: complex, end: complex, colour: Colour, opacity: float = 1.0, width: float = 4
    ) -> None:
        texture, span = self.textures.shape("line"), end - start
        self.picture(texture, (start + end) / 2, complex(abs(span), width), colour, opacity, span)

    def shape(
        self,
        name: str,
        centre: complex,
        size: float,
        colour: Colour,
        opacity: float = 1.0,
        facing: complex = 1,
    ) -> None:
        texture = self.textures.shape(name, round(size * self.scale))
        self.picture(texture, centre, size + size * 1j, colour, opacity, facing)

    def sprite(self, name: str, paint: Colour, centre: complex, size: float) -> None:
        """A ship stands nose up."""
        texture = self.textures.sprite(name, size * self.scale, paint)
        self.picture(
            texture, centre, size + size * 1j, facing=-1j if name.startswith("hulls") else 1
        )

    def wash(self, name: str, box: FRect, colour: Colour, opacity: float) -> None:
        """A soft shape stretched over a whole box. It is decoration, and dear without a GPU."""
        if not self.display.accelerated:
            return
        self.picture(
            self.textures.shape(name), complex(*box.center), complex(*box.size), colour, opacity
        )

    def picture(
        self,
        texture: Texture,
        centre: complex,
        size: complex,
        colour: Colour = (255, 255, 255),
        opacity: float = 1.0,
        facing: complex = 1,
    ) -> None:
        scale = self.display.ui_scale
        corner, size = (centre - size / 2) * scale - self._origin, size * scale
        place = corner.real, corner.imag, size.real, size.imag
        degrees = math.degrees(cmath.phase(facing))
        self.stroke(_stamp, place, texture, colour, _alpha(opacity), degrees)
        if degrees and self.tape:
            middle, span = corner + size / 2, abs(size)
            self.tape.overhangs.append((middle.real - span / 2, middle.imag - span / 2, span, span))

    def sketch(self, pictures: Iterable[Placed]) -> None:
        """They are placed in pixels, and must lie over something else that is drawn."""
        for picture, tint, place, degrees in pictures:
            self.stroke(_stamp, place, picture, tint, 255, degrees)

    def text(
        self,
        text: str,
        at: complex,
        style: Style = BODY,
        colour: Colour = INK,
        align: float = LEFT,
        opacity: float = 1.0,
        widest: float = math.inf,
    ) -> float:
        """`at` is at mid-height. Returns the width."""
        if not text:
            return 0.0
        scale = self.display.ui_scale
        width, height = self.typeface.pixels(text, style, scale)
        width = round(min(width, widest * scale))
        at = at * scale - self._origin
        corner = round(at.real - width * align), round(at.imag - height / 2)
        self.stroke(self._letter, (*corner, width, height), text, style, colour, _alpha(opacity))
        return width / scale

    def write(
        self, text: str, box: FRect, style: Style = BODY, colour: Colour = INK, align: float = LEFT
    ) -> float:
        """One line, squeezed if it would not fit, and then shortened. Returns its width."""
        at = complex(box.left + box.width * align, box.centery)
        fitted = self.typeface.shortened(text, style, int(box.width / TIGHTEST), self.scale)
        return self.text(fitted, at, style, colour, align, widest=box.width + 1)

    def label(self, text: str, centre: complex, colour: Colour, opacity: float = 1.0) -> None:
        """A caption on a dark plate, which can be read over anything."""
        plate = FRect(0, 0, self.width_of(text, CAPTION) + 10, 16)
        plate.center = (centre.real, centre.imag)
        self.fill(plate, NIGHT, 0.7 * opacity**2)
        self.text(text, centre, CAPTION, colour, CENTRE, opacity)

    def width_of(self, text: str, style: Style) -> float:
        return self.typeface.width(text, style, self.scale)

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        return list(self.typeface.wrapped(text, style, width, self.scale))

    def stroke(self, draw: Callable[..., object], place: Place, *arguments: object) -> None:
        if self.tape:
            self.tape.strokes.append((draw, place, arguments))
        else:
            draw(place, *arguments)

    def _letter(self, place: Place, text: str, style: Style, colour: Colour, alpha: int) -> None:
        try:
            texture = self.typeface.picture(text, style, self.display.ui_scale)
        except OutOfRationError:
            return
        _stamp(place, texture, colour, alpha, 0)

    def _pixels(self, box: FRect) -> tuple[int, int, int, int]:
        scale, (x, y, width, height) = self.display.ui_scale, box
        left, top = round(x * scale), round(y * scale)
        size = round((x + width) * scale) - left, round((y + height) * scale) - top
        return left - int(self._origin.real), top - int(self._origin.imag), *size


def _fill(place: Place, renderer: Renderer, paint: tuple[int, int, int, int]) -> None:
    renderer.draw_color = paint
    renderer.fill_rect(place)


def _outline(place: Place, renderer: Renderer, paint: tuple[int, int, int, int], pen: int) -> None:
    x, y, width, height = place
    renderer.draw_color = paint
    renderer.fill_rect((x, y, width, pen))
    renderer.fill_rect((x, y + height - pen, width, pen))
    renderer.fill_rect((x, y + pen, pen, height - 2 * pen))
    renderer.fill_rect((x + width - pen, y + pen, pen, height - 2 * pen))


def _stamp(place: Place, texture: Texture, colour: Colour, alpha: int, degrees: float) -> None:
    texture.color = colour
    if alpha == 255:
        texture.draw(None, place, degrees)
    else:
        texture.alpha = alpha
        texture.draw(None, place, degrees)
        texture.alpha = 255  # the world draws with the same textures


def _alpha(opacity: float) -> int:
    return 255 if opacity >= 1 else round(255 * opacity) if opacity > 0 else 0
