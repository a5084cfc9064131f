"""What stands still in a system: gates, nebulae, derelicts, ruins, sites and stations' modules."""

import cmath
import math
from collections.abc import Iterator

from pygame._sdl2.video import Texture

from game.client.art import sky
from game.client.display import ADD
from game.client.render.ships import STATION_TURN
from game.client.render.sketch import UNTINTED, Batch, Single, singles, tint
from game.client.render.textures import Textures
from game.client.render.view import UNOWNED, View
from game.content.definitions import Colour, Content
from game.sim.clock import STEP, now
from game.sim.construction.components import Site, Works
from game.sim.galaxy.components import Charts, Find, Galaxy, Nebula
from game.sim.galaxy.rules import GATE_RADIUS
from game.sim.motion.components import Collider, Position
from game.sim.sensors.components import Cover
from game.sim.ships.components import Ship
from game.sim.victory.components import Outcome
from game.sim.victory.rules import beacon_of

GATE_ART, FIND_ART, SITE_ART, POD_ART = 2.3 * GATE_RADIUS, 190.0, 210.0, 50.0
SMALLEST = 16  # pixels: zoomed out, a landmark is still there to be seen
GATE_LIGHT, NEBULA_LIGHT = (110, 190, 255), (70, 96, 125)
WAVES, WAVE_RATE = 3, 0.3  # in a gate, and how often each closes in a second
BEACON_LIGHT, RAYS, RAY_TURN = 3200.0, 3, 14.0  # the last in degrees a second
CLOUD_ART = 2.7  # times the radius


def sketch_landmarks(view: View) -> Iterator[Batch]:
    return singles(_landmarks(view))


def _landmarks(view: View) -> Iterator[Single]:
    world, get = view.world, view.world.get
    for entity, _ in view.here(Nebula):
        at = get(entity, Position.xy)
        if size := _size_in_view(view, at, get(entity, Cover.radius) * CLOUD_ART):
            cloud = cloud_of(view.textures)
            cloud.blend_mode = ADD
            yield Single(cloud, tint(NEBULA_LIGHT), at, size, entity * 47 % 360)
    for beyond, at in world.resource(Galaxy).systems[view.system].gates.items():
        if size := _size_in_view(view, at, GATE_ART):
            yield from _gate(view, at, size, gate_colour(view, beyond))
    for entity, find in view.here(Find):
        if size := _size_in_view(view, at := get(entity, Position.xy), FIND_ART):
            drawing = "things/ruin" if find.research else "things/derelict"
            yield _turning(view, drawing, UNOWNED, at, size, entity % 360, 2)
    for entity, _ in view.here(Site):
        size = _size_in_view(view, at := get(entity, Position.xy), SITE_ART)
        if size and view.owns(entity):
            yield _turning(view, "things/scaffold", view.colour_of(entity), at, size, 0, 0)
    for station, _ in () if view.camera.shows_icons else view.here(Works):
        yield from _modules(view, station)
    for faction in world.resource(Outcome).lit_at:
        if beacon := beacon_of(world, faction):
            yield from _shine(view, get(beacon, Position.xy), view.colour(faction))


def cloud_of(textures: Textures) -> Texture:
    return textures.painting(sky.cloud, 1, 256)


def gate_colour(view: View, beyond: int) -> Colour:
    report = view.world.resource(Charts)[view.faction].reports.get(beyond) if view.faction else None
    return view.colour(report.owner) if report and report.owner else GATE_LIGHT


def _gate(view: View, at: complex, size: complex, colour: Colour) -> Iterator[Single]:
    yield Single(view.textures.light("glow"), tint(colour, 0.75), at, size * 1.2)
    wave, widest = view.textures.shape("wave", 256, ADD), size * 0.72
    for number in range(WAVES):
        share = (number / WAVES - view.animation * WAVE_RATE) % 1
        light, growth = tint(colour, math.sin(share * math.pi) * 0.4), -WAVE_RATE * view.pace
        yield Single(wave, light, at, widest * share, growth=widest * growth)
    yield _turning(view, "things/gate", colour, at, size, 0, 4)


def _shine(view: View, at: complex, colour: Colour) -> Iterator[Single]:
    if size := _size_in_view(view, at, BEACON_LIGHT):
        red, green, blue = (level + 100 for level in colour)
        light, ray = tint((red, green, blue), 0.6), complex(size.real, size.real / 30)
        yield Single(view.textures.light("glow"), light, at, size / 2)
        for number in range(RAYS):
            degrees, spin = view.animation * RAY_TURN + number * 180 / RAYS, RAY_TURN * view.pace
            yield Single(view.textures.light("streak"), light, at, ray, degrees, spin=spin)


def _modules(view: View, station: int) -> Iterator[Single]:
    world, at = view.world, view.world.get(station, Position.xy)
    orbit = world.get(station, Collider.radius) * 1.27 + POD_ART * 0.45
    in_view = _size_in_view(view, at, 2 * orbit + POD_ART)
    if not (in_view and view.sees(station)):
        return
    fitted, paint = world.get(station, Ship).design.modules, view.colour_of(station)
    for slot, module in enumerate(fitted):
        turn = now(world) * STEP * STATION_TURN + math.tau * slot / len(fitted)
        arm, drawing = cmath.rect(orbit, turn), world.resource(Content).modules[module].icon
        if size := _size_in_view(view, at + arm, POD_ART):
            art = view.textures.sprite(f"modules/{drawing}", size.real * view.camera.scale, paint)
            yield Single(art, UNTINTED, at + arm, size, math.degrees(turn), arm * STATION_TURN * 1j)


def _turning(
    view: View, name: str, paint: Colour, at: complex, size: complex, degrees: float, spin: float
) -> Single:
    art = view.textures.sprite(name, size.real * view.camera.scale, paint)
    return Single(art, UNTINTED, at, size, degrees + now(view.world) * STEP * spin, spin=spin)


def _size_in_view(view: View, at: complex, width: float) -> complex:
    """Zero if it is out of sight."""
    camera = view.camera
    width = max(width, SMALLEST * camera.display.ui_scale / camera.scale)
    return complex(width, width) if camera.sees_one(at, width / 2 + 60) else 0j
