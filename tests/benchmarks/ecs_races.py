"""Who runs which job, and how they are timed. As a program, prints native times as JSON."""

import json
import math
import platform
import sys
import time
import timeit

import numpy as np

from tests.benchmarks import ecs_cases as cases
from tests.benchmarks.ecs_farhelm import Batch, Complex, Selecting, Single, SingleObject, bare_move
from tests.benchmarks.ecs_rivals import Esper, Microecs, Tcod

VERSIONS = f"Python {platform.python_version()}, NumPy {np.__version__}"
ROUNDS = 12
SAMPLE_SECONDS = 0.008  # at least
SECONDS_FOR_A_JOB = 1.0  # a slow job sits out the remaining rounds

PEERS = {"esper": Esper, "tcod-ecs": Tcod, "microecs": Microecs}
EVERYONE = {"batch": Batch, "single": Single, **PEERS}
RACES = {  # the job, the bits in a float, and the contenders
    "move": (cases.move, 64, {"batch": Batch, "other": Complex, **PEERS}),
    "move, 32-bit": (cases.move, 32, {"batch": Batch, "microecs": Microecs}),
    "move, 26 archetypes": (
        cases.move_fragmented,
        64,
        {"batch": Batch, "other": Selecting, **PEERS},
    ),
    "move with 2% churn": (cases.churn, 64, EVERYONE),
    "spawn, destroy": (cases.spawn_destroy, 64, EVERYONE),
    "add, remove": (cases.add_remove, 64, {**EVERYONE, "other": SingleObject}),
    "read by id": (cases.read, 64, EVERYONE),
}


class Track:
    """Holds one race's jobs. The browser has one of these, and is timed from outside."""

    def prepare(self, case, count):
        """Returns the contenders' names."""
        prepare, bits, contenders = RACES[case]
        jobs = {name: prepare(contender(bits), count) for name, contender in contenders.items()}
        if prepare is cases.move:
            jobs["NumPy"] = bare_move(count, bits)
        self.timers = {
            name: timeit.Timer(job, timer=time.process_time) for name, job in jobs.items()
        }
        return list(jobs)

    def seconds(self, name, calls):
        return self.timers[name].timeit(calls)


def race(track, case, count):
    """The best microseconds of each contender. They take turns, so a slow spell hits them all."""
    names = track.prepare(case, count)
    calls, best, spent = (dict.fromkeys(names, first) for first in (1, math.inf, 0.0))
    for _ in range(ROUNDS):
        for name in names:
            if spent[name] < SECONDS_FOR_A_JOB:
                while (seconds := track.seconds(name, calls[name])) < SAMPLE_SECONDS:
                    calls[name] *= 4 if seconds < SAMPLE_SECONDS / 4 else 2
                best[name] = min(best[name], seconds / calls[name] * 1e6)
                spent[name] += seconds
    return best


def race_all(track, counts):
    return [(case, count, race(track, case, count)) for case in RACES for count in counts]


if __name__ == "__main__":
    rows = race_all(Track(), [int(count) for count in sys.argv[1:]])
    print(json.dumps({"versions": VERSIONS, "rows": rows}))
