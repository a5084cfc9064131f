"""Bolts and missiles. A beam is gone within a tick, so it is shown by particles."""

from collections.abc import Iterator

import numpy as np

from game.client.render.sketch import Batch, alike, batch, bearings
from game.client.render.view import View
from game.content.definitions import WeaponKind
from game.ecs import Rows
from game.sim.combat.components import Homing, Shot
from game.sim.factions import Faction
from game.sim.motion.components import Position, Velocity

IS_A_BOLT = np.array([kind in (WeaponKind.CANNON, WeaponKind.POINT_DEFENCE) for kind in WeaponKind])
MARGIN, MISSILE_SIZE = 140, 24.0
LONG, WIDE = 18, 4.6  # u, for the root of a bolt's damage
SHORTEST = 8.0  # pixels


def sketch_shots(view: View) -> Iterator[Batch]:
    select, camera = view.world.select, view.camera
    if shots := select(Position, Velocity, Shot, Faction):
        shown = camera.sees(shots[Position.xy], MARGIN) & IS_A_BOLT.take(shots[Shot.kind])
        if bolts := shots.pick(shown.nonzero()[0]):
            yield _bolts(view, bolts)
    missiles = select(Position, Velocity, Homing, Faction)
    if missiles and not camera.shows_icons:
        yield from _missiles(view, missiles.pick(camera.sees(missiles[Position.xy], MARGIN)))


def _bolts(view: View, bolts: Rows) -> Batch:
    pictures, order = alike(
        bolts[Faction.number], lambda side: view.textures.cored("streak", view.colour(side))
    )
    bolts = bolts.pick(order)
    heft = np.maximum(np.sqrt(bolts[Shot.damage]), SHORTEST / LONG / view.camera.scale)
    size, along = heft * complex(LONG, WIDE), bolts[Velocity.xy]
    return batch(pictures, bolts[Position.xy], size, None, bearings(along), velocity=along)


def _missiles(view: View, missiles: Rows) -> Iterator[Batch]:
    if not missiles:
        return
    pixels, size = MISSILE_SIZE * view.camera.scale, MISSILE_SIZE * (1 + 1j)
    pictures, order = alike(
        missiles[Faction.number],
        lambda side: view.textures.sprite("things/missile", pixels, view.colour(side)),
    )
    missiles = missiles.pick(order)
    at, velocity, facing = missiles[Position.xy], missiles[Velocity.xy], missiles[Position.facing]
    degrees, flame = bearings(facing), view.textures.light("flame")
    astern, plume = at - facing * MISSILE_SIZE, MISSILE_SIZE * (1.3 + 0.5j)
    yield batch(flame, astern, plume, (255, 170, 90), degrees, velocity=velocity)
    yield batch(pictures, at, size, None, degrees, velocity=velocity)
