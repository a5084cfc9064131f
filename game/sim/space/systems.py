import numpy as np

from game.content.definitions import Content, WeaponKind
from game.ecs import Entity, World
from game.sim.clock import now, ticks
from game.sim.combat.components import Health
from game.sim.combat.events import Destroyed, ShotsLanded
from game.sim.dice import Dice
from game.sim.economy.components import Cargo
from game.sim.economy.ledger import Flow, create, record
from game.sim.economy.prefabs import drop_pods
from game.sim.economy.rules import room_for
from game.sim.edition import Change, Edition
from game.sim.galaxy.rules import system_at, systems_at
from game.sim.motion.components import Collider, Position, Velocity
from game.sim.sensors.components import Cover
from game.sim.space.components import Asteroid, Belt
from game.sim.space.events import OreMined
from game.sim.space.prefabs import LARGEST_ROCK, SMALLEST_ROCK, asteroid_parts, fresh_asteroid_parts
from game.sim.vectors import length, within

HALF_RADIUS = 0.68  # two halves have a little less area than the whole
SPLIT_SPEED = 45.0
SALVAGE = 0.3  # blasting a rock apart wastes most of its ore
REGROWTH_PERIOD = ticks(6)


def mine(world: World, event: ShotsLanded) -> None:
    """Each pulse of a mining laser moves one unit of ore from the rock to the hold."""
    pulses = event.kind == WeaponKind.MINING
    for ship, rock in zip(event.owner[pulses].tolist(), event.victim[pulses].tolist(), strict=True):
        if not (world.has(rock, Asteroid) and world.has(ship, Cargo)):
            continue
        cargo, ore = world.get(ship, Cargo), world.get(rock, Asteroid.ore)
        if ore and room_for(cargo):
            create(world, cargo, {_good_in(world, rock): 1}, Flow.MINED)
            world.set(rock, Asteroid.ore, ore - 1)
            world.events.publish(OreMined(ship, rock, _good_in(world, rock)))
        if not world.get(rock, Asteroid.ore):
            world.set(rock, Health.hull, 0.0)


def split_asteroid(world: World, event: Destroyed) -> None:
    rock = event.entity
    if not world.has(rock, Asteroid):
        return
    at, velocity = world.get(rock, Position.xy), world.get(rock, Velocity.xy)
    ore, radius = world.get(rock, Asteroid.ore), world.get(rock, Collider.radius) * HALF_RADIUS
    if radius < SMALLEST_ROCK or ore < 2:
        record(world, Flow.MINED, _good_in(world, rock), int(ore * SALVAGE))
        drop_pods(world, at, velocity, {_good_in(world, rock): int(ore * SALVAGE)})
        return
    apart = np.array([1, -1]) * world.resource(Dice).direction()
    shares = np.array([ore // 2, ore - ore // 2], np.int32)
    halves = asteroid_parts(
        at + apart * radius,
        velocity + apart * SPLIT_SPEED,
        np.full(2, radius),
        shares,
        world.get(rock, Asteroid.good),
    )
    world.commands.spawn_many(2, *halves)


def _good_in(world: World, rock: Entity) -> str:
    return list(world.resource(Content).goods)[world.get(rock, Asteroid.good)]


def replenish_belts(world: World, dt: float) -> None:
    tick = now(world)
    for entity, belt in world.objects(Belt).items():
        if (tick + entity) % REGROWTH_PERIOD == 0:
            _replenish(world, entity, belt)
            if world.resource(Edition).has(Change.STRAY_ROCKS_CRUMBLE):
                _crumble_a_stray(world, entity, belt)


def _replenish(world: World, entity: Entity, belt: Belt) -> None:
    centre, radius = world.get(entity, Position.xy), world.get(entity, Cover.radius)
    rocks = world.select(Position, Asteroid)[Position.xy]
    if np.count_nonzero(length(rocks - centre) < radius) < belt.rocks:
        at = centre + world.resource(Dice).many_in_disc(radius, 1)
        if (length(world.select(Position, Health)[Position.xy] - at) > 2 * LARGEST_ROCK).all():
            world.commands.spawn_many(1, *fresh_asteroid_parts(world, at, belt.good))


def _crumble_a_stray(world: World, entity: Entity, belt: Belt) -> None:
    """A rock that is knocked out of a belt is replaced, so strays would pile up for ever."""
    centre, rocks = world.get(entity, Position.xy), world.select(Position, Asteroid, Health)
    rocks = rocks.pick(systems_at(rocks[Position.xy]) == system_at(centre))
    if len(rocks) <= belt.rocks:
        return
    belts, at = world.rows(list(world.objects(Belt))), rocks[Position.xy]
    gaps = length(at - centre)
    gaps[within(at, belts[Position.xy], belts[Cover.radius])[0]] = 0
    if np.count_nonzero(gaps) > belt.rocks:
        furthest = rocks.pick(np.array([gaps.argmax()]))
        furthest[Asteroid.ore], furthest[Health.hull] = 0, 0.0
