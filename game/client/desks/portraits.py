"""A large picture of a ship or a station, for wherever a desk has room to spare."""

import cmath

from pygame import FRect

from game.client.desks.office import Office
from game.content.definitions import Design
from game.sim.ships.rules import modules_of

SMALLEST, LARGEST = 110, 300
HULL, POD = 0.66, 0.15  # of the whole, for a station


def draw_portrait(office: Office, room: FRect, design: Design) -> None:
    canvas, centre, size = office.canvas, complex(*room.center), min(*room.size, LARGEST)
    if size < SMALLEST:
        return
    canvas.picture(
        office.view.textures.light("glow"), centre, size * (1.2 + 1.2j), office.colour, 0.3
    )
    icons = [module.icon for module in modules_of(office.content, design) if module.icon]
    canvas.sprite(f"hulls/{design.hull}", office.colour, centre, size * (HULL if icons else 0.8))
    for slot, icon in enumerate(icons):
        place = centre + cmath.rect(size * (1 - POD) / 2, cmath.tau * slot / len(icons))
        canvas.sprite(f"modules/{icon}", office.colour, place, size * POD)
