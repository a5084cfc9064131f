"""Farhelm's contenders, written as docs/ecs.md says, and the bare arrays beneath them."""

import numpy as np

from game.ecs import Column, Columns, Float, Vector, World, axes_of
from tests.benchmarks.ecs_cases import ARCHETYPES, DT
from tests.benchmarks.ecs_rivals import Burning as PlainBurning


class Vector32(Column):
    """Only for meeting microecs at its own precision. The game has no such field."""

    dtype = np.complex64


def component(name, **fields):
    axes = {"axes": axes_of("xy")} if "xy" in fields else {}
    return type(name, (Columns,), {"__annotations__": fields, **axes})


MOTION = {
    bits: (component("Position", xy=field), component("Velocity", xy=field))
    for bits, field in ((64, Vector), (32, Vector32))
}
Health = component("Health", hull=Float)
# These are columns, the harder case: an object component would move no row and split no table.
Burning = component("Burning", heat=Float)
TAGS = [component(f"Tag{number}", value=Float) for number in range(ARCHETYPES)]


class Batch:
    def __init__(self, bits):
        self.world = World()
        self.Position, self.Velocity = MOTION[bits]

    def spawn(self, count, tag=None):
        tags = () if tag is None else (TAGS[tag](0.0),)
        parts = self.Position(0j), self.Velocity(1 + 2j), Health(9.0)
        return self.world.spawn_many(count, *parts, *tags)

    def despawn(self, entities):
        self.world.despawn_many(entities)

    def add(self, entities):
        self.world.add_many(entities, Burning(1.0))

    def remove(self, entities):
        self.world.remove_many(entities, Burning)

    def commit(self):
        """Nothing waits."""

    def move(self):
        for position, velocity in self.world.query(self.Position, self.Velocity):
            position.axes += velocity.axes * DT

    def read(self, entities):
        return self.world.get_many(entities, Health.hull)

    def x_of(self, entity):
        return self.world.get(entity, self.Position.xy).real


class Complex(Batch):
    """Scales the vectors themselves, in place of their axes."""

    def move(self):
        for position, velocity in self.world.query(self.Position, self.Velocity):
            position.xy += velocity.xy * DT


class Selecting(Batch):
    """Visits all the tables at once."""

    def move(self):
        movers = self.world.select(self.Position, self.Velocity)
        movers[self.Position.xy] += movers[self.Velocity.xy] * DT


class Single(Batch):
    """One entity at a time."""

    def spawn(self, count, tag=None):
        assert tag is None
        world, position, velocity = self.world, self.Position, self.Velocity
        return [world.spawn(position(0j), velocity(1 + 2j), Health(9.0)) for _ in range(count)]

    def despawn(self, entities):
        world = self.world
        for entity in entities:
            world.despawn(entity)

    def add(self, entities):
        world = self.world
        for entity in entities:
            world.add(entity, Burning(1.0))

    def remove(self, entities):
        world = self.world
        for entity in entities:
            world.remove(entity, Burning)

    def read(self, entities):
        world = self.world
        return [world.get(entity, Health.hull) for entity in entities]


class SingleObject(Single):
    """Adds the same plain object that esper and tcod-ecs are given."""

    def add(self, entities):
        world = self.world
        for entity in entities:
            world.add(entity, PlainBurning(1.0))

    def remove(self, entities):
        world = self.world
        for entity in entities:
            world.remove(entity, PlainBurning)


def bare_move(count, bits):
    """The floor: two arrays of plain floats, and no ECS."""
    positions, velocities = np.zeros(2 * count, f"float{bits}"), np.ones(2 * count, f"float{bits}")

    def move():
        nonlocal positions
        positions += velocities * DT

    return move
