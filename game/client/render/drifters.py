"""Everything that tumbles: asteroids, debris and pods."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.client.render.sketch import Batch, Picture, alike, batch, tint
from game.client.render.view import GLANCE_WIDTH, UNOWNED, View
from game.content.definitions import Colour, Content
from game.ecs import Rows
from game.sim.clock import STEP, now
from game.sim.economy.components import Pod
from game.sim.motion.components import Collider, Lifetime, Position, Velocity
from game.sim.motion.grid import square
from game.sim.ships.components import Debris
from game.sim.space.components import Asteroid
from game.sim.vectors import Floats, Indices, Vectors

ROCK_ART, ROCK_DRAWINGS, DEBRIS_DRAWINGS = 2.35, 4, 3
Drawings = list[tuple[str, Colour]]
ROCKS: Drawings = [
    (f"{kind}-{n + 1}", UNOWNED) for kind in ("asteroid", "crystal") for n in range(ROCK_DRAWINGS)
]
DEBRIS: Drawings = [(f"debris-{n + 1}", UNOWNED) for n in range(DEBRIS_DRAWINGS)]
DEBRIS_ZOOM = 0.45  # from further out, it is only grit among the ships
POD_SIZE, OCTAVES = 26.0, 32


class Tumblers(NamedTuple):
    """Those in view, in the order drawn. Their spin is only for show, so it comes from the id."""

    pictures: list[Picture]
    which: Indices
    size: Vectors
    degrees: Floats  # at the start of the match
    spin: Floats

    def sketch(self, view: View, things: Rows, size: Vectors | None = None) -> Batch:
        return batch(
            self.pictures,
            things[Position.xy],
            self.size if size is None else size,
            degrees=self.degrees + self.spin * (now(view.world) * STEP),
            velocity=things[Velocity.xy],
            spin=self.spin,
        )


def sketch_drifters(view: View) -> Iterator[Batch]:
    camera, select = view.camera, view.world.select
    rocks = select(Position, Velocity, Asteroid, Collider)
    if camera.shows_icons:
        rocks = rocks.pick(_in_view(view, rocks))
        size = square(1.5 / camera.zoom + rocks[Collider.radius] * 2)
        yield batch(view.textures.shape("disc", 16), rocks[Position.xy], size, (70, 66, 76))
        return
    if (shown := view.kept(_rocks, rocks)).pictures:
        yield shown.sketch(view, rocks.pick(shown.which))

    close = camera.zoom > DEBRIS_ZOOM and camera.display.detail.level.trails
    debris = select(Position, Velocity, Debris, Lifetime)
    if close and debris and (shown := view.kept(_debris, debris)).pictures:
        debris = debris.pick(shown.which)
        left = np.minimum((debris[Lifetime.ends_at] - (now(view.world) - 1)) * STEP, 1)
        yield shown.sketch(view, debris, shown.size * left)

    if (pods := select(Position, Velocity, Pod)) and (shown := view.kept(_pods, pods)).pictures:
        pods, goods = pods.pick(shown.which), list(view.world.resource(Content).goods.values())
        halo = POD_SIZE * (3 + 0.6 * math.sin(view.animation * 5))
        yield batch(
            view.textures.light("glow"),
            pods[Position.xy],
            complex(halo, halo),
            [tint(goods[good].colour, 0.7) for good in pods[Pod.good].tolist()],
            velocity=pods[Velocity.xy],
        )
        yield shown.sketch(view, pods)


def _rocks(view: View, rocks: Rows) -> Tumblers:
    rocks = rocks.pick(near := _in_view(view, rocks))
    drawing = rocks.entities % ROCK_DRAWINGS + (rocks[Asteroid.good] > 0) * ROCK_DRAWINGS
    return _tumblers(view, rocks, near, ROCKS, drawing, rocks[Collider.radius] * ROCK_ART, 0.25)


def _debris(view: View, debris: Rows) -> Tumblers:
    debris = debris.pick(near := _in_view(view, debris))
    drawing = debris.entities % DEBRIS_DRAWINGS
    return _tumblers(view, debris, near, DEBRIS, drawing, debris[Debris.size], 3.0)


def _pods(view: View, pods: Rows) -> Tumblers:
    pods = pods.pick(near := _in_view(view, pods))
    crates = [("pod", good.colour) for good in view.world.resource(Content).goods.values()]
    return _tumblers(view, pods, near, crates, pods[Pod.good], np.full(len(pods), POD_SIZE), 1.2)


def _in_view(view: View, things: Rows) -> Indices:
    """With all that may come into it before the next glance."""
    return view.camera.sees(things[Position.xy], GLANCE_WIDTH + 140).nonzero()[0]


def _tumblers(
    view: View,
    things: Rows,
    which: Indices,
    drawings: Drawings,
    drawing: NDArray[np.integer[Any]],
    sizes: Floats,
    fastest: float,
) -> Tumblers:
    def picture(kind: int) -> Picture:
        name, paint = drawings[kind // OCTAVES]
        return view.textures.sprite(f"things/{name}", 0.8 * 2 ** (kind % OCTAVES), paint)

    # Sizes within a factor of two share a texture.
    octave = np.frexp(sizes * view.camera.scale + 1)[1]
    pictures, order = alike(drawing * OCTAVES + octave, picture)
    quirk = things.entities[order] % 997 * (0.618 * 720) % 720 - 360
    spin = quirk * (fastest / math.tau)
    return Tumblers(pictures, which[order], square(sizes[order]), quirk * 4, spin)
