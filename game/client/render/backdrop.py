"""The far layers: nebula, stars, sun and planets. The further off, the slower each one slides."""

import cmath
import math
from functools import lru_cache
from itertools import chain, product, repeat
from typing import NamedTuple

import numpy as np
import pygame
from pygame._sdl2.video import Texture

from game.client.art import sky
from game.client.art.planets import PLANET_RADIUS
from game.client.display import ADD, OPAQUE
from game.client.render.camera import Camera, Vantage
from game.client.render.landmarks import cloud_of
from game.client.render.sketch import draw, packed, places
from game.client.render.textures import Textures
from game.client.render.view import View
from game.ecs import World
from game.sim.dice import Dice
from game.sim.galaxy.components import Nebula
from game.sim.galaxy.rules import system_at
from game.sim.motion.components import Position
from game.sim.motion.grid import square
from game.sim.space.components import Planet, Star
from game.sim.vectors import Vectors, axes

NEBULA_TILE, NEBULA_DEPTH = 2100, 0.05  # pixels, and the share of the camera's motion
CHART_LIGHT = 0.5  # of the nebula's, from far out, where it is only the paper under the icons
STARS, GLINTS, GLINT_SIZE = 150, 7, 3.6  # the first few stars glint, and are larger
NEAREST_STAR, STAR_SLACK = 0.4, 80.0  # a depth, and the u that the camera goes between wraps
RUN = 12  # stars in turn have one colour, since changing it is not free
SHADES = 50  # of brightness, as the camera draws back
STAR_TINTS = np.array([(170, 200, 255), (255, 255, 255), (255, 225, 190), (200, 215, 255)])
# Five and three, so that few systems have the same pair.
SKY_TINTS = ((255, 255, 255), (130, 255, 235), (255, 200, 130), (140, 190, 255), (255, 160, 200))
SUN_TINTS = ((255, 255, 255), (255, 205, 160), (190, 225, 255))
STREAK_SECONDS, SUN_PIXELS = 0.16, 256
PLANET_DEPTH, PLANET_PIXELS, PLANET_SHADE = 0.55, 384, (182, 187, 202)


class Field(NamedTuple):
    """The stars, wrapped around the window for a camera that is about here."""

    pictures: list[Texture]
    tints: list[int]
    boxes: Vectors  # rows of a corner and a size
    slides: Vectors  # how those change as the camera moves


