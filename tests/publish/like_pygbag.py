"""Takes away what pygbag's Python lacks. As a pytest plugin, it does so for the game's code."""

import builtins
import codecs
import encodings
import sys

LACKING = {"statistics", "wave", "timeit", "cProfile", "graphlib"}
CODECS = {"ascii", "cp437", "idna", "latin_1", "unicode_escape", "utf_8"}

_import = builtins.__import__


def _import_as_pygbag_would(name, globals=None, *rest, **named):
    if name in LACKING and (globals or {}).get("__name__", "").startswith("game."):
        raise ModuleNotFoundError(f"pygbag lacks {name}")
    return _import(name, globals, *rest, **named)


def _find_codec(name):
    wanted = encodings.normalize_encoding(name)
    known = encodings.aliases.aliases.get(wanted, wanted) in CODECS
    return encodings.search_function(name) if known or not _asked_by_the_game() else None


def _asked_by_the_game():
    frame = sys._getframe()
    while frame and not frame.f_globals.get("__name__", "").startswith("game."):
        frame = frame.f_back
    return frame is not None


builtins.__import__ = _import_as_pygbag_would
codecs.unregister(encodings.search_function)
codecs.register(_find_codec)
