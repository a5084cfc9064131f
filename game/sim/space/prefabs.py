import math

import numpy as np

from game.content.definitions import Content
from game.ecs import Entity, World
from game.sim.combat.components import Health
from game.sim.dice import Dice
from game.sim.economy.rules import ORE
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Drag, Position, Velocity
from game.sim.points import sunflower
from game.sim.sensors.components import Cover
from game.sim.space.components import Asteroid, Belt
from game.sim.vectors import Floats, Ints, Vectors

SMALLEST_ROCK, LARGEST_ROCK = 17.0, 62.0
ORE_BY_AREA, HULL_BY_AREA, TONNES_BY_AREA = 0.03, 0.11, 0.35  # each times the radius squared
BELT_DIMMING = 0.6


def asteroid_parts(
    at: Vectors, velocity: Vectors, radius: Floats, ore: Ints, good: int = 0
) -> list[object]:
    area = radius * radius
    return [
        Position(at),
        Velocity(velocity),
        Drag(0.5),
        Collider(radius, inverse_mass=1 / (area * TONNES_BY_AREA)),
        Health(area * HULL_BY_AREA, area * HULL_BY_AREA),
        Faction(),
        Asteroid(ore, good),
    ]


def fresh_asteroid_parts(world: World, at: Vectors, good: str) -> list[object]:
    dice, goods = world.resource(Dice), list(world.resource(Content).goods)
    size = dice.many_between(0, 1, len(at))
    radius = SMALLEST_ROCK + (LARGEST_ROCK - SMALLEST_ROCK) * size * size  # most are small
    ore = (radius * radius * ORE_BY_AREA).astype(np.int32)
    return asteroid_parts(at, dice.many_in_disc(8, len(at)), radius, ore, goods.index(good))


def spawn_belt(
    world: World, name: str, centre: complex, radius: float, rocks: int, good: str = ORE
) -> Entity:
    dice = world.resource(Dice)
    # Set out evenly and then jostled, so that they do not lie in piles.
    spiral = np.array(sunflower(rocks, radius * 0.95), np.complex128)
    jostle = dice.many_in_disc(radius * 0.4 / math.sqrt(rocks or 1), rocks)
    world.spawn_many(rocks, *fresh_asteroid_parts(world, centre + spiral + jostle, good))
    return world.spawn(Position(centre), Cover(radius, BELT_DIMMING), Belt(name, rocks, good))
