"""Time by system."""

from collections import deque

from game.client.debug.lines import Line, Listing, listed
from game.ecs import Schedule

READINGS_KEPT = 9  # about two seconds, which evens out the systems that skip ticks


class Timings:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule = schedule
        self._readings = deque([(schedule.runs, dict(schedule.seconds))], maxlen=READINGS_KEPT)

    def read(self) -> None:
        if self._schedule.runs != self._readings[-1][0]:  # a pause keeps the last figures
            self._readings.append((self._schedule.runs, dict(self._schedule.seconds)))

    def page(self) -> Listing:
        (first, before), (last, after) = self._readings[0], self._readings[-1]
        if first == last:  # no tick since the overlay opened, so show the match so far
            first, before = 0, {}
        each = {
            name: (seconds - before.get(name, 0.0)) * 1000 / (last - first)
            for name, seconds in after.items()
        }
        total = sum(each.values())
        lines = [
            Line(name, f"{each[name]:.3f}", share=each[name] / (total or 1))
            for name in sorted(each, key=each.__getitem__, reverse=True)
        ]
        title = Line(f"Mean of {last - first} ticks", f"{total:.2f} ms a tick", is_heading=True)
        return listed([title, *lines])
