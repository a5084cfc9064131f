from itertools import combinations

import numpy as np
import pytest

from game.client.art.livery import Livery, badged, dressed, liveries
from game.client.art.sprites import sprite
from game.client.ui.theme import PANEL
from game.content.art import stock_art
from game.match.rulebook import rulebook
from game.sim.factions import Relations
from tests.client.test_art import pixels
from tests.content.modding import empires, write_mod

# On linear RGB, at full severity: Machado, Oliveira and Fernandes (2009).
EYES = {
    "typical": np.eye(3),
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    "deuteranopia": [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    "tritanopia": [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
FAR_APART = 24  # in CIELAB, where about 2 can just be seen
BANNERS = list(rulebook(()).content.factions.values())
SHAPES = [name.partition("/")[2] for name in stock_art() if name.startswith("marks/")]
WHITE = (255, 255, 255)


def seen_as(colour, eye):
    colour = np.array(colour) / 255
    linear = np.where(colour > 0.04045, ((colour + 0.055) / 1.055) ** 2.4, colour / 12.92)
    x, y, z = np.cbrt(TO_XYZ @ np.clip(EYES[eye] @ linear, 0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def gap(one, other, eye):
    return np.linalg.norm(seen_as(one, eye) - seen_as(other, eye))


def assert_unlike(pictures, share):
    shapes = {name: pixels(picture)[..., 3] > 170 for name, picture in pictures.items()}
    for (one, ours), (other, theirs) in combinations(shapes.items(), 2):
        assert (ours ^ theirs).sum() > share * (ours | theirs).sum(), (one, other)


@pytest.mark.parametrize(
    ("eye", "one", "other"),
    [
        ("protanopia", (200, 60, 40), (90, 100, 30)),
        ("deuteranopia", (200, 80, 60), (100, 150, 60)),
        ("tritanopia", (60, 190, 255), (60, 200, 170)),
    ],
)
def test_the_simulated_eye_confuses_what_such_an_eye_does(eye, one, other):
    assert gap(one, other, eye) < FAR_APART < gap(one, other, "typical") / 2


@pytest.mark.parametrize("eye", EYES)
def test_factions_colours_stay_apart_and_stand_out_from_a_panel(eye):
    for one, other in combinations(BANNERS, 2):
        assert gap(one.colour, other.colour, eye) > FAR_APART, (one.id, other.id)
    for banner in BANNERS:
        assert seen_as(banner.colour, eye)[0] - seen_as(PANEL, eye)[0] > 38, banner.id


def test_marks_differ_at_the_size_of_an_icon():
    assert_unlike({shape: sprite(f"marks/{shape}", 12, WHITE) for shape in SHAPES}, 0.25)


@pytest.mark.parametrize("hull", ["interceptor", "frigate", "freighter", "battleship"])
def test_one_hull_has_another_outline_in_each_faction(hull):
    shapes = [livery.shape for livery in liveries(BANNERS)]
    fleet = {s: dressed(f"hulls/{hull}", 48, Livery(s, WHITE)) for s in shapes}
    assert_unlike(fleet, 0.06)


@pytest.mark.parametrize("livery", liveries(BANNERS), ids=lambda livery: livery.shape)
def test_fins_do_not_hide_which_hull_it_is(livery):
    hulls = [hull.id for hull in rulebook(()).content.hulls.values() if hull.thrust]
    assert_unlike({h: dressed(f"hulls/{h}", 48, livery) for h in hulls}, 0.1)


def test_one_station_has_another_badge_in_each_faction():
    bases = [badged("hulls/outpost", 180, Livery(s, WHITE)) for s in SHAPES]
    for one, other in combinations(map(pixels, bases), 2):
        assert (np.abs(one - other).max(axis=2) > 100).sum() > 30


def test_mod_factions_that_borrow_one_emblem_each_get_a_shape(start, tmp_path):
    mod = write_mod(tmp_path, {"factions.toml": empires(5)})
    player = start(scenario="conquest", mods=(mod,))
    view, factions = player.app.screen.scene.view, player.world.resource(Relations).banners
    assert len({view.livery(faction).shape for faction in factions}) == len(BANNERS) + 5
    assert len({view.badge(faction)[0] for faction in factions}) == len(BANNERS) + 5
