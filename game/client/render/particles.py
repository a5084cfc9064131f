"""Sparks, flashes and trails. They are entities too, in a world of their own that no rule reads."""

import numpy as np
from numpy.typing import ArrayLike

from game.client.render.camera import Camera
from game.client.render.detail import LEVELS
from game.client.render.stamps import stamp
from game.client.render.textures import Textures
from game.ecs import Columns, Float, Identity, Int, World
from game.sim.motion.components import Drag, Position, Velocity
from game.sim.motion.systems import apply_drag, apply_velocity
from game.sim.vectors import Vectors

SHAPES = ("trail", "glow", "streak", "wave", "ripple", "fire", "shock", "flare", "shard")
ROUND = ("glow", "wave")
COOLING = np.array([0.7, 1.15, 2.0])  # fire loses its blue, then its green, and ends as red


class Spark(Columns):
    shape: Int
    life: Float  # seconds
    length: Float
    width: Float
    growth: Float  # how many times larger it ends
    red: Float
    green: Float
    blue: Float
    age: Float = Float(0.0)


class Particles:
    def __init__(self) -> None:
        self._world = World()
        self.most = LEVELS[0].particles

    def __len__(self) -> int:
        return len(self._world)

    @property
    def room(self) -> int:
        return self.most - len(self._world)

    def emit(
        self,
        shape: str,
        at: Vectors,
        colour: ArrayLike,
        life: ArrayLike,
        size: ArrayLike,
        *,
        length: ArrayLike | None = None,
        facing: ArrayLike = 1,
        velocity: ArrayLike = 0,
        growth: float = 1.0,
        drag: float = 0.0,
    ) -> None:
        """Each argument is one value for all, or one for each place in `at`."""
        if 0 < len(at) <= self.room:
            red, green, blue = np.asarray(colour).T
            long = size if length is None else length
            spark = Spark(SHAPES.index(shape), life, long, size, growth, red, green, blue)
            self._world.spawn_many(
                len(at), Position(at, facing), Velocity(velocity), Drag(drag), spark
            )

    def advance(self, dt: float) -> None:
        if not len(self._world):
            return
        apply_velocity(self._world, dt)
        apply_drag(self._world, dt)
        for identity, spark in self._world.query(Identity, Spark):
            spark.age += dt
            if len(spent := identity.entity[spark.age >= spark.life]):
                self._world.despawn_many(spent)

    def draw(self, textures: Textures, camera: Camera, shapes: tuple[str, ...]) -> None:
        for position, spark in self._world.query(Position, Spark):
            alive = set(spark.shape.tolist())
            if not (present := [shape for shape in shapes if SHAPES.index(shape) in alive]):
                return
            left = 1 - spark.age / spark.life
            swell = (1 + (spark.growth - 1) * (1 - left * left)) * camera.scale  # fast, then slow
            at, colours = (
                camera.all_to_screen(position.xy),
                np.array([spark.red, spark.green, spark.blue]).T,
            )
            length, width = spark.length * swell, spark.width * swell
            for shape in present:
                these = (spark.shape == SHAPES.index(shape)).nonzero()[0]
                fading = left[these, None] ** COOLING if shape == "fire" else left[these, None]
                facing = None if shape in ROUND else position.facing[these]
                sizes, tints = (length[these], width[these]), colours[these] * fading
                stamp(textures.light(shape), at[these], *sizes, tints, facing)
