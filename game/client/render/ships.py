"""Ships and stations: hulls with engine flames, or icons when the camera is far out."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.client.art.livery import PADDING
from game.client.render.icons import icons
from game.client.render.sketch import UNTINTED, Batch, Picture, alike, batch, bearings, tint
from game.client.render.textures import Glowing
from game.client.render.view import View
from game.content.definitions import Content
from game.ecs import Rows
from game.sim.clock import STEP, now
from game.sim.combat.components import Health
from game.sim.factions import Faction, Relations
from game.sim.motion.components import Collider, Engine, Helm, Position, Spin, Velocity
from game.sim.motion.grid import square
from game.sim.sensors.components import Detectable
from game.sim.ships.components import Ship
from game.sim.vectors import Floats, Indices, Vectors, squared

SHIP_ART, STATION_ART = 3.0, 2.55  # a sprite's width in collision radii: near misses should miss
ART_BOX = 200  # the width of a drawing, in the units of its nozzles
STATION_TURN = 0.04  # radians a second, for show
FLASH_TICKS = 2
DARKENED, FLASH = tint((120, 130, 165)), tint((255, 215, 170))
IDLING = [tint((255, 255, 255), 0.68 + step * 0.04) for step in range(8)]  # a flame, by throttle


def ships_in_view(view: View) -> Rows:
    ships = view.world.select(
        Position, Velocity, Spin, Collider, Engine, Helm, Faction, Detectable, Health
    )
    in_frame = view.camera.sees(ships[Position.xy], ships[Collider.radius] * 3 + 60)
    return ships.pick((in_frame & view.on_sensors(ships)).nonzero()[0])


def nearest(view: View, ships: Rows, most: int) -> Indices:
    """The rows closest to the middle of the screen, which is where the eye is."""
    if len(ships) <= most:
        return np.arange(len(ships))
    return squared(ships[Position.xy] - view.camera.centre).argsort()[:most]


def throttle_of(ships: Rows) -> Floats:
    """From 0 when idle, through 1 at full ahead, to about 3 at cruise."""
    ahead = np.maximum(ships[Helm.drive].real, 0) * np.where(ships[Helm.dark], 0.15, 1)
    throttle: Floats = ahead * (1 + 0.6 * ships[Helm.boost] + 1.4 * ships[Engine.spool])
    return throttle


class Nozzles(NamedTuple):
    pictures: list[Picture]
    ship: Indices
    root: Vectors  # ahead + starboard * 1j
    width: Floats
    phase: Floats  # of the flicker


class Looks(NamedTuple):
    """In the order drawn."""

    pictures: list[Picture]
    order: Indices
    size: Vectors
    swing: Floats  # degrees a second
    nozzles: Nozzles


def sketch_ships(view: View) -> Iterator[Batch]:
    if not (ships := view.once(ships_in_view)):
        return
    if (camera := view.camera).shows_icons:
        mobile, radius = ships[Engine.thrust] > 0, ships[Collider.radius]
        pixels = np.where(mobile, 8.5 + radius * 0.28, 15 + radius * 0.12) * camera.display.ui_scale
        yield from icons(view, ships, ships[Position.xy], pixels, camera.scale, ships[Velocity.xy])
        return
    pictures, order, size, swing, nozzles = view.kept(_looks, ships)
    if nozzles.pictures:
        yield _flames(view, ships.pick(nozzles.ship), nozzles)
    ships = ships.pick(order)
    dark = (ships[Helm.dark] | ships[Health.disabled]).tolist()
    drawn = batch(
        pictures,
        ships[Position.xy],
        size,
        [DARKENED if each else UNTINTED for each in dark],
        bearings(ships[Position.facing]) + swing * (now(view.world) * STEP),
        velocity=ships[Velocity.xy],
        spin=np.degrees(ships[Spin.rate]) + swing,
    )
    yield drawn
    if struck := [each for each in _flashing(view, ships) if not dark[each]]:
        glows: list[Picture] = [Glowing(pictures[each]) for each in struck]
        yield Batch(glows, [FLASH] * len(glows), drawn.poses.take(struck, axis=1))


def _looks(view: View, ships: Rows) -> Looks:
    by_id, sides = view.world.resource(Content).hulls, len(view.world.resource(Relations).hostile)
    ids = [ship.design.hull for ship in view.world.get_many(ships.entities, Ship)]
    # Largest first, so that small ships fly over stations.
    present = sorted(set(ids), key=lambda hull: (-by_id[hull].radius, hull))
    ranks = np.array(list(map(present.index, ids)))

    def picture(kind: int) -> Picture:
        hull = by_id[present[kind // sides]]
        width = hull.radius * (SHIP_ART if hull.thrust else STATION_ART) * view.camera.scale
        return view.textures.hull(hull, width, view.livery(kind % sides))

    pictures, order = alike(ranks * sides + ships[Faction.number], picture)
    drawn = ships.pick(order)
    art = np.where(drawn[Engine.thrust] > 0, SHIP_ART * PADDING, STATION_ART)
    swing = (drawn[Engine.turn_rate] == 0) * math.degrees(STATION_TURN)
    burning = nearest(view, ships, view.camera.display.detail.level.flames).tolist()
    nozzles = [(each, *nozzle) for each in burning for nozzle in by_id[ids[each]].nozzles]
    size = square(drawn[Collider.radius] * art)
    return Looks(pictures, order, size, swing, _nozzles(view, ships, nozzles))


def _nozzles(view: View, ships: Rows, listed: Sequence[tuple[float, ...]]) -> Nozzles:
    """Each is listed as its ship's row, then x, y and width in the units of the drawing."""
    table = np.array(listed).reshape(-1, 4)
    owner = table[:, 0].astype(np.intp)
    pictures, order = alike(
        ships[Faction.number][owner], lambda side: view.textures.cored("flame", view.colour(side))
    )
    owner, (_, x, y, width) = owner[order], table[order].T
    art_unit = ships[Collider.radius][owner] * (SHIP_ART / ART_BOX)
    return Nozzles(pictures, owner, (x + y * 1j) * art_unit, width * art_unit, order * 2.1)


def _flashing(view: View, ships: Rows) -> list[int]:
    """Those just hit on the bare hull. Leave stations out, or one under siege would strobe."""
    struck = (ships[Health.struck_at] >= now(view.world) - FLASH_TICKS).nonzero()[0]
    if not len(struck) or view.camera.display.reduced_motion:
        return []
    hit = ships.pick(struck)
    bare: list[int] = struck[(hit[Health.shield] <= 0) & (hit[Engine.thrust] > 0)].tolist()
    return bare


def _flames(view: View, owners: Rows, nozzles: Nozzles) -> Batch:
    ahead, throttle, spin = owners[Position.facing], throttle_of(owners), owners[Spin.rate]
    flicker = 1 + 0.12 * np.sin(nozzles.phase + view.animation * 53)
    length = nozzles.width * (1.2 + 5.5 * throttle) * flicker
    arm = (nozzles.root - length * 0.44) * ahead
    return batch(
        nozzles.pictures,
        owners[Position.xy] + arm,
        length + nozzles.width * 1.9j,
        [IDLING[int(each * 16)] if each < 0.5 else UNTINTED for each in throttle.tolist()],
        bearings(ahead),
        velocity=owners[Velocity.xy] + arm * (spin * 1j),
        spin=np.degrees(spin),
    )
