"""The explicit order in which systems run, with a stopwatch on each."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter

from game.ecs.world import World

System = Callable[[World, float], None]


class Schedule:
    """Each phase runs its systems, delivers their events, then applies the waiting commands.

    Subscribers therefore still find an entity that the same phase has doomed.
    """

    def __init__(self, *phases: Sequence[System]) -> None:
        self.phases = phases
        self.seconds: defaultdict[str, float] = defaultdict(float)  # totals, by system name
        self.runs = 0
        self.sampling = 1  # one run in this many is timed, and stands for them all

    def run(self, world: World, dt: float) -> None:
        for _ in self.in_two_parts(world, dt, math.inf):
            pass

    def in_two_parts(self, world: World, dt: float, first: float) -> Iterator[None]:
        """A run that pauses between two systems, once it has taken `first` seconds."""
        seconds, events, commands = self.seconds, world.events, world.commands
        endings = (
            ("events", events.waiting, events.deliver),
            ("commands", commands.waiting, commands.flush),
        )
        weight = 0 if self.runs % self.sampling else self.sampling
        before = perf_counter()  # one reading ends a step and starts the next, since each is slow
        pause_at = before + first
        for phase in self.phases:
            for system in phase:
                if before >= pause_at:
                    yield
                    before, pause_at = perf_counter(), math.inf
                system(world, dt)
                if weight or pause_at < math.inf:
                    after = perf_counter()
                    seconds[system.__name__] += (after - before) * weight
                    before = after
            for name, waiting, ending in endings:
                if waiting:
                    ending()
                    after = perf_counter()
                    seconds[name] += (after - before) * weight
                    before = after
        self.runs += 1

    def time(self, work: Callable[[World], object], world: World) -> None:
        """Runs something that belongs to a tick but to no phase, and counts it with the systems."""
        before = perf_counter()
        work(world)
        self.seconds[work.__name__] += perf_counter() - before
