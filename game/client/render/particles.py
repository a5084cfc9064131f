"""Sparks, flashes and trails. They are entities too, in a world of their own that no rule reads."""

import numpy as np
from numpy.typing import ArrayLike

from game.client.render.detail import LEVELS
from game.client.render.sketch import Batch, Colours, Picture, batch, bearings
from game.client.render.textures import Textures
from game.content.definitions import Colour
from game.ecs import Columns, Float, Identity, Int, Vector, World
from game.sim.clock import STEP
from game.sim.motion.components import Drag, Position, Velocity
from game.sim.motion.systems import apply_drag, apply_velocity
from game.sim.vectors import Floats, Vectors

# In the order drawn. Only the first goes under ships.
SHAPES = ("trail", "ripple", "glow", "wave", "fire", "shock", "shard", "streak", "flare")
FIRE, SPENT = SHAPES.index("fire"), len(SHAPES)
SWEEP_PERIOD = 0.3  # seconds; despawning a few costs as much as despawning many
COOLING = np.array([[0.7], [1.15], [2.0]])  # fire loses its blue, then its green, and ends as red


class Spark(Columns):
    shape: Int
    life: Float  # seconds
    size: Vector  # length + width * 1j
    growth: Float  # how many times larger it ends
    red: Float
    green: Float
    blue: Float
    age: Float = Float(0.0)


class Particles:
    def __init__(self) -> None:
        self._world = World()
        self.most, self._unswept = LEVELS[0].particles, 0.0

    def __len__(self) -> int:
        return len(self._world)

    @property
    def room(self) -> int:
        return self.most - len(self._world)

    def emit(
        self,
        shape: str,
        at: Vectors,
        colour: Colours | Colour,
        life: ArrayLike,
        size: Floats | float,
        *,
        length: Floats | float | None = None,
        facing: ArrayLike = 1,
        velocity: ArrayLike = 0,
        growth: float = 1.0,
        drag: float = 0.0,
    ) -> None:
        """Each argument is one value for all, or one for each place in `at`."""
        if 0 < len(at) <= self.room:
            red, green, blue = colour.T if isinstance(colour, np.ndarray) else colour
            both = size * 1j + (size if length is None else length)
            spark = Spark(SHAPES.index(shape), life, both, growth, red, green, blue)
            self._world.spawn_many(
                len(at), Position(at, facing), Velocity(velocity), Drag(drag), spark
            )

    def advance(self, dt: float) -> None:
        """After a tick, so that they move as everything else has."""
        self._unswept += dt
        if self._unswept > SWEEP_PERIOD or self.room < self.most / 2:
            self._unswept = 0.0
            for identity, spark in self._world.query(Identity, Spark):
                self._world.despawn_many(identity.entity[spark.age >= spark.life])
        apply_velocity(self._world, dt)
        apply_drag(self._world, dt)
        for (spark,) in self._world.query(Spark):
            spark.age += dt

    def sketch(self, textures: Textures) -> tuple[Batch, Batch] | tuple[()]:
        """Those that go under ships, and those that go over them."""
        if not (sparks := self._world.select(Position, Velocity, Spark)):
            return ()
        # As they are half-way through the tick, which is what the frames in it show.
        left = 1 - np.abs(sparks[Spark.age] - STEP / 2) / sparks[Spark.life]
        shapes = np.where(left > 0, sparks[Spark.shape], SPENT).astype(np.uint8)
        *counts, _ = np.bincount(shapes, minlength=SPENT + 1).tolist()
        order = shapes.argsort(kind="stable")[: sum(counts)]
        sparks, left, pictures = sparks.pick(order), left[order], list[Picture]()
        for shape, count in zip(SHAPES, counts, strict=True):
            pictures += [textures.light(shape)] * count if count else ()
        life, size, growth = sparks[Spark.life], sparks[Spark.size], sparks[Spark.growth] - 1
        colours = np.array([sparks[Spark.red], sparks[Spark.green], sparks[Spark.blue]]) * left
        if counts[FIRE]:
            fires = slice(sum(counts[:FIRE]), sum(counts[: FIRE + 1]))
            colours[:, fires] *= left[fires] ** (COOLING - 1)
        swelling = growth * 2 * left / life  # fast, then slow
        every = batch(
            pictures,
            sparks[Position.xy],
            size * (1 + growth * (1 - left * left) + swelling * (STEP / 2)),
            colours.T,
            bearings(sparks[Position.facing]),
            velocity=sparks[Velocity.xy],
            growth=size * swelling,
        )
        return every.cut(slice(counts[0])), every.cut(slice(counts[0], None))
