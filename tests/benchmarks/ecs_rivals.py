"""The Python peers, each written as its own docs recommend."""

from dataclasses import make_dataclass
from importlib import import_module

import numpy as np

from tests.benchmarks.ecs_cases import ARCHETYPES, DT

Position = make_dataclass("Position", ["x", "y"], slots=True)
Velocity = make_dataclass("Velocity", ["x", "y"], slots=True)
Health = make_dataclass("Health", ["hull"], slots=True)
Burning = make_dataclass("Burning", ["heat"], slots=True)
TAGS = [make_dataclass(f"Tag{number}", ["value"], slots=True) for number in range(ARCHETYPES)]


class Esper:
    """Its world is the module, so only the latest of these works."""

    def __init__(self, bits):
        self.esper = import_module("esper")
        self.esper.clear_database()

    def spawn(self, count, tag=None):
        create = self.esper.create_entity
        made = [create(Position(0.0, 0.0), Velocity(1.0, 2.0), Health(9.0)) for _ in range(count)]
        for entity in () if tag is None else made:
            self.esper.add_component(entity, TAGS[tag](0.0))
        return made

    def despawn(self, entities):
        esper = self.esper
        for entity in entities:
            esper.delete_entity(entity, immediate=True)

    def add(self, entities):
        esper = self.esper
        for entity in entities:
            esper.add_component(entity, Burning(1.0))

    def remove(self, entities):
        esper = self.esper
        for entity in entities:
            esper.remove_component(entity, Burning)

    def commit(self):
        """Nothing waits."""

    def move(self):
        for _, (position, velocity) in self.esper.get_components(Position, Velocity):
            position.x += velocity.x * DT
            position.y += velocity.y * DT

    def read(self, entities):
        esper = self.esper
        return [esper.component_for_entity(entity, Health).hull for entity in entities]

    def x_of(self, entity):
        return self.esper.component_for_entity(entity, Position).x


class Tcod:
    def __init__(self, bits):
        self.registry = import_module("tcod.ecs").Registry()

    def spawn(self, count, tag=None):
        made = [self.registry[object()] for _ in range(count)]
        for entity in made:
            components = entity.components
            components[Position] = Position(0.0, 0.0)
            components[Velocity] = Velocity(1.0, 2.0)
            components[Health] = Health(9.0)
            if tag is not None:
                components[TAGS[tag]] = TAGS[tag](0.0)
        return made

    def despawn(self, entities):
        for entity in entities:
            entity.clear()

    def add(self, entities):
        for entity in entities:
            entity.components[Burning] = Burning(1.0)

    def remove(self, entities):
        for entity in entities:
            del entity.components[Burning]

    def commit(self):
        """Nothing waits."""

    def move(self):
        for position, velocity in self.registry.Q[Position, Velocity]:
            position.x += velocity.x * DT
            position.y += velocity.y * DT

    def read(self, entities):
        return [entity.components[Health].hull for entity in entities]

    def x_of(self, entity):
        return entity.components[Position].x


class Microecs:
    """It has only 32-bit floats, whatever is asked for."""

    def __init__(self, bits):
        microecs = import_module("microecs")

        def component(field, *default):
            described = microecs.f32(shape=(len(default),), default=list(default))
            body = {"__annotations__": {field: np.ndarray}, field: described}
            return type(f"Has_{field}", (microecs.Component,), body)

        self.motion = component("position", 0, 0), component("velocity", 1, 2)
        self.parts, self.burning = [*self.motion, component("hull", 9)], component("heat", 1)
        self.tags = [component(f"tag{number}", 0) for number in range(ARCHETYPES)]
        self.world = microecs.World([*self.parts, self.burning, *self.tags])

    def spawn(self, count, tag=None):
        world, parts = self.world, self.parts if tag is None else [*self.parts, self.tags[tag]]
        return [world.add_entity(parts) for _ in range(count)]

    def despawn(self, entities):
        world = self.world
        for entity in entities:
            world.remove_entity(entity)

    def add(self, entities):
        world, burning = self.world, self.burning
        for entity in entities:
            world.get_entity(entity).add_component(burning)

    def remove(self, entities):
        world, burning = self.world, self.burning
        for entity in entities:
            world.get_entity(entity).remove_component(burning)

    def commit(self):
        self.world.update()

    def move(self):
        movers = self.world.query(*self.motion)
        movers.position += movers.velocity * DT

    def read(self, entities):
        world = self.world
        return [world.get_entity(entity).hull for entity in entities]

    def x_of(self, entity):
        return self.world.get_entity(entity).position[0]