class Backdrop:
    def __init__(self, textures: Textures, seed: int) -> None:
        self._textures, self._seed = textures, seed
        dice = Dice(seed)
        self._stars = dice.many_between(0, 1, 2 * STARS).reshape(-1, 2)  # shares of the window
        nearness, glints = dice.many_between(0, 1, STARS) ** 3, np.arange(STARS) < GLINTS
        depths, runs = 0.06 + (NEAREST_STAR - 0.06) * nearness, np.arange(STARS) // RUN
        self._depths, self._streaking = depths.astype(np.complex128), depths * ~glints
        self._sizes = (5 + 6 * nearness) * np.where(glints, GLINT_SIZE, 1)
        brightness = dice.many_between(0.35, 1, STARS)[runs] * np.where(glints, 0.65, 1)
        hues = np.where(glints, np.arange(STARS), runs) % len(STAR_TINTS)
        self._tints = STAR_TINTS[hues] * brightness[:, None]
        self._is_prepared = False
        self._field, self._vantage = lru_cache(maxsize=1)(self._wrap), Vantage(math.inf)

    def draw_sky(self, camera: Camera, rush: complex = 0j) -> None:
        """`rush` is a velocity that draws the stars out into streaks."""
        if camera.display.detail.level.layers:
            self._draw_nebula(camera)
        self._draw_stars(camera, 0j if camera.display.reduced_motion else rush)

    def draw(self, view: View, rush: complex) -> None:
        world, camera, stars = view.world, view.camera, view.here(Star)
        if not self._is_prepared:
            self._prepare(world)
        self.draw_sky(camera, rush)
        for entity, star in stars:
            if box := self._box(
                camera, world.get(entity, Position.xy), star.radius / sky.SUN_RADIUS
            ):
                x, y, size, _ = box
                disc, inset = self._textures.shape("disc"), size * (0.5 - sky.SUN_RADIUS)
                disc.color = (0, 0, 0)  # or the stars would shine through
                disc.draw(None, (x + inset, y + inset, size - 2 * inset, size - 2 * inset))
                sun = self._textures.painting(sky.sun, SUN_PIXELS)
                sun.blend_mode, sun.color = ADD, SUN_TINTS[view.system % len(SUN_TINTS)]
                sun.draw(None, box)
        for entity, planet in view.here(Planet):
            at = world.get(entity, Position.xy)
            if box := self._box(camera, at, planet.radius / PLANET_RADIUS):
                art = self._planet(planet.kind)
                art.color = PLANET_SHADE
                art.draw(
                    None, box, math.degrees(cmath.phase(world.get(stars[0][0], Position.xy) - at))
                )

    def _prepare(self, world: World) -> None:
        """Each painting takes several frames' time, so none is left for the first jump."""
        self._is_prepared = True
        for _, planet in world.each(Planet):
            self._planet(planet.kind)
        if world.objects(Star):
            self._textures.painting(sky.sun, SUN_PIXELS)
        if world.objects(Nebula):
            cloud_of(self._textures)

    def _planet(self, kind: str) -> Texture:
        """One painting serves every planet of a kind, turned to face its star."""
        return self._textures.painting(sky.planet, kind, self._seed, PLANET_PIXELS, 1)

    def _draw_nebula(self, camera: Camera) -> None:
        display = camera.display
        if not display.accelerated:
            still = self._textures.painting(
                _stretched_nebula, self._seed, display.width, display.height
            )
            still.blend_mode = OPAQUE
            still.draw()
            return
        nebula = self._textures.painting(_bordered_nebula, self._seed)
        nebula.blend_mode = OPAQUE
        light = min(CHART_LIGHT + camera.zoom / 2, 1)
        tint = SKY_TINTS[system_at(camera.centre) % len(SKY_TINTS)]
        nebula.color, inside = (
            [int(level * light) for level in tint],
            nebula.get_rect().inflate(-2, -2),
        )
        tile = math.ceil(NEBULA_TILE * camera.magnification)
        shift = camera.middle - camera.centre * NEBULA_DEPTH * camera.magnification
        for x in range(round(shift.real) % tile - tile, display.width, tile):
            for y in range(round(shift.imag) % tile - tile, display.height, tile):
                nebula.draw(inside, (x, y, tile, tile))

    def _draw_stars(self, camera: Camera, rush: complex) -> None:
        light = round(min(0.35 + camera.zoom, 1) * SHADES)  # they must not pass for icons
        centre, *_ = self._vantage.follow(camera, STAR_SLACK)
        field = self._field(centre, camera.display.size, camera.magnification, light)
        boxes = axes(field.boxes - field.slides * (camera.centre - centre))
        if rush:
            stretch = self._streaking * (abs(rush) * STREAK_SECONDS * camera.magnification)
            boxes += stretch[:, None] * (-0.5, 0, 1, 0)
        pictures = field.pictures[: int(STARS * camera.display.detail.level.stars)]
        angles = chain([0.0] * GLINTS, repeat(math.degrees(cmath.phase(rush))))
        draw(zip(pictures, field.tints, places(boxes), angles, strict=False))

    def _wrap(
        self, centre: complex, window: tuple[int, int], magnification: float, light: int
    ) -> Field:
        """They wrap just outside the window, so that none is seen to."""
        margin, depths = STAR_SLACK * NEAREST_STAR * magnification, self._depths * magnification
        span = np.array(window) + 2 * margin
        shifts = axes(depths * centre).reshape(-1, 2)
        at = ((self._stars * span - shifts) % span - margin).view(np.complex128).ravel()
        sizes = square(self._sizes * magnification)
        flare, star = map(self._textures.light, ("flare", "star"))
        return Field(
            [flare] * GLINTS + [star] * (STARS - GLINTS),
            packed(self._tints * (light / SHADES)),
            np.column_stack((at - sizes / 2, sizes)),
            np.column_stack((depths, np.zeros(STARS))),
        )

    def _box(self, camera: Camera, at: complex, across: float) -> tuple[float, ...] | None:
        # Zoomed out, the view is a chart, and a planet belongs beside its station.
        depth = 1 - (1 - PLANET_DEPTH) * min(camera.zoom / 0.6, 1)
        centre, size = (
            camera.middle + (at - camera.centre) * camera.scale * depth,
            across * camera.scale,
        )
        off_centre = centre - camera.middle
        if (
            max(
                abs(off_centre.real) - camera.middle.real, abs(off_centre.imag) - camera.middle.imag
            )
            > size / 2
        ):
            return None
        return centre.real - size / 2, centre.imag - size / 2, size, size


def _bordered_nebula(seed: int) -> pygame.Surface:
    """With a pixel of its neighbours all round, so that stretching leaves no seam between tiles."""
    tile = sky.nebula(seed)
    bordered = pygame.Surface((tile.width + 2, tile.height + 2), pygame.SRCALPHA)
    for x, y in product((-1, 0, 1), repeat=2):
        bordered.blit(tile, (1 + x * tile.width, 1 + y * tile.height))
    return bordered


def _stretched_nebula(seed: int, width: int, height: int) -> pygame.Surface:
    return pygame.transform.smoothscale(sky.nebula(seed), (width, height))
