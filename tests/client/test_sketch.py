"""The picture is worked out once a tick, and must still be right in every frame."""

import numpy as np
import pygame
import pytest

from game.client.render.backdrop import Backdrop
from game.client.render.camera import Camera
from game.client.render.scene import Scene
from game.client.render.sketch import Sketch, batch


def test_a_picture_slides_back_along_its_motion_growth_and_spin():
    sketch = Sketch(
        [
            batch(
                "hull", np.array([100 + 50j]), 20 + 10j, degrees=90, velocity=10, growth=4j, spin=30
            )
        ]
    )
    ((picture, _, box, degrees),) = sketch.placed(corner=40 + 20j, scale=2, lag=0.5)
    assert picture == "hull" and degrees == 75
    assert box == (2 * (95 - 10 - 40), 2 * (50 - 4 - 20), 40, 16)


@pytest.mark.parametrize("key", [pygame.KSCAN_W, pygame.KSCAN_C])
def test_a_kept_sketch_draws_what_a_fresh_one_would(start, key):
    player = start(scenario="battle", size=(320, 180))
    player.down(key)
    scene, renderer = player.app.screen.scene, player.display.renderer
    player.wait(1)
    for _ in range(12):
        player.wait(1 / 100, rate=100)
        fresh = Scene(scene.match, player.stage.textures, zoom=1)
        fresh.view.camera, fresh.view.lag = scene.view.camera, scene.view.lag
        fresh.particles, fresh.rush = scene.particles, scene.rush
        pictures = []
        for each in (scene, fresh):
            each.draw()
            pictures.append(np.array(renderer.to_surface().get_view("3"), np.int16))
        assert (abs(pictures[0] - pictures[1]).max(axis=2) > 24).mean() < 0.002


def test_stars_wrapped_a_while_ago_stand_where_fresh_ones_would(player):
    textures, renderer = player.stage.textures, player.display.renderer
    camera, kept = Camera(player.display), Backdrop(textures, 1)
    for step in range(12):
        camera.centre, pictures = step * (31 + 17j), []
        for sky in (kept, Backdrop(textures, 1)):
            sky.draw_sky(camera)
            pictures.append(np.array(renderer.to_surface().get_view("3"), np.int16))
        assert (abs(pictures[0] - pictures[1]).max(axis=2) > 24).mean() < 0.0002
