"""One type family, one spacing scale, few colours."""

from typing import NamedTuple

from game.content.definitions import Colour


class Style(NamedTuple):
    weight: str
    size: int


CAPTION = Style("Bold", 11)
SMALL = Style("Medium", 13)
BODY = Style("Medium", 15)
STRONG = Style("Bold", 16)
HEADING = Style("Black", 24)
BANNER = Style("Black", 52)
LOGO = Style("Black", 92)

GAP, PAD, MARGIN = 6, 12, 14

INK: Colour = (232, 240, 252)
MUTED: Colour = (146, 164, 192)
FAINT: Colour = (98, 114, 142)
ACCENT: Colour = (95, 212, 255)
GOOD: Colour = (130, 235, 160)
WARNING: Colour = (255, 200, 96)
DANGER: Colour = (255, 92, 72)
NIGHT: Colour = (6, 8, 18)
PANEL: Colour = (10, 16, 32)
EDGE: Colour = (58, 82, 120)
