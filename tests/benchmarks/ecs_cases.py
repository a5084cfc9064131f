"""The same small jobs, written for each ECS in the way that its own docs recommend.

Each builder takes an entity count and returns {case: callable}.
"""

from dataclasses import dataclass

import numpy as np

from game.ecs import Columns, Float, Vector, World

DT = 1 / 60
CHURN = 0.02


class Position(Columns):
    xy: Vector


class Velocity(Columns):
    xy: Vector


class Health(Columns):
    hull: Float


class Burning(Columns):
    heat: Float


@dataclass(slots=True)
class PlainPosition:
    x: float
    y: float


@dataclass(slots=True)
class PlainVelocity:
    x: float
    y: float


@dataclass(slots=True)
class PlainHealth:
    hull: float


@dataclass(slots=True)
class PlainBurning:
    heat: float


def plain_parts():
    return PlainPosition(0.0, 0.0), PlainVelocity(1.0, 2.0), PlainHealth(9.0)


def churning(population, count, replace, move):
    """Each call replaces the next few entities, oldest first, then moves them all."""
    few, start = int(count * CHURN), 0

    def churn():
        nonlocal start
        population[start : start + few] = replace(population[start : start + few])
        start = (start + few) % count
        move()

    return churn


def cases(count, spawn, despawn, move, add_remove, read):
    population = spawn(count)

    def replace(doomed):
        despawn(doomed)
        return spawn(len(doomed))

    return {
        "move": move,
        "move with 2% churn": churning(population, count, replace, move),
        "spawn, destroy": lambda: despawn(spawn(count)),
        "add, remove": lambda: add_remove(population),
        "read by id": lambda: read(population),
    }


def bare_numpy(count):
    position, velocity = np.zeros((count, 2)), np.ones((count, 2))
    return {"move": lambda: position.__iadd__(velocity * DT)}


def mover(world):
    def move():
        for position, velocity in world.query(Position, Velocity):
            position.xy += velocity.xy * DT

    return move


def farhelm_batch(count):
    world = World()

    def add_remove(entities):
        world.add_many(entities, Burning(1.0))
        world.remove_many(entities, Burning)

    return cases(
        count,
        spawn=lambda n: world.spawn_many(n, Position(0j), Velocity(1 + 2j), Health(9.0)),
        despawn=world.despawn_many,
        move=mover(world),
        add_remove=add_remove,
        read=lambda entities: world.get_many(entities, Health.hull),
    )


def farhelm_single(count):
    world = World()

    def add_remove(entities):
        for entity in entities:
            world.add(entity, Burning(1.0))
        for entity in entities:
            world.remove(entity, Burning)

    return cases(
        count,
        spawn=lambda n: [
            world.spawn(Position(0j), Velocity(1 + 2j), Health(9.0)) for _ in range(n)
        ],
        despawn=lambda entities: [world.despawn(entity) for entity in entities],
        move=mover(world),
        add_remove=add_remove,
        read=lambda entities: [world.get(entity, Health.hull) for entity in entities],
    )


def esper_cases(count):
    import esper

    esper.clear_database()

    def move():
        for _, (position, velocity) in esper.get_components(PlainPosition, PlainVelocity):
            position.x += velocity.x * DT
            position.y += velocity.y * DT

    def add_remove(entities):
        for entity in entities:
            esper.add_component(entity, PlainBurning(1.0))
        for entity in entities:
            esper.remove_component(entity, PlainBurning)

    return cases(
        count,
        spawn=lambda n: [esper.create_entity(*plain_parts()) for _ in range(n)],
        despawn=lambda entities: [esper.delete_entity(each, immediate=True) for each in entities],
        move=move,
        add_remove=add_remove,
        read=lambda entities: [esper.component_for_entity(e, PlainHealth).hull for e in entities],
    )


def tcod_cases(count):
    import tcod.ecs

    registry = tcod.ecs.Registry()

    def spawn_one():
        entity = registry[object()]
        for part in plain_parts():
            entity.components[type(part)] = part
        return entity

    def move():
        for position, velocity in registry.Q[PlainPosition, PlainVelocity]:
            position.x += velocity.x * DT
            position.y += velocity.y * DT

    def add_remove(entities):
        for entity in entities:
            entity.components[PlainBurning] = PlainBurning(1.0)
        for entity in entities:
            del entity.components[PlainBurning]

    return cases(
        count,
        spawn=lambda n: [spawn_one() for _ in range(n)],
        despawn=lambda entities: [entity.clear() for entity in entities],
        move=move,
        add_remove=add_remove,
        read=lambda entities: [entity.components[PlainHealth].hull for entity in entities],
    )


def microecs_cases(count):
    from dataclasses import field

    import microecs

    def floats(*default):
        """microecs has no 64-bit floats, so it moves half the bytes that the others do."""
        described = {"shape": (len(default),), "dtype": "float32", "default": np.float32(default)}
        return field(metadata=described)

    class HasPosition(microecs.Component):
        position: np.ndarray = floats(0, 0)

    class HasVelocity(microecs.Component):
        velocity: np.ndarray = floats(1, 2)

    class HasHealth(microecs.Component):
        hull: np.ndarray = floats(9)

    class IsBurning(microecs.Component):
        heat: np.ndarray = floats(1)

    world = microecs.World([HasPosition, HasVelocity, HasHealth, IsBurning])

    def applied(result):
        world.update()
        return result

    def move():
        movers = world.query(HasPosition, HasVelocity)
        movers.position += movers.velocity * DT

    def add_remove(entities):
        applied([world.get_entity(entity).add_component(IsBurning) for entity in entities])
        applied([world.get_entity(entity).remove_component(IsBurning) for entity in entities])

    parts = [HasPosition, HasVelocity, HasHealth]
    return cases(
        count,
        spawn=lambda n: applied([world.add_entity(parts) for _ in range(n)]),
        despawn=lambda entities: applied([world.remove_entity(entity) for entity in entities]),
        move=move,
        add_remove=add_remove,
        read=lambda entities: [world.get_entity(entity).hull for entity in entities],
    )
