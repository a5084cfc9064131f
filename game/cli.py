"""The `farhelm` command."""

import argparse
import asyncio
import json
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from game.content.loading import load_content
from game.content.schema import ContentError
from game.match.flags import add_match_flags
from game.match.match import Match
from game.match.options import OptionError, parse_options
from game.match.summary import summarise
from game.paths import ASSETS
from game.publish import command as web
from game.publish.errors import BuildError
from game.sim.clock import ticks

LONGEST_SIMULATION = 100_000  # minutes
INTERRUPTED = 130  # the shell's code for Ctrl+C


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (BuildError, ContentError, OptionError) as error:
        sys.exit(f"farhelm: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="farhelm", description="With no command, plays Farhelm in a window."
    )
    add_match_flags(parser)
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose.capitalize() + ".")

    build = command("web", "build the browser game, and serve it or write it out")
    web.add_arguments(build)
    build.set_defaults(run=web.run)

    simulate = command("simulate", "run a match with computer players only, and no display")
    add_match_flags(simulate)
    simulate.add_argument("--minutes", default="10", metavar="M", help="at most (default: 10)")
    simulate.add_argument("--json", action="store_true", help="print the result as one object")
    simulate.set_defaults(run=_simulate)

    check = command("check", "validate the data files")
    check.add_argument(
        "folder", nargs="?", type=Path, default=ASSETS / "data", help="of TOML files"
    )
    check.set_defaults(run=_check)
    return parser


def _play(arguments: argparse.Namespace) -> None:
    # Imported here, so that the other commands neither load pygame nor print its greeting.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.client.app import play
    from game.client.host.desktop import DesktopHost

    asyncio.run(play(DesktopHost(vars(arguments))))


def _simulate(arguments: argparse.Namespace) -> None:
    options, length = parse_options(vars(arguments)), ticks(60 * _minutes(arguments.minutes))
    match = Match.from_options(options, played=False)
    for _ in tqdm(range(length), unit="tick", leave=False, disable=None):
        if match.outcome.over:
            break
        match.step()
    summary = summarise(match)
    if arguments.json:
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


def _check(arguments: argparse.Namespace) -> None:
    content = load_content(arguments.folder)
    kinds = ("goods", "hulls", "modules", "designs", "factions", "techs", "planets")
    print("Valid:", ", ".join(f"{len(getattr(content, kind))} {kind}" for kind in kinds))
