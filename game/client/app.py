"""The loop: read input, advance, draw, await the next frame."""

import numpy as np
import pygame
from pygame._sdl2.video import Renderer, Texture

from game.client.host import Host
from game.match.options import OptionError, parse_options


async def play(host: Host) -> None:
    try:
        parse_options(host.settings)
    except OptionError as error:
        host.refuse(str(error))
        return
    pygame.display.init()
    window = pygame.Window("Farhelm", (1280, 720), resizable=True, allow_high_dpi=True)
    renderer = Renderer(window, vsync=host.wants_vsync)
    art = pygame.Surface((32, 32), pygame.SRCALPHA)
    pygame.draw.polygon(art, "white", [(0, 0), (31, 16), (0, 31)])
    ship, at = Texture.from_surface(renderer, art), np.array([100.0, 300.0])
    host.announce_ready(lambda: {"screen": "flight", "helm": {"x": at[0], "y": at[1]}})
    before = await host.next_frame()
    while not pygame.event.get(pygame.QUIT):
        pygame.event.clear()
        now = await host.next_frame()
        at[0] += 200 * (now - before) * pygame.key.get_pressed()[pygame.K_UP]
        before = now
        renderer.draw_color = (6, 8, 18, 255)
        renderer.clear()
        ship.draw(None, at.tolist())
        renderer.present()
