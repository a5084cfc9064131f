"""What each event looks like."""

import math

import numpy as np

from game.client.render.fireworks import EMBER, Fireworks
from game.client.render.particles import Particles
from game.client.render.trails import lay_trails
from game.client.render.view import View
from game.content.definitions import WeaponKind
from game.ecs import Entity
from game.sim.clock import STEP
from game.sim.combat.components import Shot
from game.sim.combat.events import Destroyed, MissilesDowned, ShotsFired, ShotsLanded
from game.sim.construction.events import Founded, ModuleBuilt
from game.sim.economy.events import PodCollected
from game.sim.factions import Faction
from game.sim.galaxy.components import Galaxy
from game.sim.galaxy.events import Jumped
from game.sim.motion.components import Collider, Position, Velocity
from game.sim.motion.events import Bounced
from game.sim.pilots.events import HelmTaken
from game.sim.pilots.rules import helm_of
from game.sim.scenarios.components import Capital
from game.sim.ships.components import Ship
from game.sim.ships.events import Launched
from game.sim.vectors import Indices, Ints, Mask, Vectors

JUMP_LIGHT, ORE_LIGHT = (150, 205, 255), (255, 190, 80)
RECOIL, KILL_JOLT = 0.3, 4.0  # shake: for the root of a volley's damage, and for the player's kill
HARD_KNOCK = 70.0  # u/s
IS_A_RAY = np.array([kind in (WeaponKind.BEAM, WeaponKind.MINING) for kind in WeaponKind])


