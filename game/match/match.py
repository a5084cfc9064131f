"""A match: a world, the schedule that runs it, and the one door through which orders enter."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Self

from game.ecs import Entity, World
from game.ecs.snapshot import settle
from game.empires.council import govern
from game.match.founding import found
from game.match.journal import Journal, checkpoint, held_controls, nudge
from game.match.options import MAX_SEED, SIDE_VIEWS, LineUp, OptionError, Options
from game.match.origin import SCALES, Origin
from game.match.rulebook import Rulebook, rulebook
from game.match.seating import TakeSeat, take_seat
from game.sim.clock import STEP, now, ticks
from game.sim.edition import LATEST_EDITION, Edition
from game.sim.orders import Order, carry_out
from game.sim.pilots.orders import Steer
from game.sim.tick import new_schedule
from game.sim.victory.components import Outcome
from game.sim.words import Words

CHECKPOINT_PERIOD = ticks(5)


@dataclass(slots=True)
class Notes:
    """What the interface remembers of a match. It is saved, but no rule reads it."""

    groups: dict[int, tuple[Entity, ...]] = field(default_factory=dict)
    lessons: list[str] = field(default_factory=list)  # of the guided opening, still to come
    reinforcing: bool = True  # whether new warships join the largest fleet
    falls: dict[int, tuple[int, int]] = field(default_factory=dict)  # by system: tick and victor


class Match:
    def __init__(
        self,
        scenario: str,
        seed: int,
        scale: float = 1.0,
        *,
        played: bool = True,
        line_up: LineUp = LineUp(),  # noqa: B008 - it is frozen
        edition: int = LATEST_EDITION,
        rules: Rulebook | None = None,
        under_way: World | None = None,
    ) -> None:
        """With `played` false, every ship is left to its role, and every empire to the computer."""
        self.seed, self.origin = seed, Origin(scenario, seed, scale, played, line_up, edition)
        self.rules = rules or rulebook()
        self.world = found(self.origin, self.rules) if under_way is None else under_way
        self.world.resource(Edition).number = edition
        self.schedule, self.journal = new_schedule(), Journal()
        self.notes = Notes()
        self._rest_of_tick: Iterator[None] | None = None
        self._settle()

    @classmethod
    def from_options(cls, options: Options, *, played: bool = True) -> Self:
        if options.scenario in SIDE_VIEWS:
            raise OptionError(f"{options.scenario} has no computer player: it can only be played")
        seed = SystemRandom().randint(0, MAX_SEED) if options.seed is None else options.seed
        scenario, scale = options.scenario or "conquest", SCALES[options.size]
        rules = rulebook(options.mods)
        return cls(scenario, seed, scale, played=played, line_up=options.line_up, rules=rules)

    @classmethod
    def from_origin(cls, origin: Origin, rules: Rulebook, under_way: World | None = None) -> Self:
        return cls(**origin._asdict(), rules=rules, under_way=under_way)

    @property
    def tick(self) -> int:
        return now(self.world)

    @property
    def outcome(self) -> Outcome:
        return self.world.resource(Outcome)

    def give(self, order: Order | TakeSeat) -> Words | None:
        """Returns the reason if the order is refused."""
        moved = None
        if isinstance(order, Steer) and (held := held_controls(self.world)):
            if order.controls == held:
                return None
            moved = nudge(held, order.controls)
            order = Steer(held._replace(**moved.changes))  # just as a replay will make it
        self.settled, refusal = False, None
        try:
            if isinstance(order, TakeSeat):
                take_seat(self.world)
            else:
                refusal = carry_out(self.world, order)
        finally:  # an order that crashes the game is the one that its report most needs
            if not refusal:
                self.journal.note(self.tick, moved or order)
        self._settle()
        return refusal

    def step(self) -> None:
        self.begin_step(math.inf)
        self.finish_step()

    def begin_step(self, seconds: float) -> None:
        """About this much of a tick. Nothing else may use the match until `finish_step`."""
        self.settled = False
        self.schedule.time(govern, self.world)
        rest = self.schedule.in_two_parts(self.world, STEP, seconds)
        next(rest, None)
        self._rest_of_tick = rest

    def finish_step(self) -> None:
        """Does nothing if no tick has been begun."""
        rest, self._rest_of_tick = self._rest_of_tick, None
        if rest:
            next(rest, None)
            self._settle()
            if self.tick % CHECKPOINT_PERIOD == 0:
                self.journal.note(self.tick, checkpoint(self.world))

    def _settle(self) -> None:
        """Leaves nothing waiting, so that the match can be saved between any two calls."""
        settle(self.world)
        self.settled = True
