"""What each event looks like."""

import numpy as np

from game.client.render.particles import MOST_PARTICLES, Particles
from game.client.render.ships import SHIP_ART, ships_in_view, throttle_of
from game.client.render.view import View
from game.content.definitions import Colour, WeaponKind
from game.ecs import Entity
from game.sim.clock import STEP
from game.sim.combat.components import Homing, Shot
from game.sim.combat.events import Destroyed, MissilesDowned, ShotsFired, ShotsLanded
from game.sim.construction.events import Founded, ModuleBuilt
from game.sim.dice import Dice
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
from game.sim.vectors import Ints, Mask, Vectors

FIRE, EMBER, FLASH = (255, 140, 50), (255, 205, 120), (255, 245, 225)
JUMP_LIGHT = (150, 205, 255)
DUST, ORE_LIGHT = (105, 88, 72), (255, 190, 80)
TRAIL_SECONDS = 0.55
HARD_KNOCK = 70.0  # u/s


class Effects:
    def __init__(self, view: View) -> None:
        self.view, self.particles, self._dice = view, Particles(), Dice(0)
        on = view.world.events.subscribe
        on(ShotsFired, self._flash_muzzles)
        on(ShotsLanded, self._show_hits)
        on(Destroyed, self._blow_up)
        on(MissilesDowned, lambda event: self._pop(event.at[self._near(event.at)], 18))
        on(Bounced, self._show_knocks)
        on(HelmTaken, lambda event: self._hail(event.ship))
        on(Launched, lambda event: self._hail(event.ship))
        on(Jumped, self._show_jump)
        on(Founded, lambda event: self._hail(event.station))
        on(ModuleBuilt, lambda event: self._hail(event.station))
        on(PodCollected, lambda event: self._hail(event.ship))

    def after_tick(self) -> None:
        view = self.view
        shots = view.world.select(Position, Velocity, Shot, Faction)
        kind = shots[Shot.kind]
        if missed := shots.pick((kind == WeaponKind.BEAM) | (kind == WeaponKind.MINING)):
            ends = missed[Position.xy]
            self._rays(
                ends - missed[Velocity.xy] * STEP, ends, missed[Shot.kind], missed[Faction.number]
            )
        # Trails are the first thing to go when the sky is full.
        if self.particles.room > MOST_PARTICLES / 2 and not view.camera.shows_icons:
            self._lay_trails()

    def _lay_trails(self) -> None:
        ships = ships_in_view(self.view)
        throttle = throttle_of(ships)
        ships, throttle = ships.pick(throttle > 0.2), throttle[throttle > 0.2]
        radius, move = ships[Collider.radius], ships[Velocity.xy] * STEP
        stern = ships[Position.xy] - ships[Position.facing] * radius * SHIP_ART * 0.42 - move * 1.5
        colours = (
            self.view.colours(ships[Faction.number]) * np.minimum(throttle * 0.4, 0.6)[:, None]
        )
        self.particles.emit(
            "trail", stern, colours, TRAIL_SECONDS, radius * 0.55, length=2 * abs(move), facing=move
        )

        missiles = self.view.world.select(Position, Velocity, Homing)
        missiles = missiles.pick(self._near(missiles[Position.xy]))
        move = missiles[Velocity.xy] * STEP
        at = missiles[Position.xy] - move * 2
        self.particles.emit(
            "trail", at, (150, 125, 110), TRAIL_SECONDS, 6, length=2 * abs(move), facing=move
        )

    def _flash_muzzles(self, event: ShotsFired) -> None:
        near = self._near(event.muzzle) & (event.kind == WeaponKind.CANNON)
        if not near.any():
            return
        ships = self.view.world.rows(event.ship[near])
        colours, sizes = (
            self.view.colours(ships[Faction.number]) + 60,
            np.sqrt(event.damage[near]) * 13,
        )
        self.particles.emit(
            "glow", event.muzzle[near], colours, 0.08, sizes, velocity=ships[Velocity.xy]
        )

    def _show_hits(self, event: ShotsLanded) -> None:
        world, near = self.view.world, self._near(event.at)
        if not (near.any() or self._near(event.origin).any()):
            return
        ray = (event.kind == WeaponKind.BEAM) | (event.kind == WeaponKind.MINING)
        self._rays(event.origin[ray], event.at[ray], event.kind[ray], event.faction[ray])

        if shields := world.rows(event.victim[near & event.shielded]):
            at, size = self.view.places(shields), shields[Collider.radius] * 3.3
            self.particles.emit(
                "ripple",
                at,
                self.view.colours(shields[Faction.number]) * 0.7 + 50,
                0.24,
                size,
                facing=event.at[near & event.shielded] - at,
                velocity=shields[Velocity.xy],
            )
        bare = near & ~event.shielded
        self.particles.emit("glow", event.at[bare], EMBER, 0.14, np.sqrt(event.damage[bare]) * 20)
        self._scatter(event.at[bare], 3, EMBER, 260)
        self._pop(event.at[near & (event.kind == WeaponKind.MISSILE)], 26)
        mine = event.victim == helm_of(world)
        if mine.any():
            felt = event.damage[mine] * np.where(event.shielded[mine], 0.3, 1)
            self.view.camera.shake(float(np.sqrt(felt.sum())) * 1.6)

    def _rays(self, starts: Vectors, ends: Vectors, kinds: Ints, factions: Ints) -> None:
        near = self._near(starts) | self._near(ends)
        if not near.any():
            return
        mining = kinds[near, None] == WeaponKind.MINING
        colours = np.where(mining, ORE_LIGHT, self.view.colours(factions[near]))
        middles, spans = (starts + ends)[near] / 2, (ends - starts)[near]
        for colour, width in ((colours * 0.8, 11), (colours * 0.3 + 170, 3.5)):
            self.particles.emit(
                "streak", middles, colour, 0.17, width, length=abs(spans) * 1.1, facing=spans
            )

    def _blow_up(self, event: Destroyed) -> None:
        world, camera, emit = self.view.world, self.view.camera, self.particles.emit
        at, radius = (
            np.array([world.get(event.entity, Position.xy)]),
            world.get(event.entity, Collider.radius),
        )
        if not self._near(at)[0] and not world.has(event.entity, Capital):  # the camera goes to it
            return
        drift = world.get(event.entity, Velocity.xy) * 0.5
        puffs = self._dice.many_in_disc(1, 5 + int(radius / 4))
        lives = self._dice.many_between(0.4, 0.8 + radius / 60, len(puffs))
        is_ship = world.has(event.entity, Ship)
        emit(
            "glow",
            at + puffs * radius,
            FIRE if is_ship else DUST,
            lives,
            radius * 2.2,
            velocity=drift + puffs * (90 + radius * 2),
            growth=2.2,
            drag=2.5,
        )
        self._scatter(at, 12 + int(radius / 3), EMBER if is_ship else DUST, 380 + radius * 3, 0.8)
        if is_ship:
            emit("glow", at, FLASH, 0.3, radius * 13, velocity=drift)
            emit("wave", at, (200, 170, 150), 0.45 + radius / 150, radius * 2, growth=5.5)
            camera.shake(radius * 120 / (abs(at[0] - camera.centre) + 300))

    def _show_knocks(self, event: Bounced) -> None:
        hard = (event.speed > HARD_KNOCK) & self._near(event.at)
        if hard.any():
            self._scatter(event.at[hard], 5, EMBER, 200)
            self.view.camera.shake(
                float(event.speed[event.ship == helm_of(self.view.world)].sum()) / 50
            )

    def _hail(self, ship: Entity) -> None:
        rows = self.view.world.rows([ship])
        if self.view.on_sensors(rows)[0]:
            size, colour = rows[Collider.radius] * 7, self.view.colour_of(ship)
            at, velocity = rows[Position.xy], rows[Velocity.xy]
            self.particles.emit("wave", at, colour, 0.6, size, velocity=velocity, growth=0.4)

    def _show_jump(self, event: Jumped) -> None:
        world = self.view.world
        gate = world.resource(Galaxy).systems[event.origin].gates[event.system]
        at = np.array([gate, world.get(event.ship, Position.xy)])
        own = event.ship == helm_of(world)
        at, size = (
            at[self._near(at) | own],
            2400 if own else world.get(event.ship, Collider.radius) * 14,
        )
        self.particles.emit("glow", at, JUMP_LIGHT, 0.5, size)
        self.particles.emit("wave", at, JUMP_LIGHT, 0.5, size / 5, growth=4.0)

    def _pop(self, at: Vectors, size: float) -> None:
        self.particles.emit("glow", at, FIRE, 0.35, size * 2.5, growth=2.0)
        self._scatter(at, 6, EMBER, 300)

    def _scatter(
        self, at: Vectors, each: int, colour: Colour, speed: float, life: float = 0.3
    ) -> None:
        if len(at):
            flight = self._dice.many_in_disc(speed, len(at) * each)
            lives, lengths = (
                self._dice.many_between(life / 2, life, len(flight)),
                5 + abs(flight) / 22,
            )
            self.particles.emit(
                "streak",
                at.repeat(each),
                colour,
                lives,
                4,
                length=lengths,
                facing=flight,
                velocity=flight,
                drag=2.5,
            )

    def _near(self, at: Vectors) -> Mask:
        return self.view.camera.sees(at, 200)
