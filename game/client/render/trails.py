"""What ships and missiles leave behind them: exhaust, and the flames of a failing hull."""

import numpy as np

from game.client.render.particles import Particles
from game.client.render.ships import SHIP_ART, nearest, ships_in_view, throttle_of
from game.client.render.view import View
from game.ecs import Rows
from game.sim.clock import STEP, now
from game.sim.combat.components import Health, Homing
from game.sim.factions import Faction
from game.sim.motion.components import Collider, Position, Velocity

EVERY = 2  # ticks; a piece of trail is as long as the way flown meanwhile
SECONDS, SMOKE = 0.8, (150, 125, 110)
FAILING, BURNING = 0.4, (255, 150, 70)  # the share of its hull below which a ship burns


def lay_trails(view: View, particles: Particles) -> None:
    """They are the first thing to go when the sky is full."""
    camera, level, tick = view.camera, view.camera.display.detail.level, now(view.world)
    wanted = level.trails and not camera.shows_icons
    if tick % EVERY or not wanted or particles.room < particles.most / 3:
        return
    ships = ships_in_view(view)
    _exhaust(view, ships.pick(nearest(view, ships, level.flames // 2)), particles)
    if tick % (2 * EVERY) and (
        failing := ships.pick(ships[Health.hull] < ships[Health.max_hull] * FAILING)
    ):
        turn, radius = np.exp(1j * (failing.entities + tick * 2.4)), failing[Collider.radius]
        at, drift = failing[Position.xy] + turn * radius * 0.4, failing[Velocity.xy] * 0.5
        size = np.minimum(radius, 50) * 0.8
        particles.emit("fire", at, BURNING, 0.6, size, facing=turn, velocity=drift, growth=2.0)

    missiles = view.world.select(Position, Velocity, Homing)
    if missiles and (missiles := missiles.pick(camera.sees(missiles[Position.xy], 200))):
        move = missiles[Velocity.xy] * (STEP * EVERY)
        at = missiles[Position.xy] - move * 1.3
        particles.emit("trail", at, SMOKE, SECONDS, 6, length=2 * abs(move), facing=move)


def _exhaust(view: View, ships: Rows, particles: Particles) -> None:
    throttle = throttle_of(ships)
    if not len(burning := (throttle > 0.2).nonzero()[0]):
        return
    ships, throttle = ships.pick(burning), throttle[burning]
    radius, move = ships[Collider.radius], ships[Velocity.xy] * (STEP * EVERY)
    stern = ships[Position.xy] - ships[Position.facing] * (radius * (SHIP_ART * 0.42)) - move * 0.9
    # A slow ship's pieces are stretched and dimmed alike, or its trail would be a row of beads.
    flown = 2 * abs(move)
    length = flown + radius
    light = np.minimum(throttle * 0.55, 0.7) * (flown / length) ** 0.7
    colours = view.colours(ships[Faction.number]) * light[:, None]
    particles.emit("trail", stern, colours, SECONDS, radius * 0.6, length=length, facing=move)
