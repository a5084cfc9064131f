"""Times Farhelm's ECS against its Python peers, in one run: `make bench-ecs`."""

import platform
import sys
import timeit

import numpy as np

from tests.benchmarks import ecs_cases

OURS = {"batch": ecs_cases.farhelm_batch, "single": ecs_cases.farhelm_single}
PEERS = {"esper": ecs_cases.esper_cases, "tcod-ecs": ecs_cases.tcod_cases}
if sys.version_info >= (3, 12):
    PEERS["microecs"] = ecs_cases.microecs_cases
CONTENDERS = OURS | PEERS | {"NumPy": ecs_cases.bare_numpy}


def microseconds(job):
    calls = max(1, int(0.02 / min(timeit.repeat(job, number=1, repeat=2))))
    return min(timeit.repeat(job, number=calls, repeat=5)) / calls * 1e6


def main():
    print(f"Python {platform.python_version()}, NumPy {np.__version__}; microseconds, best of 5")
    if "microecs" not in PEERS:
        print("microecs is left out: it needs Python 3.12 or later")
    print(f"| Entities | Case | {' | '.join(CONTENDERS)} | Best peer / batch |")
    print(f"|--:|---|{'--:|' * (len(CONTENDERS) + 1)}")
    for count in (100, 1_000, 10_000):
        times = {
            name: {case: microseconds(job) for case, job in build(count).items()}
            for name, build in CONTENDERS.items()
        }
        for case, ours in times["batch"].items():
            cells = [f"{row[case]:,.1f}" if case in row else "" for row in times.values()]
            best_peer = min(times[peer][case] for peer in PEERS)
            print(f"| {count:,} | {case} | {' | '.join(cells)} | {best_peer / ours:.1f}x |")


if __name__ == "__main__":
    main()
