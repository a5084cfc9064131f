"""Finds a way through many levels at once, in one world, by the real physics and controls alone.

An explorer waits on safe ground while exact copies of it set out, one after another. The first to
reach the next safe ground unhurt takes its place. So whoever reaches an exit has a history of
key presses, waits included, that costs no life.
"""

import random
from dataclasses import dataclass, field

from game.arcade.components import PRIZE, Hands, Lives, Prize
from game.arcade.events import Escaped, Hurt
from game.arcade.expedition.components import Explorer, Piece
from game.arcade.expedition.explorer import spawn_explorer
from game.arcade.expedition.levels import LANDING, build_level
from game.arcade.tick import expedition_rules
from game.sim.clock import STEP, now
from game.sim.motion.components import Box, Gravity, Position, Velocity

PARTS = (Position, Velocity, Gravity, Box, Hands, Lives, Explorer)
APART = 8000j
PATIENCE, INTERVAL = 400, 12  # ticks


@dataclass
class Level:
    way: list
    waiting: int
    step: int = 0
    failures: int = 0
    scouts: dict = field(default_factory=dict)
    next_at: int = 2


@dataclass
class Scout:
    step: int
    left_at: int
    whims: dict  # by the tick since it left: "hop", or how long to stand still
    still_until: int = 0


def hands_for(at, ground, target, standing):
    """Steers and jumps from one footing to the next. Each is (left, right, top)."""
    (_, edge, top), (left, right, next_top) = ground, target
    gap, rise = left - edge, top - next_top
    if not standing:
        aim = left + min((right - left) / 2, 60)
        return (aim - at.real > 25) - (aim - at.real < -25), False
    if gap > 175 or rise > 105:  # a platform is on its way, or a spring is about to throw
        return at.real < edge - 45, False
    return 1, (gap > 1 and at.real > edge - 14) or (rise > 1 and at.real > left - 60)


class Pathfinder:
    def __init__(self, seeds_and_depths):
        self.world, self.schedule = expedition_rules(0)
        self.random, self.levels, self.finished = random.Random(0), {}, {}
        for number, key in enumerate(seeds_and_depths):
            way = build_level(self.world, *key, start=APART * number)
            explorer = spawn_explorer(self.world, APART * number)
            self.world.set(explorer, Box.seeks, self.world.get(explorer, Box.seeks) & ~PRIZE)
            self.levels[key] = Level(way, explorer)
        self.world.despawn_many(self.world.select(Prize).entities)  # they only cost time
        self.hurt, self.escaped = set(), set()
        self.world.events.subscribe(Hurt, lambda event: self.hurt.add(event.who))
        self.world.events.subscribe(Escaped, lambda event: self.escaped.add(event.who))

    def run(self, most_ticks):
        """Returns the levels for which it found no way."""
        while self.levels and now(self.world) < most_ticks:
            rows = self.world.select(Explorer, Position)
            columns = (Position.xy, Explorer.ground, Explorer.grounded_at)
            states = zip(*(rows[column].tolist() for column in columns), strict=True)
            self.states = dict(zip(rows.entities.tolist(), states, strict=True))
            for key, level in list(self.levels.items()):
                self._direct(key, level)
            self.schedule.run(self.world, STEP)
        return self.levels

    def _direct(self, key, level):
        world, tick = self.world, now(self.world)
        assert level.waiting not in self.hurt, "there is no safe ground to wait on"
        for who, scout in list(level.scouts.items()):
            at, ground, grounded_at = self.states[who]
            standing = grounded_at == tick - 1
            if standing and ground in level.way:
                scout.step = level.way.index(ground)
            if who in self.hurt or tick > scout.left_at + PATIENCE:
                world.despawn(who)
                del level.scouts[who]
                level.failures, level.next_at = level.failures + 1, min(level.next_at, tick + 3)
            elif who in self.escaped:
                self.finished[key] = tick
                world.despawn_many([level.waiting, *self.levels.pop(key).scouts])
                return
            elif standing and scout.step > level.step and self._is_a_landing(ground, at):
                del level.scouts[who]
                world.despawn_many([level.waiting, *level.scouts])
                world.add(who, Hands())
                self.levels[key] = Level(level.way, who, scout.step, next_at=tick)
                return
            else:
                self._steer(who, scout, level.way, at, standing)
        if tick >= level.next_at and len(level.scouts) <= level.failures:
            twin = world.spawn(*(world.get(level.waiting, part) for part in PARTS))
            level.scouts[twin] = Scout(level.step, tick, self._whims(level.failures))
            level.next_at = tick + INTERVAL

    def _whims(self, failures):
        pick = self.random
        count = pick.randrange(4) if failures else 0
        return {pick.randrange(70): pick.choice(["hop", "hop", 8, 16]) for _ in range(count)}

    def _steer(self, who, scout, way, at, standing):
        tick, steer, jump = now(self.world), 1, False
        if scout.step + 1 < len(way):
            ground, target = (self._edges(each) for each in way[scout.step : scout.step + 2])
            steer, jump = hands_for(at, ground, target, standing)
        whim = scout.whims.get(tick - scout.left_at, 0)
        if whim and whim != "hop":
            scout.still_until = tick + whim
        if standing and tick < scout.still_until:
            steer, jump = 0, False
        self.world.set(who, Hands.steer, steer)
        if standing and (jump or whim == "hop"):
            self.world.set(who, Hands.jump, True)
            self.world.set(who, Hands.pressed_at, tick)

    def _edges(self, footing):
        at, half = self.world.get(footing, Position.xy), self.world.get(footing, Box.half)
        return at.real - half.real, at.real + half.real, at.imag - half.imag

    def _is_a_landing(self, ground, at):
        left, right, _ = self._edges(ground)
        is_one = right - left == LANDING and self.world.get(ground, Piece) is Piece.GROUND
        return is_one and left + 50 < at.real < right - 50
