"""The command-line form of the match options."""

import argparse
from pathlib import Path
from typing import NoReturn

from game.match.options import CHOICES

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


def add_match_flags(parser: argparse.ArgumentParser) -> None:
    for name, purpose in HELP.items():
        metavar = "|".join(CHOICES.get(name, "N"))
        # With no default, a command does not erase a flag that was given before it.
        parser.add_argument(f"--{name}", metavar=metavar, help=purpose, default=argparse.SUPPRESS)
    add_mod_flag(parser)


def add_load_flag(parser: argparse.ArgumentParser) -> None:
    purpose = "go on with a saved match, in place of a new one"
    parser.add_argument(
        "--load", type=Path, metavar="FILE", help=purpose, default=argparse.SUPPRESS
    )


def add_mod_flag(parser: argparse.ArgumentParser) -> None:
    purpose = "a mod's folder; repeat it for several, and a later one overrides an earlier"
    parser.add_argument(
        "--mod", type=Path, action="append", metavar="DIR", help=purpose, default=argparse.SUPPRESS
    )
