from itertools import combinations
from random import Random
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.client.art.fields import fractal, sample
from game.client.art.sky import cloud, nebula, planet, sun
from game.client.art.sprites import sprite
from game.paths import ASSETS
from game.sim.galaxy.components import Nebula
from game.sim.motion.components import Position
from game.sim.space.components import Planet

ART = ASSETS / "art"
NAMES = sorted(f"{path.parent.name}/{path.stem}" for path in ART.glob("*/*.svg"))
OWNERLESS = ("asteroid", "crystal", "debris", "derelict", "ruin")
UNPAINTED = [name for name in NAMES if any(word in name for word in OWNERLESS)]
EMBLEMS = [name for name in NAMES if name.startswith("emblems/")]
PAINTED = [name for name in NAMES if name not in UNPAINTED]
KINDS = ["ocean", "desert", "gas", "ice"]
CYAN, RED, AMBER = (95, 212, 255), (255, 92, 72), (255, 200, 96)
DRAWABLE = {
    "svg",
    "defs",
    "g",
    "path",
    "rect",
    "circle",
    "linearGradient",
    "radialGradient",
    "stop",
}


def pixels(surface):
    width, height = surface.get_size()
    data = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return data.reshape(height, width, 4).astype(int)


def border(image):
    return np.concatenate((image[0], image[-1], image[:, 0], image[:, -1]))


def test_the_drawings_are_found():
    assert {"hulls/frigate", "things/pod", "modules/farm", "emblems/synod"} <= set(PAINTED)
    assert "things/asteroid-1" in UNPAINTED


@pytest.mark.parametrize("name", NAMES)
def test_a_drawing_uses_only_what_the_loader_can_draw(name):
    root = ElementTree.parse(ART / f"{name}.svg").getroot()
    assert root.get("viewBox") == "-100 -100 200 200"
    assert {element.tag.split("}")[1] for element in root.iter()} <= DRAWABLE


@pytest.mark.parametrize("name", NAMES)
def test_a_dashed_circle_ends_in_a_gap(name):
    # The loader smears an unfinished dash across the picture, but only on some runs.
    for circle in ElementTree.parse(ART / f"{name}.svg").iterfind(".//{*}circle"):
        if pattern := [float(part) for part in circle.get("stroke-dasharray", "").split()]:
            length = 2 * np.pi * float(circle.get("r")) + float(circle.get("stroke-dashoffset", 0))
            assert np.searchsorted(np.cumsum(pattern), length % sum(pattern)) % 2, circle.attrib


@pytest.mark.parametrize("name", NAMES)
def test_a_sprite_fills_its_box_without_touching_it(name):
    surface = sprite(name, 200, CYAN)
    assert surface.get_size() == (200, 200)
    assert max(surface.get_bounding_rect().size) > 140
    assert border(pixels(surface))[:, 3].max() == 0


@pytest.mark.parametrize("name", PAINTED)
def test_paint_covers_enough_to_show_allegiance(name):
    ours, theirs = pixels(sprite(name, 128, CYAN)), pixels(sprite(name, 128, RED))
    solid = ours[..., 3] > 128
    assert (np.abs(ours - theirs).max(axis=2) > 60)[solid].mean() > 0.08


@pytest.mark.parametrize("name", UNPAINTED)
def test_rocks_and_wrecks_belong_to_nobody(name):
    assert np.abs(pixels(sprite(name, 64, CYAN)) - pixels(sprite(name, 64, RED))).max() <= 8


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("paint", [CYAN, RED, AMBER])
def test_no_magenta_is_left(name, paint):
    red, green, blue, alpha = pixels(sprite(name, 96, paint)).T
    # Not zero: where red paint meets blue-grey metal, the blend is faintly purple.
    assert (np.minimum(red, blue) - green)[alpha > 0].max() < 32


def test_pure_magenta_becomes_exactly_the_paint():
    assert (pixels(sprite("hulls/cruiser", 200, AMBER)) == (*AMBER, 255)).all(axis=2).sum() > 100


@pytest.mark.parametrize("name", EMBLEMS)
def test_an_emblem_is_nothing_but_paint(name):
    image = pixels(sprite(name, 64, AMBER))
    assert np.abs(image[image[..., 3] > 128][:, :3] - AMBER).max() <= 4


@pytest.mark.parametrize(("folder", "size"), [("emblems", 16), ("hulls", 30)])
def test_silhouettes_differ_when_small(folder, size):
    names = [name for name in NAMES if name.startswith(folder)]
    shapes = {name: pixels(sprite(name, size, CYAN))[..., 3] > 128 for name in names}
    for (one, ours), (other, theirs) in combinations(shapes.items(), 2):
        assert (ours ^ theirs).sum() > 0.15 * (ours | theirs).sum(), (one, other)


