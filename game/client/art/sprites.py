"""Sprites drawn from the SVG files, in a faction's colour."""

import numpy as np
import pygame

from game.content.art import Artwork, stock_art
from game.content.definitions import Colour


def sprite(name: str, size: int, paint: Colour, art: Artwork | None = None) -> pygame.Surface:
    """Draw `name` ("hulls/frigate") as an RGBA square, with its magenta turned into `paint`."""
    drawing = pygame.image.load_sized_svg(str((art or stock_art())[name.lower()]), (size, size))
    width, height = drawing.get_size()
    pixels = np.frombuffer(pygame.image.tobytes(drawing, "RGBA"), np.uint8).reshape(-1, 4).copy()

    # Swapping only a pixel's magenta share keeps its highlights and its anti-aliased edges.
    magenta = np.minimum(pixels[:, 0], pixels[:, 2]).astype(np.int16) - pixels[:, 1]
    painted = np.flatnonzero(magenta > 0)
    swap = (np.array(paint, np.float32) - np.array((255, 0, 255), np.float32)) / 255
    repainted = pixels[painted, :3] + magenta[painted, None] * swap
    pixels[painted, :3] = np.rint(repainted).clip(0, 255)
    return pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA")
