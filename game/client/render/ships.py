"""Ships and stations: hulls with engine flames, or icons when the camera is far out."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.client.art.livery import PADDING
from game.client.render.icons import icons
from game.client.render.sketch import UNTINTED, Batch, Picture, alike, batch, bearings, tint
from game.client.render.textures import Glowing
from game.client.render.view import View
from game.content.definitions import Content
from game.ecs import Rows
from game.sim.clock import STEP, now
from game.sim.combat.components import Health
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Engine, Helm, Position, Spin, Velocity
from game.sim.sensors.components import Detectable
from game.sim.ships.components import Ship
from game.sim.vectors import Floats, Mask, squared

SHIP_ART, STATION_ART = 3.0, 2.55  # a sprite's width in collision radii: near misses should miss
ART_BOX = 200  # the width of a drawing, in the units of its nozzles
STATION_TURN = 0.04  # radians a second, for show
FLASH_TICKS = 2
DARKENED, FLASH = tint((120, 130, 165)), tint((255, 215, 170))


def ships_in_view(view: View) -> Rows:
    ships = view.world.select(
        Position, Velocity, Spin, Collider, Engine, Helm, Faction, Detectable, Health
    )
    in_frame = view.camera.sees(ships[Position.xy], ships[Collider.radius] * 3 + 60)
    return ships.pick((in_frame & view.on_sensors(ships)).nonzero()[0])


def nearest(view: View, ships: Rows, most: int) -> NDArray[np.intp]:
    """The rows closest to the middle of the screen, which is where the eye is."""
    if len(ships) <= most:
        return np.arange(len(ships))
    return squared(ships[Position.xy] - view.camera.centre).argsort()[:most]


def throttle_of(ships: Rows) -> Floats:
    """From 0 when idle, through 1 at full ahead, to about 3 at cruise."""
    ahead = np.maximum(ships[Helm.drive].real, 0) * np.where(ships[Helm.dark], 0.15, 1)
    throttle: Floats = ahead * (1 + 0.6 * ships[Helm.boost] + 1.4 * ships[Engine.spool])
    return throttle


def sketch_ships(view: View) -> Iterator[Batch]:
    if not (ships := view.once(ships_in_view)):
        return
    at, velocity, radius = ships[Position.xy], ships[Velocity.xy], ships[Collider.radius]
    mobile, camera = ships[Engine.thrust] > 0, view.camera
    if camera.shows_icons:
        pixels = np.where(mobile, 8.5 + radius * 0.28, 15 + radius * 0.12) * camera.display.ui_scale
        yield from icons(view, ships, at, pixels, camera.scale, velocity)
        return
    hulls = [ship.design.hull for ship in view.world.get_many(ships.entities, Ship)]
    yield from _flames(view, ships, hulls)

    def picture(kind: tuple[float, str, int]) -> Picture:
        hull = view.world.resource(Content).hulls[kind[1]]
        width = -kind[0] * (SHIP_ART if hull.thrust else STATION_ART) * camera.scale
        return view.textures.hull(hull, width, view.livery(kind[2]))

    # Largest first, so that small ships fly over stations.
    kinds = zip((-radius).tolist(), hulls, ships[Faction.number].tolist(), strict=True)
    pictures, order = alike(kinds, picture)
    swing = (ships[Engine.turn_rate] == 0) * STATION_TURN
    drawn = batch(
        pictures,
        at,
        radius * np.where(mobile, SHIP_ART * PADDING, STATION_ART) * (1 + 1j),
        degrees=bearings(ships[Position.facing]) + np.degrees(swing * (now(view.world) * STEP)),
        velocity=velocity,
        spin=np.degrees(ships[Spin.rate] + swing),
    ).in_order(order)
    dark = (ships[Helm.dark] | ships[Health.disabled])[order]
    yield drawn._replace(tints=[DARKENED if each else UNTINTED for each in dark.tolist()])
    if len(struck := ((_flashing(view, ships) & mobile)[order] & ~dark).nonzero()[0]):
        glows: list[Picture] = [Glowing(pictures[each]) for each in struck.tolist()]
        yield Batch(glows, [FLASH] * len(glows), drawn.poses[:, struck])


def _flashing(view: View, ships: Rows) -> Mask:
    """Those just hit on the bare hull. Leave stations out, or one under siege would strobe."""
    struck = ships[Health.struck_at] >= now(view.world) - FLASH_TICKS
    return struck & (ships[Health.shield] <= 0) & (not view.camera.display.reduced_motion)


def _flames(view: View, ships: Rows, hulls: list[str]) -> Iterator[Batch]:
    by_id = view.world.resource(Content).hulls
    burning = nearest(view, ships, view.camera.display.detail.level.flames).tolist()
    nozzles = [(each, *nozzle) for each in burning for nozzle in by_id[hulls[each]].nozzles]
    if not nozzles:
        return
    owner, x, y, width = np.array(nozzles).T
    owners = ships.pick(owner.astype(np.intp))
    art_unit, ahead = owners[Collider.radius] * (SHIP_ART / ART_BOX), owners[Position.facing]
    root, width, throttle = (x + y * 1j) * art_unit, width * art_unit, throttle_of(owners)
    flicker = 1 + 0.12 * np.sin(view.animation * 53 + np.arange(len(owner)) * 2.1)
    length = width * (1.2 + 5.5 * throttle) * flicker
    colour = view.colours(owners[Faction.number]) * np.minimum(0.45 + throttle, 1)[:, None]
    degrees, spin = bearings(ahead), owners[Spin.rate]
    velocity, at = owners[Velocity.xy], owners[Position.xy]
    flames = [(length, width * 1.9, colour)]
    if len(burning) == len(ships):  # in a crowd, the white core is lost anyway
        flames.append((length / 2, width, colour * 0.4 + 130))
    swing, spin = spin * 1j, np.degrees(spin)
    for long, wide, light in flames:
        arm = (root - long * 0.44) * ahead
        yield batch(
            view.textures.light("flame"),
            at + arm,
            long + wide * 1j,
            light,
            degrees,
            velocity=velocity + arm * swing,
            spin=spin,
        )
