"""The command-line form of the match options."""

import argparse

from game.match.options import CHOICES

HELP = {
    "scenario": "what to play, with no menu first",
    "size": "how many ships and asteroids there are",
    "lang": "the language of the interface",
}


def add_match_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="N", help="the same seed gives the same match")
    for name, choices in CHOICES.items():
        parser.add_argument(f"--{name}", metavar="|".join(choices), help=HELP[name])
