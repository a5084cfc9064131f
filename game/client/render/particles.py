"""Sparks, flashes and trails. They are entities too, in a world of their own that no rule reads."""

import numpy as np
from numpy.typing import ArrayLike

from game.client.render.camera import Camera
from game.client.render.stamps import stamp
from game.client.render.textures import Textures
from game.ecs import Columns, Float, Int, World
from game.sim.motion.components import Drag, Position, Velocity
from game.sim.motion.systems import apply_drag, apply_velocity
from game.sim.vectors import Vectors

SHAPES = ("trail", "glow", "streak", "wave", "ripple")
MOST_PARTICLES = 1400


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

    @property
    def room(self) -> int:
        return MOST_PARTICLES - len(self._world)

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
        apply_velocity(self._world, dt)
        apply_drag(self._world, dt)
        sparks = self._world.select(Spark)
        sparks[Spark.age] += dt
        if len(spent := sparks.entities[sparks[Spark.age] >= sparks[Spark.life]]):
            self._world.despawn_many(spent)

    def draw(self, textures: Textures, camera: Camera, shapes: tuple[str, ...]) -> None:
        for position, spark in self._world.query(Position, Spark):
            left = 1 - spark.age / spark.life
            swell = (1 + (spark.growth - 1) * (1 - left * left)) * camera.scale  # fast, then slow
            colours = (np.array([spark.red, spark.green, spark.blue]) * left).T
            at, length, width = (
                camera.all_to_screen(position.xy),
                spark.length * swell,
                spark.width * swell,
            )
            for shape in shapes:
                these = (spark.shape == SHAPES.index(shape)).nonzero()[0]
                facing = None if shape in ("glow", "wave") else position.facing[these]
                stamp(
                    textures.light(shape),
                    at[these],
                    length[these],
                    width[these],
                    colours[these],
                    facing,
                )
