import numpy as np
import pytest

from game.arcade.components import Lives
from game.arcade.events import Hurt
from game.client.render.backdrop import Backdrop
from game.client.render.camera import Camera
from game.client.render.ships import sketch_ships
from game.sim.clock import now
from game.sim.combat.components import Health
from game.sim.motion.components import Position
from tests.client.test_art import pixels

either_way = pytest.mark.parametrize("reduced", [False, True])


@pytest.fixture
def begin(start, reduced):
    def begin(**options):
        player = start(size=(320, 180), **options)
        player.stage.preferences.settings.reduced_motion = reduced
        player.wait(0)
        return player

    return begin


def picture(player):
    return pixels(player.display.renderer.to_surface())[..., :3]


@either_way
def test_the_camera_shakes_and_glides_only_with_full_motion(begin, reduced):
    camera = Camera(begin(scenario="debris").display)
    camera.shake(10)
    camera.follow("one ship", 0j, 0j, 1.0, 0.02)
    assert (camera.centre == 0) == reduced
    camera.follow("another", 2000, 0j, 1.0, 0.02)
    assert camera.centre == 2000 if reduced else 0 < camera.centre.real < 500


@either_way
def test_stars_rush_only_with_full_motion(begin, reduced):
    player, skies = begin(scenario="debris"), []
    for rush in (0j, 3000 + 0j):
        Backdrop(player.stage.textures, 1).draw_sky(Camera(player.display), rush)
        skies.append(picture(player))
    assert np.array_equal(*skies) == reduced


@either_way
def test_a_hull_and_its_death_flash_only_with_full_motion(begin, reduced):
    player = begin(scenario="skirmish")
    world, scene, ship = player.world, player.app.screen.scene, player.ship
    player.wait(0.2)
    world.set(ship, Health.shield, 0)
    unhurt = len(list(sketch_ships(scene.view)))
    world.set(ship, Health.struck_at, now(world))
    assert len(list(sketch_ships(scene.view))) == unhurt + (not reduced)

    x, y = (round(part) for part in player.state()["helm"]["on_screen"])
    world.set(ship, Health.hull, 0)
    player.wait(1 / 30)
    scene.draw()
    glare = (picture(player)[y - 8 : y + 8, x - 8 : x + 8].min(axis=2) > 235).sum()
    assert glare < 5 if reduced else glare > 20


@either_way
@pytest.mark.parametrize("scenario", ["expedition", "debris"])
def test_an_arcade_wound_blinks_and_flashes_only_with_full_motion(begin, reduced, scenario):
    player = begin(scenario=scenario)
    scene, world = player.app.screen.scene, player.world
    world.set(scene.run.player, Lives.safe_until, scene.run.tick + 60)
    world.events.publish(Hurt(scene.run.player, world.get(scene.run.player, Position.xy)))
    blinks = set()
    for _ in range(8):
        player.wait(1 / 30)
        blinks.add(scene.blinking)
    assert blinks == ({True} if reduced else {True, False})
    assert (scene.seconds - scene.hurt_at > 1) == reduced
