"""Empty space under the full rules, in which a test places just what it is about."""

import numpy as np

from game.content.loading import stock_content
from game.sim.clock import STEP, ticks
from game.sim.construction.prefabs import open_yard
from game.sim.economy.components import Cargo
from game.sim.motion.components import Position
from game.sim.orders import carry_out
from game.sim.pilots.components import Autonomous, Job, Seat
from game.sim.pilots.context import Roles
from game.sim.pilots.decision import Decision
from game.sim.pilots.orders import Controls, Steer, TakeHelm
from game.sim.sensors.components import Cover
from game.sim.ships.prefabs import spawn_ship
from game.sim.space.components import Belt
from game.sim.space.prefabs import asteroid_parts
from game.sim.tick import new_schedule, new_world
from game.sim.words import say

COMPACT, PIRATES = 1, 3


class Arena:
    def __init__(self, seed=1, content=None):
        self.world, self.schedule = new_world(content or stock_content(), seed), new_schedule()
        self.get = self.world.get
        self.world.resource(Roles).register("dummy", lambda context: Decision("idle", say("Idle")))

    def ship(self, design, at=0j, role="dummy", faction=COMPACT, facing=1 + 0j, goods=(), **job):
        ship = spawn_ship(self.world, design, faction, complex(at), Job(role, **job), facing=facing)
        self.goods(ship).update(goods)
        open_yard(self.world, ship)
        return ship

    def pirate(self, design, at, role="dummy", **details):
        return self.ship(design, at, role, PIRATES, **details)

    def rock(self, at, radius=40.0, ore=50):
        parts = asteroid_parts(np.array([complex(at)]), 0j, np.array([radius]), ore)
        return int(self.world.spawn_many(1, *parts)[0])

    def mine(self, at, **rock):
        """A belt of one rock, with a buyer for its ore some way off."""
        self.world.spawn(Position(complex(at)), Cover(100, 1.0), Belt("the belt", 0, "ore"))
        self.ship("refinery", at - 4_000j)
        return self.rock(at, **rock)

    def fly(self, ship, **controls):
        self.world.resource(Seat).faction = COMPACT
        assert carry_out(self.world, TakeHelm(ship)) is None
        assert carry_out(self.world, Steer(Controls(**controls))) is None

    def run(self, seconds, until=lambda: False):
        """Returns whether `until` came true in that time."""
        for _ in range(ticks(seconds)):
            self.schedule.run(self.world, STEP)
            if until():
                return True
        return False

    def record(self, kind):
        events = []
        self.world.events.subscribe(kind, events.append)
        return events

    def at(self, entity):
        return self.get(entity, Position.xy)

    def goods(self, entity):
        return self.get(entity, Cargo).goods

    def decision(self, ship):
        return self.get(ship, Autonomous).decision

    def gone(self, *entities):
        return not any(map(self.world.alive, entities))
