"""Leaving a helm for a while, and coming back to it."""

from game.client.autopilot import Autopilot
from game.client.hud.fleet import nearest_ship
from game.client.render.view import View
from game.ecs import NOBODY, Entity
from game.match.match import Match
from game.sim.combat.components import Armament
from game.sim.factions import Relations
from game.sim.galaxy.rules import holder_of, system_of
from game.sim.motion.components import Position
from game.sim.pilots.components import Job
from game.sim.pilots.orders import LeaveHelm, MoveTo, ResumeDuty
from game.sim.pilots.rules import helm_of


class Handover:
    def __init__(self, match: Match, view: View, autopilot: Autopilot) -> None:
        self._match, self._view, self._autopilot = match, view, autopilot
        self._left_behind = NOBODY
        self._stopgap: Job | None = None  # the order that the ship was left with

    def leave(self) -> None:
        self._left_behind = ship = helm_of(self._view.world)
        place = self._unfinished_business(ship) if ship else None
        if place is not None and not self._match.give(MoveTo((ship,), place)):
            self._stopgap = self._view.world.get(ship, Job).errands[0]
        self._match.give(LeaveHelm())

    def ship_to_return_to(self) -> Entity:
        ours = self._view.is_ours(self._left_behind)
        return self._left_behind if ours else nearest_ship(self._view, NOBODY, mobile=True)

    def board(self, ship: Entity) -> None:
        errands = self._view.world.get(ship, Job).errands
        if errands and errands[0] is self._stopgap:
            self._match.give(ResumeDuty((ship,)))
        else:
            self._autopilot.goal = None

    def _unfinished_business(self, ship: Entity) -> complex | None:
        """A ship on autopilot, or a warship abroad, does not turn back for want of a pilot."""
        world = self._view.world
        if world.get(ship, Job).errands or not world.resource(Relations).empires:
            return None
        abroad = holder_of(world, system_of(world, ship)) != self._view.faction
        if self._autopilot.goal is None and abroad and world.get(ship, Armament.firepower):
            return world.get(ship, Position.xy)
        return self._autopilot.goal