def test_modules_differ_when_small():
    icons = {name: pixels(sprite(name, 24, CYAN)) for name in NAMES if name.startswith("modules")}
    for (one, ours), (other, theirs) in combinations(icons.items(), 2):
        assert (np.abs(ours - theirs).max(axis=2) > 60).mean() > 0.2, (one, other)


def test_a_gate_is_hollow():
    alpha = pixels(sprite("things/gate", 200, CYAN))[..., 3]
    assert alpha[np.hypot(*np.indices(alpha.shape) - 99.5) < 50].max() == 0


def test_sampling_interpolates_across_the_edge():
    field = fractal(Random(1), 16, cells=4, roughness=0.5)
    x, y = np.array([-0.5 / 16], np.float32), np.array([1 + 2 / 16], np.float32)
    assert sample(field, x, y)[0] == pytest.approx((field[2, -1] + field[2, 0]) / 2, abs=1e-5)


@pytest.mark.parametrize(("seed", "size"), [(0, 384), (1, 384), (2, 250)])
def test_the_nebula_tiles(seed, size):
    image = pixels(nebula(seed, size))
    for rows in (image, image.swapaxes(0, 1)):
        steps = np.abs(np.diff(rows, axis=0)).mean(axis=(1, 2))
        assert np.abs(rows[0] - rows[-1]).mean() < 1.2 * steps.max()


@pytest.mark.parametrize("seed", range(5))
def test_the_nebula_is_opaque_and_dark_but_not_flat(seed):
    image = pixels(nebula(seed))
    brightness = image[..., :3].mean(axis=2)
    assert image[..., 3].min() == 255
    assert brightness.mean() < 30
    assert 40 < brightness.max() < 100


def test_the_seed_decides_the_sky():
    for draw in (nebula, cloud, lambda seed, size: planet("gas", seed, size, 1)):
        assert np.array_equal(pixels(draw(1, 64)), pixels(draw(1, 64)))
        assert not np.array_equal(pixels(draw(1, 64)), pixels(draw(2, 64)))


@pytest.mark.parametrize(("seed", "size"), [(0, 256), (1, 256), (2, 256), (3, 100)])
def test_a_cloud_is_grey_and_uneven_and_ends_well_inside_the_picture(seed, size):
    image = pixels(cloud(seed, size))[..., :3]
    distance = np.hypot(*np.indices((size, size)) - (size - 1) / 2) / size
    assert np.ptp(image, axis=2).max() == 0
    assert image[distance < 0.2].min() > 15
    assert image[distance < 0.2].std() > 15
    assert image[distance > 0.46].max() == 0


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("light", [1 + 0j, -1j, -0.6 + 0.8j])
def test_a_planet_is_lit_from_the_side_of_the_sun(kind, light):
    image = pixels(planet(kind, 3, 128, light))
    brightness = image[..., :3].sum(axis=2) * image[..., 3]
    y, x = np.indices(brightness.shape) - 63.5
    centre = (brightness * (x + y * 1j)).sum() / brightness.sum()
    assert abs(centre) > 12
    assert abs(np.angle(centre / light)) < 0.35


@pytest.mark.parametrize("kind", KINDS)
def test_a_planet_hides_the_stars_and_its_air_ends_inside_the_picture(kind):
    alpha = pixels(planet(kind, 0, 200, 1j))[..., 3]
    assert alpha[np.hypot(*np.indices(alpha.shape) - 99.5) < 88].min() == 255
    assert border(alpha).max() == 0


@pytest.mark.parametrize("size", [64, 255])
def test_the_sun_is_white_hot_with_a_warm_corona_that_fades_to_nothing(size):
    image = pixels(sun(size))[..., :3]
    red, green, blue = image[size // 2, size // 4]
    assert image[size // 2, size // 2].min() > 230
    assert red > green > blue
    assert border(image).max() == 0


def test_no_sky_is_painted_once_a_match_has_begun(start):
    player = start(scenario="conquest", size=(320, 180))
    painted, seen = player.stage.textures.painting.cache_info(), set()
    for entity, thing in [*player.world.each(Planet), *player.world.each(Nebula)]:
        if (kind := getattr(thing, "kind", "nebula")) not in seen:
            seen.add(kind)
            player.world.set(player.ship, Position.xy, player.world.get(entity, Position.xy))
            player.wait(0.1)
    now = player.stage.textures.painting.cache_info()
    assert len(seen) == 5 and now.hits > painted.hits and now.misses == painted.misses
