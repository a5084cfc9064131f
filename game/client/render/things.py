"""Everything that tumbles or is fired: asteroids, debris, pods, shots and missiles."""

import numpy as np

from game.client.render.stamps import alike, degrees, rectangles, stamp
from game.client.render.view import UNOWNED, View
from game.content.definitions import Colour, Content, WeaponKind
from game.ecs import Columns, Rows
from game.sim.clock import STEP
from game.sim.combat.components import Homing, Shot
from game.sim.economy.components import Pod
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Lifetime, Position, Velocity
from game.sim.ships.components import Debris
from game.sim.space.components import Asteroid
from game.sim.vectors import Floats

ROCK_ART, ROCK_DRAWINGS, DEBRIS_DRAWINGS = 2.35, 4, 3
DEBRIS_ZOOM = 0.45  # from further out, it is only grit among the ships
POD_SIZE, MISSILE_SIZE = 26.0, 24.0


def draw_drifters(view: View) -> None:
    rocks = _in_view(view, Asteroid, Collider)
    if view.camera.shows_icons:
        size = (1.5 + rocks[Collider.radius] * 2 * view.camera.zoom) * view.camera.magnification
        at, grey = (
            view.camera.all_to_screen(rocks[Position.xy]),
            np.full((len(rocks), 3), (70, 66, 76)),
        )
        stamp(view.textures.shape("disc", 16), at, size, size, grey)
        return
    drawings = zip(
        rocks[Asteroid.good].tolist(), (rocks.entities % ROCK_DRAWINGS).tolist(), strict=True
    )
    names = [f"{'crystal' if good else 'asteroid'}-{number + 1}" for good, number in drawings]
    _tumble(view, rocks, names, rocks[Collider.radius] * ROCK_ART, 0.25)

    close = view.camera.zoom > DEBRIS_ZOOM and view.camera.display.detail.level.trails
    if close and (debris := _in_view(view, Debris, Lifetime)):
        left = np.clip(debris[Lifetime.ends_at] * STEP - view.seconds, 0, 1)
        names = [f"debris-{each + 1}" for each in (debris.entities % DEBRIS_DRAWINGS).tolist()]
        _tumble(view, debris, names, debris[Debris.size] * left, 3.0)

    if pods := _in_view(view, Pod):
        goods = list(view.world.resource(Content).goods.values())
        paints = [goods[good].colour for good in pods[Pod.good].tolist()]
        halo = POD_SIZE * (3 + 0.6 * np.sin(view.flickering * 5)) * view.camera.scale
        at = view.camera.all_to_screen(view.places(pods))
        stamp(view.textures.light("glow"), at, halo, halo, np.array(paints) * 0.7)
        _tumble(view, pods, ["pod"] * len(pods), np.full(len(pods), POD_SIZE), 1.2, paints)


def draw_shots(view: View) -> None:
    shots = _in_view(view, Shot, Faction)
    kind, scale = shots[Shot.kind], view.camera.scale
    bolts = shots.pick((kind == WeaponKind.CANNON) | (kind == WeaponKind.POINT_DEFENCE))
    if bolts:
        at, along = view.camera.all_to_screen(view.places(bolts)), bolts[Velocity.xy]
        heft, colours = np.sqrt(bolts[Shot.damage]), view.colours(bolts[Faction.number])
        length, width = np.maximum(heft * 18 * scale, 7), np.maximum(heft * 4.6 * scale, 2.5)
        streak = view.textures.light("streak")
        stamp(streak, at, length, width, colours, along)
        if (
            len(bolts) < view.camera.display.detail.level.particles / 6
            and not view.camera.shows_icons
        ):
            stamp(streak, at, length * 0.55, width * 0.36, np.full_like(colours, 190), along)
    missiles = _in_view(view, Homing, Faction)
    if missiles and not view.camera.shows_icons:
        at, size = view.camera.all_to_screen(view.places(missiles)), MISSILE_SIZE * scale
        facing = missiles[Position.facing]
        exhaust = np.full((len(missiles), 3), (255, 170, 90))
        stamp(
            view.textures.light("flame"), at - facing * size, size * 1.3, size / 2, exhaust, facing
        )
        drawings = (missiles[Faction.number].tolist(), rectangles(at, size, size), degrees(facing))
        for faction, box, angle in zip(*drawings, strict=True):
            view.textures.sprite("things/missile", size, view.colour(faction)).draw(
                None, box, angle
            )


def _in_view(view: View, *kinds: type[Columns]) -> Rows:
    things = view.world.select(Position, Velocity, *kinds)
    return things.pick(view.camera.sees(things[Position.xy], 120)) if things else things


def _tumble(
    view: View,
    things: Rows,
    names: list[str],
    sizes: Floats,
    fastest: float,
    paints: list[Colour] | None = None,
) -> None:
    """Their spin is only for show, so it comes from the id and costs the simulation nothing."""
    if not things:
        return
    quirk = things.entities % 997 * 0.618 % 1
    angles = np.degrees(quirk * 50 + (quirk * 2 - 1) * fastest * view.seconds).tolist()
    at, sizes = view.camera.all_to_screen(view.places(things)), sizes * view.camera.scale
    octaves = np.frexp(sizes)[1].tolist()  # sizes within a factor of two can share a texture
    kinds = zip(names, paints or [UNOWNED] * len(names), octaves, strict=True)
    for (name, paint, octave), places in alike(kinds, rectangles(at, sizes, sizes), angles).items():
        texture = view.textures.sprite(f"things/{name}", 0.8 * 2**octave, paint)
        for box, angle in places:
            texture.draw(None, box, angle)
