"""Plays a computer match under the auditor: `python -m tests.benchmarks.soak --help`."""

import argparse
import json
import os
import sys
from pathlib import Path

from tqdm import tqdm

from game.match.match import Match
from game.match.origin import SCALES, UNDER_WAY
from game.match.summary import summarise
from game.sim.clock import TICKS_A_SECOND
from tests.benchmarks import growth
from tests.sim.auditor import Auditor

ALWAYS_SHOWN = ("entities", "journal", "process")


def soak(match, minutes, play_on=False, log=None):
    """Returns the faults, each printed when first found, and the sizes at each game minute."""
    auditor, faults, samples = Auditor(match.world, match.schedule), set(), []
    for second in tqdm(range(1, round(minutes * 60) + 1), unit="game s", disable=None):
        was_over = match.outcome.over
        for _ in range(TICKS_A_SECOND):
            match.step()
        news = [fault for fault in auditor.faults() if fault not in faults]
        faults.update(news)
        for line in news + ["the match is decided"] * (match.outcome.over and not was_over):
            tqdm.write(f"{second // 60}:{second % 60:02} {line}")
        if second % 60 == 0:
            samples.append(growth.sizes(match) | growth.process_sizes())
            if log:
                print(json.dumps(samples[-1]), file=log, flush=True)
        if match.outcome.over and not play_on:
            break
    return faults, samples


def report_growth(samples):
    """Prints the chief sizes, and any that grow without bound. Returns the names of those."""
    growing = growth.unbounded(samples)
    print(f"{'Peak in each third':44}")
    for name, peaks in growth.by_thirds(samples, max).items():
        if name in growing or name.split(",")[0] in ALWAYS_SHOWN:
            print(f"{name:44}", *(f"{peak:11,}" for peak in peaks), "GROWS" * (name in growing))
    return growing


def main():
    parser = argparse.ArgumentParser(description="Checks the invariants once a game second.")
    parser.add_argument("--scenario", choices=["conquest", *UNDER_WAY], default="conquest")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", choices=SCALES, default="standard")
    parser.add_argument("--minutes", type=float, default=90, help="unless the match ends first")
    parser.add_argument(
        "--play-on", action="store_true", help="go on past a victory, and fail on steady growth"
    )
    parser.add_argument("--sizes", type=Path, metavar="FILE", help="every size, a line a minute")
    asked = parser.parse_args()
    match = Match(asked.scenario, asked.seed, SCALES[asked.size], played=False)
    with (asked.sizes or Path(os.devnull)).open("w") as log:
        faults, samples = soak(match, asked.minutes, asked.play_on, log)
    growing, summary = report_growth(samples) if asked.play_on else [], summarise(match)
    shown = ("minutes", "winner", "victory", "captures", "kills", "deliveries")
    print(", ".join(f"{name} {summary[name]}" for name in shown), f"- {len(faults)} faults")
    return 1 if faults or growing else 0


if __name__ == "__main__":
    sys.exit(main())
