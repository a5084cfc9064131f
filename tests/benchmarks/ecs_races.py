"""Who runs which job. As a program, prints the times as JSON; the browser imports it instead."""

import json
import platform
import sys

import numpy as np

from tests.benchmarks import ecs_cases as cases
from tests.benchmarks.ecs_farhelm import Batch, Complex, Selecting, Single, SingleObject, bare_move
from tests.benchmarks.ecs_rivals import Esper, Microecs, Tcod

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


def run_race(case, count):
    prepare, bits, contenders = RACES[case]
    jobs = {
        name: prepare(contender(bits), count)
        for name, contender in contenders.items()
        if contender is not Microecs or sys.version_info >= (3, 12)
    }
    if prepare is cases.move:
        jobs["NumPy"] = bare_move(count, bits)
    return cases.race(jobs)


def run_all(counts):
    return {
        "versions": f"Python {platform.python_version()}, NumPy {np.__version__}",
        "rows": [(case, count, run_race(case, count)) for case in RACES for count in counts],
    }


if __name__ == "__main__":
    print(json.dumps(run_all([int(count) for count in sys.argv[1:]])))
