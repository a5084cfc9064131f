"""Bursts of particles, cut to what the device can draw and the player wishes to see."""

import numpy as np
from numpy.typing import ArrayLike

from game.client.render.camera import Camera
from game.client.render.particles import Particles
from game.client.render.sketch import Colours
from game.content.definitions import Colour
from game.sim.dice import Dice
from game.sim.vectors import Floats, Indices, Vectors

FIRE, EMBER, FLASH = (235, 150, 80), (255, 205, 120), (220, 205, 185)
HEAT, DUST = (130, 50, 16), (78, 64, 52)
SOFT_FIRE = (140, 75, 35)  # with reduced motion, so that nothing starts at white
ROLLS = 997  # made once and used round and round, since fresh ones cost as much as the sparks
KEPT_FOR_FIRE = 0.25  # of all particles: sparks never crowd out a ship's death


class Fireworks:
    def __init__(self, particles: Particles, camera: Camera) -> None:
        self._particles, self._camera, dice = particles, camera, Dice(0)
        self._rolls, self._ways = dice.many_between(0, 1, ROLLS), dice.many_in_disc(1, ROLLS)
        self._used = 0

    def explode(self, at: Vectors, radius: float, drift: complex, paint: Colour) -> None:
        """A flash, a fireball that cools, a tilted ring, and the hull's painted pieces."""
        self._particles.emit("glow", at, HEAT, 0.9, radius * 12, velocity=drift, drag=2.5)
        self._billow(at, radius, drift, self._fire)
        self.flash("flare", at, FLASH, 0.26, radius * 13, drift)
        self.shock(at, (255, 190, 130), 0.45 + radius / 150, radius * 11, tilt=0.42)
        self.scatter(at, 10 + int(radius / 3), EMBER, 420 + radius * 3, 0.8)
        if count := self._affordable(4 + int(radius / 8)):
            flight, sizes = (
                self._flying(160 + radius * 2, count),
                self._between(7, 15, count),
            )
            self._particles.emit(
                "shard",
                at.repeat(count),
                paint,
                1.0,
                sizes * 0.5,
                length=sizes * 1.5,
                facing=flight,
                velocity=flight + drift,
                drag=1.4,
            )

    def crumble(self, at: Vectors, radius: float, drift: complex) -> None:
        self._billow(at, radius * 0.7, drift, DUST)
        self.scatter(at, 12, DUST, 380, 0.8)

    def pop(self, at: Vectors, size: float) -> None:
        if len(at):
            turn = self._flying(1, len(at))
            self._particles.emit("fire", at, self._fire, 0.4, size * 1.6, facing=turn, growth=2.0)
            self.scatter(at, 5, EMBER, 300)

    def flash(
        self,
        shape: str,
        at: Vectors,
        colour: Colours | Colour,
        life: float,
        size: Floats | float,
        velocity: ArrayLike = 0,
    ) -> None:
        if not self._camera.display.reduced_motion:
            self._particles.emit(shape, at, colour, life, size, velocity=velocity)

    def shock(
        self, at: Vectors, colour: Colour, life: float, size: float, tilt: float = 1.0
    ) -> None:
        """A ring that grows to `size`. Tilted, it cannot be taken for a shield."""
        if not self._camera.display.reduced_motion:
            turn, start = self._flying(1, len(at)), size / 6
            self._particles.emit(
                "shock", at, colour, life, start * tilt, length=start, facing=turn, growth=6.0
            )

    def scatter(
        self, at: Vectors, each: int, colour: Colour, speed: float, life: float = 0.3
    ) -> None:
        if len(at) and (each := self._affordable(each)):
            flight = self._flying(speed, len(at) * each)
            lives, lengths = (
                self._between(life / 2, life, len(flight)),
                5 + abs(flight) / 22,
            )
            self._particles.emit(
                "streak",
                at.repeat(each),
                colour,
                lives,
                4,
                length=lengths,
                facing=flight,
                velocity=flight,
                drag=2.5,
            )

    @property
    def _fire(self) -> Colour:
        return SOFT_FIRE if self._camera.display.reduced_motion else FIRE

    def _billow(self, at: Vectors, radius: float, drift: complex, colour: Colour) -> None:
        puffs = self._flying(1, 2 + self._affordable(2 + int(radius / 12)))
        lives = self._between(0.55, 0.9 + radius / 60, len(puffs))
        flight = drift + puffs * (50 + radius * 2)
        self._particles.emit(
            "fire",
            at + puffs * radius * 0.9,
            colour,
            lives,
            radius * 2.3,
            facing=puffs,
            velocity=flight,
            growth=2.1,
            drag=2.5,
        )

    def _flying(self, speed: float, count: int) -> Vectors:
        return self._ways.take(self._next(count), mode="wrap") * speed

    def _between(self, low: float, high: float, count: int) -> Floats:
        return self._rolls.take(self._next(count), mode="wrap") * (high - low) + low

    def _next(self, count: int) -> Indices:
        start, self._used = self._used, (self._used + count) % ROLLS
        return np.arange(start, start + count)

    def _affordable(self, count: int) -> int:
        """Fewer from further off, where they would only blur the shapes of the ships."""
        camera, particles = self._camera, self._particles
        if camera.shows_icons or particles.room < particles.most * KEPT_FOR_FIRE:
            return 0
        return round(count * camera.display.detail.level.sparks * min(camera.zoom / 0.7, 1))
