"""The jobs that every ECS is given. This runs natively and in the browser.

A contender is a class. It is made with the number of bits in a position's floats, and has:

    spawn(count, tag=None)  entities with a position, a velocity of (1, 2), a hull of 9, and a tag
    despawn(entities)
    add(entities)           gives each one more component
    remove(entities)        takes it away again
    commit()                applies whatever the library defers, as it would once a frame
    move()                  position += velocity * DT
    read(entities)          the hull of each
    x_of(entity)
"""

import math

DT = 1 / 60
CHURN = 0.02
ARCHETYPES = 26


def populate(ecs, count, tags=(None,)):
    """Also proves that the contender does the work, and leaves its query cached, as in a game."""
    groups = [ecs.spawn(len(range(n, count, len(tags))), tag) for n, tag in enumerate(tags)]
    ecs.commit()
    ecs.move()
    for group in groups:
        assert math.isclose(ecs.x_of(group[-1]), DT, rel_tol=1e-6), f"{ecs} does not move"
    return groups[0]


def move(ecs, count):
    populate(ecs, count)
    return ecs.move


def move_fragmented(ecs, count):
    populate(ecs, count, range(ARCHETYPES))
    return ecs.move


def churn(ecs, count):
    """Each call replaces the next few entities, oldest first, then moves them all."""
    population, few, start = populate(ecs, count), int(count * CHURN), 0

    def job():
        nonlocal start
        ecs.despawn(population[start : start + few])
        population[start : start + few] = ecs.spawn(few)
        start = (start + few) % count
        ecs.commit()
        ecs.move()

    return job


def spawn_destroy(ecs, count):
    ecs.despawn(populate(ecs, count))
    ecs.commit()

    def job():
        entities = ecs.spawn(count)
        ecs.commit()
        ecs.despawn(entities)
        ecs.commit()

    return job


def add_remove(ecs, count):
    population = populate(ecs, count)

    def job():
        ecs.add(population)
        ecs.commit()
        ecs.remove(population)
        ecs.commit()

    return job


def read(ecs, count):
    population = populate(ecs, count)
    return lambda: ecs.read(population)
