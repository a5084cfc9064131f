"""Plays a computer match under the auditor: `python -m tests.benchmarks.soak --help`."""

import argparse
import sys

from tqdm import tqdm

from game.match.founding import SCALES, UNDER_WAY
from game.match.match import Match
from game.match.summary import summarise
from game.sim.clock import TICKS_A_SECOND
from tests.sim.auditor import Auditor


def soak(match, minutes):
    """Prints each fault once, when it is first found, and returns them all."""
    auditor, faults = Auditor(match.world, match.schedule), set()
    for second in tqdm(range(1, round(minutes * 60) + 1), unit="game s", disable=None):
        for _ in range(TICKS_A_SECOND):
            match.step()
        for fault in auditor.faults():
            if fault not in faults:
                faults.add(fault)
                tqdm.write(f"{second // 60}:{second % 60:02} {fault}")
        if match.outcome.over:
            break
    return faults


def main():
    parser = argparse.ArgumentParser(description="Checks the invariants once a game second.")
    parser.add_argument("--scenario", choices=["conquest", *UNDER_WAY], default="conquest")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", choices=SCALES, default="standard")
    parser.add_argument("--minutes", type=float, default=90, help="unless the match ends first")
    asked = parser.parse_args()
    match = Match(asked.scenario, asked.seed, SCALES[asked.size], played=False)
    faults, summary = soak(match, asked.minutes), summarise(match)
    shown = ("minutes", "winner", "victory", "captures", "kills", "deliveries")
    print(", ".join(f"{name} {summary[name]}" for name in shown), f"- {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
