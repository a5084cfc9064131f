"""The window, and the three kinds of pixel in it.

The renderer counts device pixels, the pointer counts window (CSS) pixels, and the interface is
laid out in units of its own that follow the size of the window.
"""

import os

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.client.render.detail import Detail
from game.client.ui.theme import NIGHT

OPAQUE, BLEND, ADD = 0, 1, 2  # SDL's blend modes
FIRST_SIZE = (1280, 720)
# Every screen fits in either of these many interface units.
WIDE_LAYOUT, TALL_LAYOUT = (1000, 550), (550, 950)
ROOMY_LAYOUT = (1170, 660)  # a window larger than this magnifies the interface
# For fingers there is a third layout, in which a unit is at least a CSS pixel wherever that fits.
HANDHELD_LAYOUT, LARGEST_PHONE, TABLET_MAGNIFIES = (700, 340), (932, 430), 1.25


class Display:
    def __init__(self, vsync: bool) -> None:
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "1"
        os.environ["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "1"
        os.environ["SDL_TOUCH_MOUSE_EVENTS"] = "0"  # fingers are read as fingers
        pygame.display.init()
        pygame.display.gl_set_attribute(pygame.GL_DEPTH_SIZE, 0)
        self.window = pygame.Window("Farhelm", FIRST_SIZE, resizable=True, allow_high_dpi=True)
        try:
            self.renderer, self.accelerated = (
                Renderer(self.window, accelerated=1, vsync=vsync),
                True,
            )
        except RuntimeError:  # no WebGL, or no graphics driver: large stretched pictures are slow
            self.renderer, self.accelerated = Renderer(self.window, accelerated=0), False
        self.renderer.draw_blend_mode = BLEND
        self.interface_size, self.reduced_motion = 1.0, False  # from the settings
        self.detail = Detail()
        self.handheld = False
        self._measured: object = None
        self.measure()

    def measure(self) -> None:
        self.renderer.set_viewport(None)
        _, _, width, height = self.renderer.get_viewport()
        givens = width, height, self.window.size, self.handheld, self.interface_size
        if givens == self._measured:
            return
        self._measured = givens
        self.width, self.height = self.size = max(width, 1), max(height, 1)
        self.density = self.width / max(self.window.size[0], 1)  # device pixels to a CSS pixel
        if self.handheld:
            roomy = min(self._fit(LARGEST_PHONE), self.density * TABLET_MAGNIFIES)
            wanted = max(self.density, max(self.density, roomy) * self.interface_size)
            self.ui_scale = min(self._fit(HANDHELD_LAYOUT), wanted)
            return
        magnified = max(self.density, self._fit(ROOMY_LAYOUT)) * self.interface_size
        self.ui_scale = min(max(self._fit(WIDE_LAYOUT), self._fit(TALL_LAYOUT)), magnified)

    def clear(self) -> None:
        self.renderer.draw_color = NIGHT
        self.renderer.clear()

    def texture(self, surface: pygame.Surface, blend: int = BLEND) -> Texture:
        texture = Texture.from_surface(self.renderer, surface)
        texture.blend_mode = blend
        return texture

    def _fit(self, layout: tuple[int, int]) -> float:
        return min(self.width / layout[0], self.height / layout[1])
