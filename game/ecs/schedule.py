"""The explicit order in which systems run, with a stopwatch on each."""

from collections import defaultdict
from collections.abc import Callable, Sequence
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

    def run(self, world: World, dt: float) -> None:
        for phase in self.phases:
            for system in phase:
                self._time(system.__name__, system, world, dt)
            self._time("events", world.events.deliver)
            self._time("commands", world.commands.flush)

    def _time(self, name: str, work: Callable[..., None], *arguments: object) -> None:
        start = perf_counter()
        work(*arguments)
        self.seconds[name] += perf_counter() - start
