"""What stands still in a system: gates, nebulae, derelicts, ruins, sites and stations' modules."""

import cmath

import numpy as np

from game.client.art import sky
from game.client.display import ADD
from game.client.render.stamps import stamp
from game.client.render.view import UNOWNED, View
from game.content.definitions import Colour, Content
from game.sim.construction.components import Site, Works
from game.sim.galaxy.components import Charts, Find, Galaxy, Nebula
from game.sim.galaxy.rules import GATE_RADIUS, system_at
from game.sim.motion.components import Collider, Position
from game.sim.sensors.components import Cover
from game.sim.sensors.rules import can_see
from game.sim.ships.components import Ship
from game.sim.victory.components import Outcome
from game.sim.victory.rules import beacon_of

GATE_ART, FIND_ART, SITE_ART, POD_ART = 2.3 * GATE_RADIUS, 190.0, 210.0, 50.0
SMALLEST = 16  # pixels: zoomed out, a landmark is still there to be seen
GATE_LIGHT, NEBULA_LIGHT = (110, 190, 255), (70, 96, 125)
BEACON_LIGHT, RAYS = 3200.0, 3
CLOUD_ART = 2.7  # times the radius


def draw_landmarks(view: View) -> None:
    world, system = view.world, view.system
    for entity, _ in view.here(Nebula):
        cloud = view.textures.painting(sky.cloud, 1, 256)
        cloud.blend_mode, cloud.color = ADD, NEBULA_LIGHT
        if box := _box(
            view, world.get(entity, Position.xy), world.get(entity, Cover.radius) * CLOUD_ART
        ):
            cloud.draw(None, box, entity * 47 % 360)
    for beyond, at in world.resource(Galaxy).systems[system].gates.items():
        _draw_gate(view, at, gate_colour(view, beyond))
    for entity, find in view.here(Find):
        drawing = "ruin" if find.research else "derelict"
        _draw(
            view,
            f"things/{drawing}",
            UNOWNED,
            world.get(entity, Position.xy),
            FIND_ART,
            entity + view.seconds * 2,
        )
    for entity, _ in view.here(Site):
        if view.owns(entity):
            _draw(
                view,
                "things/scaffold",
                view.colour_of(entity),
                world.get(entity, Position.xy),
                SITE_ART,
                0,
            )
    for station, _ in () if view.camera.shows_icons else view.here(Works):
        if can_see(world, view.faction or 0, station):
            _draw_modules(view, station)
    for faction in world.resource(Outcome).lit_at:
        if beacon := beacon_of(world, faction):
            _shine(view, world.get(beacon, Position.xy), view.colour(faction))


def gate_colour(view: View, beyond: int) -> Colour:
    report = view.world.resource(Charts)[view.faction].reports.get(beyond) if view.faction else None
    return view.colour(report.owner) if report and report.owner else GATE_LIGHT


def _draw_gate(view: View, at: complex, colour: Colour) -> None:
    if box := _box(view, at, GATE_ART):
        centre, tint = np.full(3, view.camera.to_screen(at)), np.array([colour] * 3, np.float64)
        stamp(view.textures.light("glow"), centre[:1], box[2] * 1.2, box[2] * 1.2, tint[:1] * 0.75)
        inward = (np.arange(3) / 3 - view.flickering * 0.3) % 1
        sizes, fading = box[2] * 0.72 * inward, (np.sin(inward * np.pi) * 0.4)[:, None]
        stamp(view.textures.shape("wave", 256, ADD), centre, sizes, sizes, tint * fading)
        _draw(view, "things/gate", colour, at, GATE_ART, view.seconds * 4)


def _shine(view: View, at: complex, colour: Colour) -> None:
    if box := _box(view, at, BEACON_LIGHT):
        centre, tint = (
            np.full(RAYS, view.camera.to_screen(at)),
            np.array([colour] * RAYS) * 0.6 + 60,
        )
        rays = np.exp(1j * (view.flickering * 0.25 + np.arange(RAYS) * np.pi / RAYS))
        stamp(view.textures.light("glow"), centre[:1], box[2] / 2, box[2] / 2, tint[:1])
        stamp(view.textures.light("streak"), centre, box[2], box[2] / 30, tint, rays)


def _draw_modules(view: View, station: int) -> None:
    get, modules = view.world.get, view.world.resource(Content).modules
    at, orbit = get(station, Position.xy), get(station, Collider.radius) * 1.27 + POD_ART * 0.45
    fitted = [modules[module].icon for module in get(station, Ship).design.modules]
    if system_at(at) == view.system and _box(view, at, 2 * orbit + POD_ART):
        for slot, icon in enumerate(fitted):
            turn = view.seconds * 0.04 + cmath.tau * slot / len(fitted)
            _draw(
                view,
                f"modules/{icon}",
                view.colour_of(station),
                at + cmath.rect(orbit, turn),
                POD_ART,
                turn * 57.3,
            )


def _draw(view: View, name: str, paint: Colour, at: complex, size: float, degrees: float) -> None:
    if box := _box(view, at, size):
        texture = view.textures.sprite(name, box[2], paint)
        texture.color = (255, 255, 255)
        texture.draw(None, box, degrees)


def _box(view: View, at: complex, size: float) -> tuple[float, float, float, float] | None:
    camera, centre = view.camera, view.camera.to_screen(at)
    half = max(size * camera.scale, SMALLEST * camera.display.ui_scale) / 2
    off = centre - camera.middle
    if abs(off.real) > camera.middle.real + half or abs(off.imag) > camera.middle.imag + half:
        return None
    return centre.real - half, centre.imag - half, 2 * half, 2 * half
