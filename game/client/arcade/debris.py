"""Debris Run, seen from above."""

import math

import numpy as np

from game.arcade.debris.components import HALF_FIELD, Block
from game.arcade.debris.run import DebrisRun
from game.arcade.events import Smashed
from game.client.arcade.brush import WHITE, dimmed
from game.client.arcade.scene import RunScene
from game.client.render.backdrop import Backdrop
from game.client.render.camera import Camera
from game.client.stage import Stage
from game.client.ui.theme import ACCENT, DANGER, GOOD, WARNING
from game.sim.clock import ticks
from game.sim.motion.components import Position, Velocity

SHOWN = 2 * HALF_FIELD + 70 + 860j  # u; every window shows at least this much
ASTERN, SHIP_SIZE, BLOCK_SIZE = 130.0, 66.0, 66.0
BUOYS_APART, ROCKS, ROCKS_REPEAT = 150, 14, 1700


class DebrisScene(RunScene[DebrisRun]):
    def __init__(self, stage: Stage, run: DebrisRun) -> None:
        super().__init__(stage, run)
        self._sky, self._sky_camera = Backdrop(stage.textures, run.seed), Camera(stage.display)
        run.world.events.subscribe(Smashed, self._smashed)
        self._flown = 0.0
        self.follow(0.0)

    def describe(self) -> dict[str, object]:
        return {**super().describe(), "ships": int(not self.run.over)}

    def after_tick(self) -> None:
        self.stage.mixer.hum("engine", 0.5 * (not self.run.over))
        if not self.run.over:
            tail = np.array([self.place(self.run.player) + 26j])
            wake = self.run.storm.speed * 1j
            self.particles.emit("glow", tail, (40, 110, 160), 0.35, 34, velocity=wake, growth=0.4)

    def follow(self, dt: float) -> None:
        camera, display, x = self.camera, self.stage.display, self.place(self.run.player).real
        scale = min(display.width / SHOWN.real, display.height / SHOWN.imag)
        camera.zoom = scale / camera.magnification
        centre = complex(x * 0.06, ASTERN - min(display.height / scale / 2, 560))
        camera.follow("the lane", centre, 0j, camera.zoom, dt)
        if not display.reduced_motion:
            self._flown += self.run.storm.speed * dt * self.speed
        self._sky_camera.follow("the sky", complex(x, -self._flown), 0j, 1.0, dt)

    def paint(self) -> None:
        brush = self.brush
        self._sky.draw_sky(self._sky_camera, self.run.storm.speed * 2j)
        self._draw_banks()
        blocks, places = self.in_sight(self.world.select(Block, Position, Velocity))
        for at in places.tolist():
            brush.glow(at - 14j, 130 + 190j, DANGER, 0.45)
        for look, at in zip(blocks[Block.look].tolist(), places.tolist(), strict=True):
            tilt = 6 * math.sin(self.flickering * 1.7 + at.real)
            brush.sprite(f"debris/block-{look + 1}", at, BLOCK_SIZE, tilt)
        self.draw_prizes(scale=1.25)
        if not self.run.over:
            self._draw_ship()
        self.draw_effects()

    def _draw_banks(self) -> None:
        brush, seen = self.brush, self.brush.seen
        for rock in range(ROCKS):
            size, side = 90 + rock * 53 % 130, 1 if rock % 2 else -1
            x = side * (HALF_FIELD + size * 0.6 + rock * 137 % 380)
            y = (rock * 611 + self._flown * size / 300) % ROCKS_REPEAT - ROCKS_REPEAT + 400
            art = brush.textures.sprite(f"things/asteroid-{rock % 4 + 1}", 200, WHITE)
            shade = dimmed(WHITE, 0.3 + size / 500)
            brush.put(art, complex(x, y), complex(size, size), self.flickering * side * 9, shade)
        for x in (-HALF_FIELD - 16, HALF_FIELD + 16):
            ends = complex(x, seen.top), complex(x, seen.bottom)
            brush.span(brush.textures.light("line"), *ends, 10, dimmed(ACCENT, 0.55))
            for y in range(int(seen.top) - BUOYS_APART, int(seen.bottom), BUOYS_APART):
                brush.glow(complex(x, y + self._flown % BUOYS_APART), 36 + 80j, ACCENT)

    def _draw_ship(self) -> None:
        brush, at = self.brush, self.place(self.run.player)
        bank = self.world.get(self.run.player, Velocity.xy).real / 40
        shield = self.run.storm.shielded_until - self.run.tick
        flame = complex(70 + 10 * math.sin(self.flickering * 50), 20)
        brush.put(brush.textures.light("flame"), at + 54j - bank, flame, bank - 90, ACCENT)
        art = brush.textures.sprite("hulls/interceptor", SHIP_SIZE * self.camera.scale, ACCENT)
        tint = DANGER if self.blinking and shield <= 0 else WHITE
        brush.put(art, at, complex(SHIP_SIZE, SHIP_SIZE - abs(bank)), bank - 90, tint)
        if shield > 0:
            size, left = 104 + 5 * math.sin(self.flickering * 12), min(shield / ticks(1.2), 1)
            light = dimmed(GOOD, 1.0 if left == 1 else left * self.blinking)
            brush.put(brush.textures.light("wave"), at, complex(size, size), 0, light)

    def _smashed(self, event: Smashed) -> None:
        self.stage.mixer.play("rock_break")
        self.camera.shake(5)
        self.burst(event.at, WARNING, 16, 480)
        self.burst(event.at, (220, 110, 50), 10, 200, "glow")
        if event.points:
            self.float_points(event.points, GOOD, event.at)
