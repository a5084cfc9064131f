"""What becomes of a shot, and of what it hits."""

import numpy as np

from game.ecs import Rows, World
from game.sim.clock import STEP, now, ticks
from game.sim.combat import rules
from game.sim.combat.components import Health, Homing, Shot, Weapon
from game.sim.combat.events import Destroyed, MissilesDowned, ShotsLanded
from game.sim.factions import NATURE, Faction, Relations
from game.sim.motion.components import MISSILE, SOLID, Helm, Position, Velocity
from game.sim.motion.events import Collided
from game.sim.motion.rules import intercept, turn_toward
from game.sim.runs import least_of_each
from game.sim.vectors import Floats, Mask, limit, nudge, scale, unit

SHIELD_REST = ticks(3)
MISSILE_TURN_RATE, MISSILE_THRUST = 2.8, 900.0  # a fighter can out-turn it; a freighter cannot


def guide_missiles(world: World, dt: float) -> None:
    missiles = world.select(Position, Velocity, Homing)
    if not missiles:
        return
    missiles = missiles.pick(world.alive_many(missiles[Homing.target]))
    targets, speed = world.rows(missiles[Homing.target]), missiles[Homing.speed]
    lead = intercept(targets[Position.xy] - missiles[Position.xy], targets[Velocity.xy], speed)
    facing = missiles[Position.facing]
    facing = nudge(facing, turn_toward(facing, unit(lead), MISSILE_TURN_RATE * dt))
    missiles[Position.facing] = facing
    missiles[Velocity.xy] += limit(
        scale(facing, speed) - missiles[Velocity.xy], MISSILE_THRUST * dt
    )


def land_shots(world: World, event: Collided) -> None:
    """A shot passes through friends, and stops at the first other thing on its path."""
    pairs = (event.seeker_layer != SOLID).nonzero()[0]
    if not len(pairs):
        return
    shots, victims = world.rows(event.seeker[pairs]), world.rows(event.found[pairs])
    theirs = victims[Faction.number]
    stops = world.resource(Relations).hostile[shots[Faction.number], theirs] | (theirs == NATURE)
    stopped = stops.nonzero()[0]
    pairs = pairs[stopped]
    first = least_of_each(event.seeker[pairs], event.when[pairs])
    pairs, shots = pairs[first], shots.pick(stopped[first])
    world.commands.despawn_many(event.seeker[pairs])

    origin = shots[Position.xy]
    at = origin + scale(shots[Velocity.xy], event.when[pairs] * STEP)
    downed = event.found_layer[pairs] == MISSILE
    if np.count_nonzero(downed):
        world.commands.despawn_many(event.found[pairs[downed]])
        world.events.publish(MissilesDowned(at[downed]))
        pairs, shots, origin, at = pairs[~downed], shots.pick(~downed), origin[~downed], at[~downed]
    if len(pairs):
        victim, owner, damage = event.found[pairs], shots[Shot.owner], shots[Shot.damage]
        victims = world.rows(victim)
        shielded = _wound(victims, damage, shots[Shot.against_shields])
        victims[Health.struck_at], victims[Health.attacker] = now(world), owner
        faction, kind = shots[Faction.number], shots[Shot.kind]
        world.events.publish(
            ShotsLanded(owner, faction, kind, damage, victim, origin, at, shielded)
        )


def _wound(victims: Rows, damage: Floats, against_shields: Floats) -> Mask:
    """Returns whether a shield took each blow. One victim may be listed many times."""
    before = victims[Health.shield]
    victims.accumulate(Health.shield, -damage * against_shields)
    after = victims[Health.shield]
    victims[Health.shield] = np.maximum(after, 0.0)
    on_hull = rules.damage_through_armour(damage, victims[Health.armour])
    victims.accumulate(Health.hull, -on_hull * rules.share_through_shield(before, after))
    return before > 0


def recharge_shields(world: World, dt: float) -> None:
    """Boosting and running dark both take the power that a shield needs."""
    for health, helm in world.query(Health, Helm):
        resting = (health.struck_at < now(world) - SHIELD_REST) & ~(helm.boost | helm.dark)
        health.shield = np.minimum(
            health.shield + health.recharge * dt * resting, health.max_shield
        )


def destroy_the_broken(world: World, dt: float) -> None:
    bodies = world.select(Health)
    broken = (bodies[Health.hull] <= 0).nonzero()[0]
    if len(broken):
        broken = broken[~bodies[Health.surrenders][broken]]
    if not len(broken):
        return
    dead, guns = bodies.pick(broken), world.select(Weapon)
    for entity, killer in zip(dead.entities.tolist(), dead[Health.attacker].tolist(), strict=True):
        world.events.publish(Destroyed(entity, killer))
        world.commands.despawn_many(guns.entities[guns[Weapon.ship] == entity])
    world.commands.despawn_many(dead.entities)
