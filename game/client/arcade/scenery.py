"""A level's look: the layers behind it, and each piece of it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.arcade.expedition.components import Piece
from game.client.arcade.brush import WHITE, Brush, dimmed
from game.client.render.backdrop import Backdrop
from game.client.ui.theme import DANGER, FAINT, GOOD, WARNING
from game.content.definitions import Colour

TILE, BAND, LIP = 160.0, 40.0, 10.0  # u; a strip's surface lies a lip below the top of its band
BANDS = {  # of strips.svg, from the top
    **dict.fromkeys((Piece.GROUND, Piece.SPRING), 0),
    Piece.ROOF: 1,
    **dict.fromkeys((Piece.LEDGE, Piece.LOFT, Piece.PLATFORM), 2),
    Piece.CRUMBLING: 3,
}
LIT_DEPTH = 320.0  # further into the rock, all is dark
MOTES = 16
SHADED: Colour = (120, 126, 140)


class Look(NamedTuple):
    name: str
    air: Colour
    haze: Colour
    rock: Colour
    light: Colour
    pit: Colour


LOOKS = {
    "ruin": Look("ruin", (10, 30, 42), (44, 128, 128), (6, 11, 16), (95, 245, 220), (255, 110, 50)),
    "derelict": Look(
        "derelict", (8, 10, 24), (70, 40, 24), (7, 9, 17), (255, 179, 71), (255, 60, 130)
    ),
}


def draw_distance(brush: Brush, look: Look, sky: Backdrop, seconds: float) -> None:
    seen = brush.seen
    if not (brush.display.accelerated and brush.display.detail.level.layers):
        brush.fill(seen, look.air)
        return
    if look.name == "ruin":
        brush.fill(seen, look.air)
        brush.fade(seen, look.haze)
        _layer(brush, "ruin/far", 0.12, 256)
        for shaft in range(4):
            x = seen.left + (shaft * 430 - seen.left * 0.25) % 1720 - 200
            strength = 0.17 + 0.05 * math.sin(seconds * 0.7 + shaft * 2)
            top = complex(x, seen.top - 400)
            brush.beam(top, complex(x - 330, seen.bottom), 150, dimmed(look.light, strength))
    else:
        sky.draw_sky(brush.camera)
    _layer(brush, f"{look.name}/near", 0.4, 512)
    for mote in range(int(MOTES * brush.display.detail.level.stars)):
        x = (mote * 397 + seconds * (8 + mote % 5 * 4) - seen.left * 0.8) % seen.width
        y = (mote * 233 - seconds * (5 + mote % 3 * 5) - seen.top * 0.8) % seen.height
        twinkle = 0.55 + 0.4 * math.sin(seconds * 2 + mote)
        brush.glow(complex(seen.left + x, seen.top + y), 9 + mote % 3 * 4, look.light, twinkle)


def _layer(brush: Brush, name: str, depth: float, pixels: int) -> None:
    """One row of squares, a little taller than the window, that slide slower than the level."""
    seen = brush.seen
    size = seen.height * 1.3
    rise = math.tanh(seen.centery * depth / size * 3) * seen.height * 0.14
    row = FRect(seen.left - seen.left * depth % size, seen.centery - size / 2 - rise, 0, size)
    row.width = seen.width + 2 * size
    brush.tile(brush.textures.sprite(f"arcade/{name}", pixels, WHITE), row, size)


def draw_masonry(brush: Brush, look: Look, pieces: Sequence[tuple[Piece, FRect]]) -> None:
    """One texture at a time, since each change of texture is a call to the graphics driver."""
    wall, strips = (brush.art(f"{look.name}/{name}", TILE) for name in ("wall", "strips"))
    roofs = [box for kind, box in pieces if kind is Piece.ROOF]
    floors = [box for kind, box in pieces if kind in (Piece.GROUND, Piece.SPRING)]
    faces = [FRect(box.left, box.top, box.width, LIT_DEPTH) for box in floors]
    for tint, boxes in ((SHADED, roofs), (WHITE, faces)):
        wall.color = tint
        for box in boxes:
            brush.tile(wall, box, TILE)
    for face in faces:
        brush.fade(face.inflate(1, 0), look.rock)
    for box in floors:
        brush.fill(box.move(0, LIT_DEPTH - 2), look.rock)
    for kind, box in pieces:
        y = box.bottom if kind is Piece.ROOF else box.top
        brush.tile(strips, FRect(box.left, y - LIP, box.width, BAND), TILE, BANDS[kind])
    for kind, box in pieces:
        if kind is Piece.SPRING:
            brush.glow(complex(*box.midtop) - 20j, 110 + 170j, GOOD, 0.6)
            brush.sprite("things/spring", complex(*box.midtop), box.width)
        elif kind is Piece.PLATFORM:
            for x in (box.left + 20, box.right - 20):
                brush.glow(complex(x, box.bottom + 10), 44 + 90j, look.light)


def draw_fixture(
    brush: Brush, look: Look, kind: Piece, box: FRect, lit: bool, seconds: float
) -> None:
    foot, flicker = complex(*box.midbottom), 0.85 + 0.15 * math.sin(seconds * 5 + box.left)
    if kind is Piece.PIT:
        brush.fade(
            FRect(box.left, box.top - 150, box.width, 175),
            dimmed(look.pit, flicker * 0.7),
            light=True,
        )
        brush.fill(box.move(0, 24), look.pit)
        deeps = FRect(box.left, box.top + 24, box.width, 150)
        brush.fade(deeps, dimmed(look.pit, 0.3))
        brush.fill(box.move(0, 172), dimmed(look.pit, 0.3))
        for x in range(int(box.left) + 20, int(box.right), 60):
            heave = math.sin(seconds * 2.4 + x * 0.37)
            brush.glow(complex(x, box.top + 25 + 3 * heave), 120 + 30j, WARNING, 0.6 + 0.3 * heave)
    elif kind is Piece.FENCE:
        brush.beam(foot + 150j, complex(*box.midtop) - 150j, 16, dimmed(look.light, 0.5 * flicker))
    elif kind is Piece.LANTERN:
        brush.sprite("things/lantern", foot - 38j, 78, paint=look.light if lit else FAINT)
        if lit:
            brush.glow(foot - 62j, 300, look.light, 0.5 * flicker)
    else:
        brush.glow(foot - 80j, 520, look.light, 0.8 * flicker)
        brush.sprite("things/exit", foot - 90j, 180, paint=look.light)


def draw_rover(brush: Brush, at: complex, velocity: complex, seconds: float) -> None:
    brush.glow(at, 150, DANGER, 0.7)
    brush.beam(at - velocity * 0.3, at + velocity * 0.1, 30, dimmed(DANGER, 0.6))
    brush.sprite("things/rover", at, 42, math.copysign(seconds * 320, velocity.real))
