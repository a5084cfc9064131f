"""The command-line form of the match options."""

import argparse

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


def add_match_flags(parser: argparse.ArgumentParser) -> None:
    for name, purpose in HELP.items():
        metavar = "|".join(CHOICES.get(name, "N"))
        # With no default, a command does not erase a flag that was given before it.
        parser.add_argument(f"--{name}", metavar=metavar, help=purpose, default=argparse.SUPPRESS)
