"""Chooses the player's target, so that nobody has to before they can fight."""

from game.client.render.view import View
from game.content.definitions import Content, WeaponKind
from game.ecs import NOBODY, Entity, Rows
from game.sim.clock import now
from game.sim.combat.components import Health
from game.sim.factions import Faction
from game.sim.motion.components import Position
from game.sim.sensors.components import Detectable
from game.sim.ships.components import Ship
from game.sim.ships.rules import modules_of
from game.sim.space.components import Asteroid
from game.sim.vectors import squared

TARGET_RANGE, ROCK_RANGE = 1500.0, 600.0
OFF_AIM_PENALTY = 4.0  # something dead astern counts as nine times as far away
LOYALTY = 0.7  # and the present target as nearer, so that the choice does not flicker
RECONSIDER = 5  # ticks, unless the target dies


class Targeting:
    def __init__(self, view: View) -> None:
        self._view = view
        self.target = self._ship = NOBODY
        self._locked = False

    def lock(self, target: Entity) -> None:
        self.target, self._locked = target, bool(target)

    def lock_next(self, ship: Entity) -> None:
        enemies = self._enemies(ship)
        gaps = abs(enemies[Position.xy] - self._view.world.get(ship, Position.xy))
        if order := enemies.entities[gaps.argsort()].tolist():
            place = order.index(self.target) + 1 if self.target in order else 0
            self.lock(order[place % len(order)])

    def update(self, ship: Entity, aim: complex) -> None:
        world = self._view.world
        lost = self.target and not world.alive(self.target)
        if now(world) % RECONSIDER and not lost and ship == self._ship:
            return
        self._ship = ship
        candidates = self._rocks(ship) or self._enemies(ship)
        if self._locked and self.target in self._enemies(ship).entities:
            return
        self._locked = False
        if not candidates:
            self.target = NOBODY
            return
        offsets = candidates[Position.xy] - world.get(ship, Position.xy)
        ahead = (offsets * (abs(aim) / aim)).real
        cost = abs(offsets) * (1 + OFF_AIM_PENALTY) - ahead * OFF_AIM_PENALTY
        cost[candidates.entities == self.target] *= LOYALTY
        self.target = int(candidates.entities[cost.argmin()])

    def _enemies(self, ship: Entity) -> Rows:
        view = self._view
        ships = view.world.select(Position, Faction, Detectable, Health)
        near = squared(ships[Position.xy] - view.world.get(ship, Position.xy)) < TARGET_RANGE**2
        return ships.pick(
            near & view.hostile(ships) & view.on_sensors(ships) & ~ships[Health.disabled]
        )

    def _rocks(self, ship: Entity) -> Rows | None:
        """For a ship whose every gun is a mining laser."""
        world = self._view.world
        guns = modules_of(world.resource(Content), world.get(ship, Ship).design)
        if {module.gun.kind for module in guns if module.gun} != {WeaponKind.MINING}:
            return None
        rocks = world.select(Position, Asteroid)
        return rocks.pick(abs(rocks[Position.xy] - world.get(ship, Position.xy)) < ROCK_RANGE)
