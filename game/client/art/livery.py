"""What makes a hull one faction's own: a shape as well as a colour."""

import re
from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from game.client.art.sprites import sprite
from game.content.art import Artwork, stock_art
from game.content.definitions import Banner, Colour

PADDING = 1.2  # a dressed ship's picture is this much wider than its drawing
LEAST_SPAN, FIN_REACH = 0.62, 0.28  # of the drawing's width: both fins, and what shows of them
BADGE, BADGE_MARK = 0.085, 0.135  # on a station: the radius of the plate, and the mark's width
PLAIN_FINS = 0.6  # a mark that stands in for fins is shaded, to stay behind the hull
HALO_PIXELS, HALO_LIGHT = 24, 0.42
_PLATE = (10, 16, 32)


class Livery(NamedTuple):
    shape: str  # a drawing in marks/, and perhaps in fins/
    paint: Colour

    @property
    def mark(self) -> str:
        return f"marks/{self.shape}"


def liveries(banners: Iterable[Banner]) -> list[Livery]:
    """A faction that has no mark of its own takes the next spare one."""
    art = stock_art()
    spares = cycle(sorted(name.partition("/")[2] for name in art if "marks/spare" in name))
    return [
        Livery(banner.id if f"marks/{banner.id}" in art else next(spares), banner.colour)
        for banner in banners
    ]


def dressed(name: str, size: int, livery: Livery, art: Artwork | None = None) -> pygame.Surface:
    """A ship on its faction's fins, in a halo of their colour."""
    hull, side = sprite(name, size, livery.paint, art), 2 * round(size * PADDING / 2)
    picture = pygame.Surface((side, side), pygame.SRCALPHA)
    for part in (_fins(livery, hull), hull):
        picture.blit(part, part.get_rect(center=picture.get_rect().center))
    halo = _halo(picture, livery.paint)
    halo.blit(picture)
    return halo


def badged(name: str, size: int, livery: Livery, art: Artwork | None = None) -> pygame.Surface:
    """A station with its faction's mark on its hub."""
    station = sprite(name, size, livery.paint, art)
    hub = round(size * (0.5 + _hub((art or stock_art())[name.lower()]))), size // 2
    for radius, colour in ((BADGE * 1.1, livery.paint), (BADGE, _PLATE)):
        pygame.draw.aacircle(station, colour, hub, size * radius)
    mark = sprite(livery.mark, round(size * BADGE_MARK), livery.paint)
    station.blit(mark, mark.get_rect(center=hub))
    return station


def _hub(drawing: Path) -> float:
    """How far right of centre the badge goes, as a share of the width."""
    found = re.search(rb'data-hub="(-?\d{1,2})"', drawing.read_bytes())
    return int(found[1]) / 200 if found else 0.0


def _fins(livery: Livery, hull: pygame.Surface) -> pygame.Surface:
    """As wide as they must be to show from under this hull."""
    name, size = f"fins/{livery.shape}", hull.width
    span = max(hull.get_bounding_rect(128).height + size * FIN_REACH, size * LEAST_SPAN)
    width = round(min(span, size * 1.1))
    if name in stock_art():
        return sprite(name, width, livery.paint)
    red, green, blue = (int(level * PLAIN_FINS) for level in livery.paint)
    return sprite(livery.mark, width, (red, green, blue))


def _halo(picture: pygame.Surface, paint: Colour) -> pygame.Surface:
    """Dimmer than the paint: it glows against space, and darkens a planet or a fireball."""
    small = pygame.transform.smoothscale(picture, (HALO_PIXELS, HALO_PIXELS))
    alpha = np.frombuffer(pygame.image.tobytes(small, "RGBA"), np.uint8)[3::4]
    cover = alpha.reshape(HALO_PIXELS, HALO_PIXELS).astype(np.float64)
    for axis in (0, 1, 0, 1):
        cover = (np.roll(cover, 1, axis) + 2 * cover + np.roll(cover, -1, axis)) / 4
    pixels = np.zeros((HALO_PIXELS, HALO_PIXELS, 4), np.uint8)
    pixels[..., :3] = np.array(paint) * HALO_LIGHT
    pixels[1:-1, 1:-1, 3] = cover[1:-1, 1:-1] * 0.8
    halo = pygame.image.frombytes(pixels.tobytes(), small.size, "RGBA")
    return pygame.transform.smoothscale(halo, picture.size)
