"""Why a file will not open."""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import error as ZlibError  # noqa: N812

from game.sim.words import Words, say


class SaveError(Exception):
    """The reason is one line, fit to show a player."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.reason = reason


@contextmanager
def as_damage() -> Iterator[None]:
    """Around code that works on what a file holds, and so fails in the ways that the file does."""
    try:
        yield
    except (
        ArithmeticError,
        EOFError,
        LookupError,
        OSError,
        TypeError,
        ValueError,
        ZlibError,
    ) as error:
        detail = ascii(f"{type(error).__name__}: {error}"[:120])[1:-1]
        raise SaveError(say("This save is damaged inside ({detail})", detail=detail)) from error
