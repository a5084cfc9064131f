"""The `farhelm` command."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from game import headless
from game.content.loading import load_content
from game.content.schema import ContentError
from game.match.flags import OneLineParser, add_load_flag, add_match_flags, add_mod_flag
from game.match.options import OptionError
from game.match.rulebook import rulebook
from game.match.saves.errors import SaveError
from game.match.saves.files import read_file
from game.match.saves.replay import Replay
from game.paths import ASSETS
from game.publish import command as web
from game.publish.errors import BuildError

INTERRUPTED = 130  # the shell's code for Ctrl+C


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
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
    add_match_flags(parser)
    add_load_flag(parser)
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="commands")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose.capitalize() + ".")

    build = command("web", "build the browser game, and serve it or write it out")
    web.add_arguments(build)
    add_mod_flag(build)
    build.set_defaults(run=web.run)

    simulate = command("simulate", "run a match with computer players only, and no display")
    add_match_flags(simulate)
    add_load_flag(simulate)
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
    add_mod_flag(replay)
    replay.set_defaults(run=_replay)

    check = command("check", "validate the data files")
    check.add_argument(
        "folder", nargs="?", type=Path, default=ASSETS / "data", help="of TOML files"
    )
    add_mod_flag(check)
    check.set_defaults(run=_check)
    return parser


def _play(arguments: argparse.Namespace) -> None:
    _open_window(arguments, save=headless.saved_match(arguments))


def _replay(arguments: argparse.Namespace) -> None:
    replay = Replay(read_file(arguments.file), headless.mods_of(arguments))
    if arguments.json:
        headless.run_replay(replay)
    else:
        _open_window(arguments, replay=replay.data)


def _open_window(arguments: argparse.Namespace, **opening: bytes | None) -> None:
    # Imported here, so that the other commands do not load pygame.
    from game.client.app import play
    from game.client.host.desktop import DesktopHost

    asyncio.run(play(DesktopHost(vars(arguments)), **opening))


def _check(arguments: argparse.Namespace) -> None:
    content = load_content(arguments.folder, mods := tuple(headless.mods_of(arguments)))
    rulebook(mods)
    kinds = ("goods", "hulls", "modules", "designs", "factions", "techs", "planets")
    print("Valid:", ", ".join(f"{len(getattr(content, kind))} {kind}" for kind in kinds))
