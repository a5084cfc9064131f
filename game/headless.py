"""The commands that run a match with no display."""

import argparse
import json
import math
import sys

from tqdm import tqdm

from game.match.match import Match
from game.match.options import OptionError, parse_options
from game.match.saves.files import read_file, require_writable, write_file
from game.match.saves.reading import load, vet
from game.match.saves.replay import STRAYED, Replay
from game.match.saves.writing import save
from game.match.summary import summarise
from game.sim.clock import ticks

LONGEST_SIMULATION = 100_000  # minutes


def simulate(arguments: argparse.Namespace) -> None:
    options = parse_options(vars(arguments), arguments.mod)
    length = ticks(60 * _minutes(arguments.minutes))
    outputs = [path for path in (arguments.save, arguments.record) if path]
    for path in outputs:
        require_writable(path)
    if data := saved_match(arguments):
        match = load(data, options.mods)
    else:
        match = Match.from_options(options, played=False)
    for _ in tqdm(range(length), unit="tick", leave=False, disable=None):
        if match.outcome.over:
            break
        match.step()
    for path in outputs:
        write_file(path, save(match, path.stem))
    _print_summary(match, arguments.json)


def run_replay(replay: Replay) -> None:
    if replay.card.traceback:
        recorded = "\n".join(ascii(line)[1:-1] for line in replay.card.traceback.splitlines())
        print(f"The match ended in this error:\n{recorded}", file=sys.stderr)
    with tqdm(total=replay.card.tick, unit="tick", leave=False, disable=None) as progress:
        while not replay.ended:
            replay.step()
            progress.update()
    if replay.strayed:
        raise SystemExit(f"farhelm: {STRAYED} (It differs by tick {replay.tick}; use --load.)")
    _print_summary(replay, as_json=True)
    replay.step_into_the_crash()


def saved_match(arguments: argparse.Namespace) -> bytes | None:
    if "load" not in arguments:
        return None
    vet(data := read_file(arguments.load), arguments.mod)
    return data


def _print_summary(match: Match, as_json: bool) -> None:
    summary = summarise(match)
    if as_json:
        print(json.dumps(summary))
        return
    empires = summary.pop("empires")
    for name, value in summary.items():
        print(f"{name:<14}{'none' if value is None else value}")
    for empire in empires:
        name = empire.pop("id")
        print(f"{name:<14}" + ", ".join(f"{what} {count}" for what, count in empire.items()))


def _minutes(text: str) -> float:
    try:
        minutes = float(text)
    except ValueError:
        minutes = math.nan
    if not 0 <= minutes <= LONGEST_SIMULATION:
        raise OptionError(f"minutes must be from 0 to {LONGEST_SIMULATION}, not {text[:40]!r}")
    return minutes
