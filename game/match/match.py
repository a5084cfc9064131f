"""A match: a world, the schedule that runs it, and the one door through which orders enter."""

from random import SystemRandom
from typing import Self

from game.content.loading import stock_content
from game.match.options import MAX_SEED, Options
from game.sim.clock import STEP, now
from game.sim.factions import Faction
from game.sim.pilots.components import Seat
from game.sim.pilots.orders import Order, TakeHelm
from game.sim.pilots.rules import carry_out
from game.sim.scenarios import battle, skirmish
from game.sim.scenarios.components import Outcome
from game.sim.tick import new_schedule, new_world
from game.sim.words import Words

SCENARIOS = {"skirmish": skirmish.set_up, "battle": battle.set_up}
SCALES = {"small": 0.6, "standard": 1.0, "huge": 2.0}


class Match:
    def __init__(
        self, scenario: str, seed: int, scale: float = 1.0, *, played: bool = True
    ) -> None:
        """With `played` false, every ship is left to its role."""
        self.seed = seed
        self.world, self.schedule = new_world(stock_content(), seed), new_schedule()
        first_ship = SCENARIOS[scenario](self.world, scale)
        if played:
            self.world.resource(Seat).faction = self.world.get(first_ship, Faction.number)
            self.give(TakeHelm(first_ship))

    @classmethod
    def from_options(cls, options: Options, *, played: bool = True) -> Self:
        seed = SystemRandom().randint(0, MAX_SEED) if options.seed is None else options.seed
        return cls(options.scenario or "skirmish", seed, SCALES[options.size], played=played)

    @property
    def tick(self) -> int:
        return now(self.world)

    @property
    def outcome(self) -> Outcome:
        return self.world.resource(Outcome)

    def give(self, order: Order) -> Words | None:
        """Returns the reason if the order is refused."""
        return carry_out(self.world, order)

    def step(self) -> None:
        self.schedule.run(self.world, STEP)
