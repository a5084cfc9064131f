"""Flight: turns the helm into acceleration and spin.

Ships have inertia, and an assist that makes them feel tight: the helm asks for a velocity, and
the engine pushes toward it as hard as it can, which also cancels any sideways drift.
"""

import numpy as np

from game.ecs import World
from game.sim.clock import now, ticks
from game.sim.combat.components import Health
from game.sim.motion.components import HOLD_FIRE, Engine, Helm, Position, Spin, Velocity
from game.sim.motion.rules import speed_limit, turn_toward
from game.sim.vectors import clip, length, limit, scale

STRAFE_SPEED, REVERSE_SPEED = 0.65, 0.4  # shares of top speed
COASTING_THRUST = 0.12  # with no hand on the helm, a ship glides to a halt
BOOST_THRUST = 1.5
OVERSPEED_BRAKING = 3.0  # per second; even a cruiser drops out of cruise where its pilot meant to
SPOOL_SECONDS = 2.5
CRUISE_TURN_LOSS = 0.45
JAMMED_AFTER_HIT = ticks(2.5)
TURN_RESPONSE = 12.0  # per second; lets a tap of the key make a fine correction
TURN_SETTLING = 0.14  # seconds to close the last of a turn, slow enough not to overshoot


def spool_cruise_drives(world: World, dt: float) -> None:
    """Holding boost winds up to cruise speed, unless the ship is fighting."""
    for helm, engine, health in world.query(Helm, Engine, Health):
        if not (np.count_nonzero(helm.boost) or np.count_nonzero(engine.spool)):
            continue
        calm = (helm.trigger == HOLD_FIRE) & (health.struck_at < now(world) - JAMMED_AFTER_HIT)
        winding = helm.boost & calm & ~helm.dark
        engine.spool = clip(engine.spool + np.where(winding, dt / SPOOL_SECONDS, -2 * dt), 0, 1)


def run_engines(world: World, dt: float) -> None:
    for helm, engine, position, velocity, spin in world.query(
        Helm, Engine, Position, Velocity, Spin
    ):
        ahead = clip(helm.drive.real, -REVERSE_SPEED, 1.0)
        starboard = clip(helm.drive.imag, -STRAFE_SPEED, STRAFE_SPEED)
        drive = limit(scale(position.facing, ahead) + scale(position.facing * 1j, starboard), 1.0)
        allowed = speed_limit(helm, engine)
        wanted = scale(drive, allowed)
        effort = np.where(helm.brake | helm.drive.astype(np.bool_), 1.0, COASTING_THRUST)
        thrust = engine.thrust * np.where(helm.boost, BOOST_THRUST, effort)
        thrust += np.maximum(length(velocity.xy) - allowed, 0.0) * OVERSPEED_BRAKING
        velocity.xy += limit(wanted - velocity.xy, thrust * dt)

        fastest = engine.turn_rate * (1 - CRUISE_TURN_LOSS * engine.spool)
        to_heading = turn_toward(position.facing, helm.heading, fastest * TURN_SETTLING)
        wanted_spin = to_heading * (1 / TURN_SETTLING) + helm.turn * fastest
        spin.rate += (wanted_spin - spin.rate) * (TURN_RESPONSE * dt)