class Effects:
    def __init__(self, view: View) -> None:
        self.view, self.particles = view, Particles()
        self._fireworks = Fireworks(self.particles, view.camera)
        self._rays_fired = False
        on = view.world.events.subscribe
        on(ShotsFired, self._flash_muzzles)
        on(ShotsLanded, self._show_hits)
        on(Destroyed, self._blow_up)
        on(MissilesDowned, lambda event: self._fireworks.pop(event.at[self._near(event.at)], 18))
        on(Bounced, self._show_knocks)
        on(HelmTaken, lambda event: self._hail(event.ship))
        on(Launched, lambda event: self._hail(event.ship))
        on(Jumped, self._show_jump)
        on(Founded, lambda event: self._hail(event.station))
        on(ModuleBuilt, lambda event: self._hail(event.station))
        on(PodCollected, lambda event: self._hail(event.ship))

    def after_tick(self) -> None:
        if self._rays_fired:
            self._rays_fired = self._show_misses()
        lay_trails(self.view, self.particles)

    def _show_misses(self) -> bool:
        """Returns whether there are any."""
        shots = self.view.world.select(Position, Velocity, Shot, Faction)
        if missed := shots.pick(_rays_among(shots[Shot.kind])):
            ends = missed[Position.xy]
            self._rays(
                ends - missed[Velocity.xy] * STEP, ends, missed[Shot.kind], missed[Faction.number]
            )
        return bool(missed)

    def _flash_muzzles(self, event: ShotsFired) -> None:
        self._rays_fired |= len(_rays_among(event.kind)) > 0
        near = (self._near(event.muzzle) & (event.kind == WeaponKind.CANNON)).nonzero()[0]
        if not len(near):
            return
        owners, damage, world = event.ship[near], event.damage[near], self.view.world
        ships = world.rows(owners)
        colours, sizes = self.view.colours(ships[Faction.number]) + 60, np.sqrt(damage) * 13
        self._fireworks.flash("glow", event.muzzle[near], colours, 0.08, sizes, ships[Velocity.xy])
        self.view.camera.shake(math.sqrt(damage.dot(owners == helm_of(world))) * RECOIL)

    def _show_hits(self, event: ShotsLanded) -> None:
        world, near = self.view.world, self._near(event.at)
        if not (np.count_nonzero(near) or np.count_nonzero(self._near(event.origin))):
            return
        if len(ray := _rays_among(event.kind)):
            self._rays(event.origin[ray], event.at[ray], event.kind[ray], event.faction[ray])
        if len(shielded := (near & event.shielded).nonzero()[0]):
            # One ripple for each shield, or a volley would pile up into a white bubble.
            blows = dict(zip(event.victim[shielded].tolist(), shielded.tolist(), strict=True))
            shields = world.rows(list(blows))
            at, size = shields[Position.xy], shields[Collider.radius] * 3.3
            self.particles.emit(
                "ripple",
                at,
                self.view.colours(shields[Faction.number]) * 0.8 + 50,
                0.3,
                size,
                facing=event.at[list(blows.values())] - at,
                velocity=shields[Velocity.xy],
            )
        if len(bare := (near & ~event.shielded).nonzero()[0]):
            at, sizes = event.at[bare], np.sqrt(event.damage[bare]) * 24
            self._fireworks.flash("flare", at, EMBER, 0.14, sizes)
            self._fireworks.scatter(at, 4, EMBER, 300)
        self._fireworks.pop(event.at[near & (event.kind == WeaponKind.MISSILE)], 26)
        mine = event.victim == helm_of(world)
        if np.count_nonzero(mine):
            felt = event.damage[mine] * np.where(event.shielded[mine], 0.3, 1)
            self.view.camera.shake(float(np.sqrt(felt.sum())) * 1.6)

    def _rays(self, starts: Vectors, ends: Vectors, kinds: Ints, factions: Ints) -> None:
        near = self._near(starts) | self._near(ends)
        if not np.count_nonzero(near):
            return
        mining = kinds[near, None] == WeaponKind.MINING
        colours = np.where(mining, ORE_LIGHT, self.view.colours(factions[near]))
        middles, spans = (starts + ends)[near] / 2, (ends - starts)[near]
        for colour, width in ((colours * 0.8, 11), (colours * 0.3 + 170, 3.5)):
            self.particles.emit(
                "streak", middles, colour, 0.17, width, length=abs(spans) * 1.1, facing=spans
            )

    def _blow_up(self, event: Destroyed) -> None:
        world, camera, wreck = self.view.world, self.view.camera, event.entity
        at, radius = np.array([world.get(wreck, Position.xy)]), world.get(wreck, Collider.radius)
        if not self._near(at)[0] and not world.has(wreck, Capital):  # the camera goes to it
            return
        drift = world.get(wreck, Velocity.xy) * 0.5
        if not world.has(wreck, Ship):
            self._fireworks.crumble(at, radius, drift)
            return
        self._fireworks.explode(at, radius, drift, self.view.colour_of(wreck))
        camera.shake(radius * 120 / (abs(at[0] - camera.centre) + 300))
        if event.killer and event.killer == helm_of(world):
            camera.shake(KILL_JOLT)

    def _show_knocks(self, event: Bounced) -> None:
        hard = (event.speed > HARD_KNOCK) & self._near(event.at)
        if np.count_nonzero(hard):
            self._fireworks.scatter(event.at[hard], 5, EMBER, 200)
            self.view.camera.shake(
                float(event.speed[event.ship == helm_of(self.view.world)].sum()) / 50
            )

    def _hail(self, ship: Entity) -> None:
        rows = self.view.world.rows([ship])
        if self.view.on_sensors(rows)[0]:
            size, colour = rows[Collider.radius] * 7, self.view.colour_of(ship)
            at, velocity = rows[Position.xy], rows[Velocity.xy]
            self.particles.emit("shock", at, colour, 0.6, size, velocity=velocity, growth=0.4)

    def _show_jump(self, event: Jumped) -> None:
        world = self.view.world
        gate = world.resource(Galaxy).systems[event.origin].gates[event.system]
        at = np.array([gate, world.get(event.ship, Position.xy)])
        own = event.ship == helm_of(world)
        at, size = (
            at[self._near(at) | own],
            2400 if own else world.get(event.ship, Collider.radius) * 14,
        )
        self._fireworks.flash("glow", at, JUMP_LIGHT, 0.5, size)
        self._fireworks.shock(at, JUMP_LIGHT, 0.5, size * 0.8)

    def _near(self, at: Vectors) -> Mask:
        return self.view.camera.sees(at, 200)


def _rays_among(kinds: Ints) -> Indices:
    return IS_A_RAY.take(kinds).nonzero()[0]
