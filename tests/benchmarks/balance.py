"""Plays computer matches through `farhelm simulate`, and judges their balance: `make balance`."""

import argparse
import json
import math
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from game.match.options import CHOICES
from game.sim.clock import ticks
from game.sim.victory.rules import TIME_LIMIT

ROOT = Path(__file__).parents[2]
FACTIONS = CHOICES["faction"]
SHORTEST, LONGEST = 30, 70  # minutes
MOST = 10 / 12  # of the matches
WINNERS, KINDS = 3, 2
SLOWEST = 20  # times real time
OUTRIGHT = ("domination", "wonder")


def seconds_spent():
    """The processor time of finished matches, which a busy machine does not inflate."""
    if sys.platform == "win32":  # it keeps no such count
        return time.perf_counter()
    return os.times().children_user + os.times().children_system


def simulate(seed, *flags):
    command = shutil.which("farhelm", path=str(Path(sys.executable).parent)) or "farhelm"
    minutes = str(TIME_LIMIT // ticks(60) + 1)
    arguments = [command, "simulate", "--json", "--seed", str(seed), "--minutes", minutes, *flags]
    start = seconds_spent()
    # The path makes the command play this checkout, whichever one is installed.
    run = subprocess.run(
        arguments, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    if run.returncode:
        raise SystemExit(f"{' '.join(arguments)} failed:\n{run.stderr}")
    result = json.loads(run.stdout)
    return result | {"speed": result["minutes"] * 60 / (seconds_spent() - start)}


def standard(seed):
    return simulate(seed, "--faction", FACTIONS[seed % len(FACTIONS)])


def duel(seed):
    """Hard and easy swap seats with each seed, and the first seat changes faction every two."""
    first, hard_is_first = FACTIONS[seed // 2 % len(FACTIONS)], seed % 2 == 0
    levels = "hard,easy" if hard_is_first else "easy,hard"
    flags = ("--size", "small", "--rivals", "1", "--faction", first, "--difficulty", levels)
    result = simulate(seed, *flags)
    (second,) = [side["id"] for side in result["empires"] if side["id"] in set(FACTIONS) - {first}]
    hard, easy = (first, second) if hard_is_first else (second, first)
    return result | {"hard": hard, "easy": easy}


def verdicts(matches, duels):
    """For each target: whether it is met, and the figures."""

    def most(what, passed, of):
        needed = math.ceil(len(of) * MOST - 1e-9)
        return len(passed) >= needed, f"{what}: {len(passed)} of {len(of)} (needs {needed})"

    def variety(what, counts, needed):
        shown = ", ".join(f"{name} {count}" for name, count in counts.most_common())
        return len(counts) >= needed, f"{what}: {shown or 'none'} (needs {needed} different)"

    if matches:
        won = [match for match in matches if match["victory"] in OUTRIGHT]
        timely = [match for match in won if SHORTEST <= match["minutes"] <= LONGEST]
        yield most(f"Won outright in {SHORTEST} to {LONGEST} minutes", timely, matches)
        yield variety("Winners", Counter(match["winner"] for match in won), WINNERS)
        yield variety("Victories", Counter(match["victory"] for match in won), KINDS)
        yield most("Systems changed hands", [each for each in matches if each["captures"]], matches)
        slowest = min(match["speed"] for match in matches)
        yield slowest >= SLOWEST, f"Slowest match: {slowest:.1f} x real time (needs {SLOWEST})"
    if duels:
        hard_won = [duel for duel in duels if duel["winner"] == duel["hard"]]
        yield most("Hard beat easy", hard_won, duels)


def print_table(results, *columns):
    if not results:
        return
    print("| " + " | ".join(column.capitalize() for column in columns) + " |")
    print("|" + "---|" * len(columns))
    for result in results:
        cells = (result[column] for column in columns)
        print("| " + " | ".join(f"{c:.1f}" if isinstance(c, float) else str(c) for c in cells), "|")
    print(
        f"\nMedian length: {statistics.median(each['minutes'] for each in results):.1f} minutes\n"
    )


def at_least(least):
    def whole_number(text):
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be {least} or more")
        return int(text)

    return whole_number


def main():
    parser = argparse.ArgumentParser(description="Exits with 1 if any target is missed.")
    parser.add_argument("--first-seed", type=at_least(0), default=2001)
    parser.add_argument("--count", type=at_least(0), default=12, help="standard matches")
    parser.add_argument("--duels", type=at_least(0), default=12, help="of hard against easy")
    parser.add_argument("--jobs", type=at_least(1), default=os.cpu_count(), help="matches at once")
    asked = parser.parse_args()
    games = [(standard, asked.first_seed + number) for number in range(asked.count)]
    games += [(duel, asked.first_seed + number) for number in range(asked.duels)]
    if not games:
        parser.error("there is nothing to play")
    with ProcessPoolExecutor(asked.jobs) as pool:
        playing = [pool.submit(*game) for game in games]
        results = [game.result() for game in tqdm(playing, unit="match", leave=False, disable=None)]
    matches, duels = results[: asked.count], results[asked.count :]
    print_table(matches, "seed", "minutes", "winner", "victory", "captures", "ships", "speed")
    print_table(duels, "seed", "minutes", "hard", "easy", "winner", "victory")
    judged = list(verdicts(matches, duels))
    for met, figures in judged:
        print("met   " if met else "MISSED", figures)
    return 0 if all(met for met, _ in judged) else 1


if __name__ == "__main__":
    sys.exit(main())
