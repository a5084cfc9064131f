"""The `farhelm` command."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import headless
from game.content.loading import load_content
from game.content.schema import ContentError
from game.match.options import CHOICES, OptionError
from game.match.rulebook import rulebook
from game.match.saves.errors import SaveError
from game.match.saves.files import read_file
from game.match.saves.replay import Replay
from game.paths import ASSETS
from game.publish import command as web
from game.publish.errors import BuildError

# So that the other commands do not load pygame.
lazy from game.client.app import play
lazy from game.client.host.desktop import DesktopHost

INTERRUPTED = 130  # the shell's code for Ctrl+C
HELP = {
    "seed": "the same seed gives the same match (default: a new one)",
    "scenario": "what to play, with no menu first",
    "size": "how large the galaxy, or the fight, is",
    "faction": "the first empire, which is the player's",
    "rivals": "how many other empires there are (default: 3)",
    "difficulty": "how well they play; a list, as in hard,easy, goes to each empire in turn",
    "lang": "the language of the interface",
}


class OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"farhelm: {message}; see `{self.prog} --help`\n")


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    arguments.mod = (*arguments.first_mod, *arguments.mod)
    try:
        arguments.run(arguments)
    except (BuildError, ContentError, OptionError, SaveError) as error:
        sys.exit(f"farhelm: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _parser() -> argparse.ArgumentParser:
    parser = OneLineParser(
        prog="farhelm", description="With no command, plays Farhelm in a window."
    )
    _add_match_flags(parser)
    _add_mod_flag(parser, "first_mod")  # apart, or a command's own list would replace this one
    parser.set_defaults(run=_play, mod=[])
    commands = parser.add_subparsers(title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose.capitalize() + ".")
        _add_mod_flag(added, "mod")
        return added

    build = command("web", "build the browser game, and serve it or write it out")
    web.add_arguments(build)
    build.set_defaults(run=web.run)

    simulate = command("simulate", "run a match with computer players only, and no display")
    _add_match_flags(simulate)
    simulate.add_argument("--minutes", default="10", metavar="M", help="at most (default: 10)")
    simulate.add_argument("--json", action="store_true", help="print the result as one object")
    simulate.add_argument("--save", type=Path, metavar="FILE", help="write the match as it ends")
    simulate.add_argument(
        "--record", type=Path, metavar="FILE", help="the same, since every save holds its replay"
    )
    simulate.set_defaults(run=headless.simulate)

    replay = command("replay", "watch a saved match from its start")
    replay.add_argument("file", type=Path, help="a save, a replay or a crash report")
    replay.add_argument("--json", action="store_true", help="with no display; print the result")
    replay.set_defaults(run=_replay)

    check = command("check", "validate the data files")
    check.add_argument(
        "folder", nargs="?", type=Path, default=ASSETS / "data", help="of TOML files"
    )
    check.set_defaults(run=_check)
    return parser


def _add_match_flags(parser: argparse.ArgumentParser) -> None:
    # With no default, a command does not erase a flag that was given before it.
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    for name, purpose in HELP.items():
        add(f"--{name}", metavar="|".join(CHOICES.get(name, "N")), help=purpose)
    add("--load", type=Path, metavar="FILE", help="go on with a saved match, in place of a new one")


def _add_mod_flag(parser: argparse.ArgumentParser, dest: str) -> None:
    purpose = "a mod's folder; repeat it for several, and a later one overrides an earlier"
    parser.add_argument(
        "--mod", dest=dest, type=Path, action="append", default=[], metavar="DIR", help=purpose
    )


def _play(arguments: argparse.Namespace) -> None:
    _open_window(arguments, save=headless.saved_match(arguments))


def _replay(arguments: argparse.Namespace) -> None:
    replay = Replay(read_file(arguments.file), arguments.mod)
    if arguments.json:
        headless.run_replay(replay)
    else:
        _open_window(arguments, replay=replay.data)


def _open_window(arguments: argparse.Namespace, **opening: bytes | None) -> None:
    if any(opening.values()):
        arguments.scenario = None  # or that match would start first, and leave an autosave
    asyncio.run(play(DesktopHost(vars(arguments)), **opening))


def _check(arguments: argparse.Namespace) -> None:
    content = load_content(arguments.folder, arguments.mod)
    rulebook(arguments.mod)
    kinds = ("goods", "hulls", "modules", "designs", "factions", "techs", "planets")
    print("Valid:", ", ".join(f"{len(getattr(content, kind))} {kind}" for kind in kinds))
