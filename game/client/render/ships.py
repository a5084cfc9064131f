"""Ships and stations: hulls with engine flames, or icons when the camera is far out."""

import numpy as np
from numpy.typing import NDArray

from game.client.art.livery import PADDING
from game.client.display import ADD, BLEND
from game.client.render.icons import draw_icons
from game.client.render.stamps import alike, degrees, rectangles, stamp
from game.client.render.view import View
from game.content.definitions import Content, Hull
from game.ecs import Rows
from game.sim.clock import now
from game.sim.combat.components import Health
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Engine, Helm, Position, Spin, Velocity
from game.sim.sensors.components import Detectable
from game.sim.vectors import Floats, Mask, Vectors

SHIP_ART, STATION_ART = 3.0, 2.55  # a sprite's width in collision radii: near misses should miss
ART_BOX = 200  # the width of a drawing, in the units of its nozzles
STATION_TURN = 0.04  # radians a second, for show
FLASH_TICKS = 2
PLAIN, STRUCK, DARK = range(3)
COATS = {  # how a hull is drawn, and drawn again
    PLAIN: ((BLEND, (255, 255, 255)),),
    STRUCK: ((BLEND, (255, 255, 255)), (ADD, (255, 215, 170))),
    DARK: ((BLEND, (120, 130, 165)),),
}


def ships_in_view(view: View) -> Rows:
    ships = view.world.select(
        Position, Velocity, Spin, Collider, Engine, Helm, Faction, Detectable, Health
    )
    in_frame = view.camera.sees(ships[Position.xy], ships[Collider.radius] * 3 + 40)
    return ships.pick((in_frame & view.on_sensors(ships)).nonzero()[0])


def nearest(view: View, ships: Rows, most: int) -> NDArray[np.intp]:
    """The rows closest to the middle of the screen, which is where the eye is."""
    return np.abs(ships[Position.xy] - view.camera.centre).argsort()[:most]


def throttle_of(ships: Rows) -> Floats:
    """From 0 when idle, through 1 at full ahead, to about 3 at cruise."""
    ahead = np.maximum(ships[Helm.drive].real, 0) * np.where(ships[Helm.dark], 0.15, 1)
    throttle: Floats = ahead * (1 + 0.6 * ships[Helm.boost] + 1.4 * ships[Engine.spool])
    return throttle


def draw_ships(view: View) -> None:
    ships = ships_in_view(view)
    if not ships:
        return
    at, radius = view.camera.all_to_screen(view.places(ships)), ships[Collider.radius]
    if view.camera.shows_icons:
        sizes = np.where(ships[Engine.thrust] > 0, 8.5 + radius * 0.28, 15 + radius * 0.12)
        draw_icons(view, ships, at, sizes * view.camera.display.ui_scale)
        return
    swing = np.where(ships[Engine.turn_rate] == 0, STATION_TURN * view.seconds, 0)
    facing = ships[Position.facing] * np.exp(1j * (swing - ships[Spin.rate] * view.lag))
    sizes = radius * np.where(ships[Engine.thrust] > 0, SHIP_ART, STATION_ART) * view.camera.scale
    hulls = [view.hull_of(ship) for ship in ships.entities.tolist()]
    _draw_flames(view, ships, hulls, at, facing, sizes)
    shades = np.where(_flashing(view, ships), STRUCK, PLAIN)
    shades[ships[Helm.dark] | ships[Health.disabled]] = DARK
    ids, by_id = [hull.id for hull in hulls], view.world.resource(Content).hulls
    kinds = zip(
        (-radius).tolist(), ids, ships[Faction.number].tolist(), shades.tolist(), strict=True
    )
    padded = sizes * np.where(ships[Engine.thrust] > 0, PADDING, 1)
    groups = alike(kinds, rectangles(at, padded, padded), degrees(facing))
    # Largest first, so that small ships fly over stations.
    for (_, hull, faction, shade), places in sorted(groups.items()):
        width = places[0][0][2] / (PADDING if by_id[hull].thrust else 1)
        texture = view.textures.hull(by_id[hull], width, view.livery(faction))
        for blend, tint in COATS[shade]:
            texture.blend_mode, texture.color = blend, tint
            for box, angle in places:
                texture.draw(None, box, angle)


def _flashing(view: View, ships: Rows) -> Mask:
    """Those just hit on the bare hull. A station under siege would strobe, so it is left out."""
    struck = (ships[Health.struck_at] >= now(view.world) - FLASH_TICKS) & (ships[Engine.thrust] > 0)
    return struck & (ships[Health.shield] <= 0) & (not view.camera.display.reduced_motion)


def _draw_flames(
    view: View, ships: Rows, hulls: list[Hull], at: Vectors, facing: Vectors, sizes: Floats
) -> None:
    burning = nearest(view, ships, view.camera.display.detail.level.flames).tolist()
    nozzles = [(number, *nozzle) for number in burning for nozzle in hulls[number].nozzles]
    if not nozzles:
        return
    owner, x, y, width = np.array(nozzles).T
    ship = owner.astype(np.intp)
    pixels, ahead, throttle = sizes[ship] / ART_BOX, facing[ship], throttle_of(ships)[ship]
    root, width = at[ship] + (x + y * 1j) * pixels * ahead, width * pixels
    flicker = 1 + 0.12 * np.sin(view.flickering * 53 + np.arange(len(ship)) * 2.1)
    length = width * (1.2 + 5.5 * throttle) * flicker
    colour = view.colours(ships[Faction.number])[ship] * np.minimum(0.45 + throttle, 1)[:, None]
    flame = view.textures.light("flame")
    stamp(flame, root - ahead * length * 0.44, length, width * 1.9, colour, ahead)
    if len(burning) == len(ships):  # in a crowd, the white core is lost anyway
        stamp(flame, root - ahead * length * 0.22, length / 2, width, colour * 0.4 + 130, ahead)
