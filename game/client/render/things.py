"""Everything that tumbles or is fired: asteroids, debris, pods, shots and missiles."""

import math
from collections.abc import Iterator

import numpy as np

from game.client.render.sketch import Batch, Picture, alike, batch, bearings
from game.client.render.view import UNOWNED, View
from game.content.definitions import Colour, Content, WeaponKind
from game.ecs import Columns, Rows
from game.sim.clock import STEP, now
from game.sim.combat.components import Shot
from game.sim.economy.components import Pod
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Lifetime, Position, Velocity
from game.sim.ships.components import Debris
from game.sim.space.components import Asteroid
from game.sim.vectors import Floats

ROCK_ART, ROCK_DRAWINGS, DEBRIS_DRAWINGS = 2.35, 4, 3
Drawings = list[tuple[str, Colour]]
ROCKS: Drawings = [
    (f"{kind}-{n + 1}", UNOWNED) for kind in ("asteroid", "crystal") for n in range(ROCK_DRAWINGS)
]
DEBRIS: Drawings = [(f"debris-{n + 1}", UNOWNED) for n in range(DEBRIS_DRAWINGS)]
DEBRIS_ZOOM = 0.45  # from further out, it is only grit among the ships
POD_SIZE, MISSILE_SIZE = 26.0, 24.0


def sketch_drifters(view: View) -> Iterator[Batch]:
    camera, rocks = view.camera, _in_view(view, Asteroid, Collider)
    if camera.shows_icons:
        size = (1.5 / camera.zoom + rocks[Collider.radius] * 2) * (1 + 1j)
        yield batch(view.textures.shape("disc", 16), rocks[Position.xy], size, (70, 66, 76))
        return
    if rocks:
        drawing = rocks.entities % ROCK_DRAWINGS + (rocks[Asteroid.good] > 0) * ROCK_DRAWINGS
        yield _tumbling(
            view, rocks, ROCKS, drawing.tolist(), rocks[Collider.radius] * ROCK_ART, 0.25
        )

    close = camera.zoom > DEBRIS_ZOOM and camera.display.detail.level.trails
    if close and (debris := _in_view(view, Debris, Lifetime)):
        left = np.minimum((debris[Lifetime.ends_at] - (now(view.world) - 1)) * STEP, 1)
        drawings = (debris.entities % DEBRIS_DRAWINGS).tolist()
        yield _tumbling(view, debris, DEBRIS, drawings, debris[Debris.size] * left, 3.0)

    if pods := _in_view(view, Pod):
        paints = [good.colour for good in view.world.resource(Content).goods.values()]
        halo, goods = POD_SIZE * (3 + 0.6 * math.sin(view.animation * 5)), pods[Pod.good]
        yield batch(
            view.textures.light("glow"),
            pods[Position.xy],
            complex(halo, halo),
            np.array(paints)[goods] * 0.7,
            velocity=pods[Velocity.xy],
        )
        crates = [("pod", paint) for paint in paints]
        yield _tumbling(view, pods, crates, goods.tolist(), np.full(len(pods), POD_SIZE), 1.2)


def sketch_shots(view: View) -> Iterator[Batch]:
    if not (shots := _in_view(view, Shot, Faction)):
        return
    kind, camera = shots[Shot.kind], view.camera
    if bolts := shots.pick((kind == WeaponKind.CANNON) | (kind == WeaponKind.POINT_DEFENCE)):
        at, along, heft = bolts[Position.xy], bolts[Velocity.xy], np.sqrt(bolts[Shot.damage])
        length = np.maximum(heft * 18, 7 / camera.scale)
        width = np.maximum(heft * 4.6, 2.5 / camera.scale) * 1j
        streak, degrees = view.textures.light("streak"), bearings(along)
        colours = view.colours(bolts[Faction.number])
        yield batch(streak, at, length + width, colours, degrees, velocity=along)
        if len(bolts) < camera.display.detail.level.particles / 6 and not camera.shows_icons:
            core = length * 0.55 + width * 0.36
            yield batch(streak, at, core, (190, 190, 190), degrees, velocity=along)
    if not camera.shows_icons and (missiles := shots.pick(kind == WeaponKind.MISSILE)):
        yield from _missiles(view, missiles)


def _missiles(view: View, missiles: Rows) -> Iterator[Batch]:
    at, velocity, facing = missiles[Position.xy], missiles[Velocity.xy], missiles[Position.facing]
    degrees, flame = bearings(facing), view.textures.light("flame")
    astern, plume = at - facing * MISSILE_SIZE, MISSILE_SIZE * (1.3 + 0.5j)
    yield batch(flame, astern, plume, (255, 170, 90), degrees, velocity=velocity)
    pixels, size = MISSILE_SIZE * view.camera.scale, MISSILE_SIZE * (1 + 1j)
    pictures, order = alike(
        missiles[Faction.number].tolist(),
        lambda faction: view.textures.sprite("things/missile", pixels, view.colour(faction)),
    )
    yield batch(pictures, at, size, None, degrees, velocity=velocity).in_order(order)


def _in_view(view: View, *kinds: type[Columns]) -> Rows:
    things = view.world.select(Position, Velocity, *kinds)
    return things.pick(view.camera.sees(things[Position.xy], 140)) if things else things


def _tumbling(
    view: View, things: Rows, drawings: Drawings, which: list[int], sizes: Floats, fastest: float
) -> Batch:
    """Their spin is only for show, so it comes from the id and costs the simulation nothing."""

    def picture(kind: tuple[int, int]) -> Picture:
        name, paint = drawings[kind[0]]
        return view.textures.sprite(f"things/{name}", 0.8 * 2 ** kind[1], paint)

    quirk = things.entities % 997 * (0.618 * 720) % 720 - 360
    spin = quirk * (fastest / math.tau)
    octaves = np.frexp(sizes * view.camera.scale)[1]  # sizes within a factor of two share a texture
    pictures, order = alike(zip(which, octaves.tolist(), strict=True), picture)
    return batch(
        pictures,
        things[Position.xy],
        sizes * (1 + 1j),
        degrees=quirk * 4 + spin * (now(view.world) * STEP),
        velocity=things[Velocity.xy],
        spin=spin,
    ).in_order(order)
