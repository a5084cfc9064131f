"""Saves as files that the user names."""

from pathlib import Path
from tempfile import TemporaryFile

from game.match.disk import read_start, require_replaceable, write_whole
from game.match.saves.envelope import LARGEST_FILE
from game.match.saves.errors import SaveError
from game.sim.words import say


def read_file(path: Path) -> bytes:
    """One byte past the limit is enough to refuse it by."""
    try:
        return read_start(path, LARGEST_FILE + 1)
    except OSError as error:
        raise _failure(path, error) from error


def write_file(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise _failure(path, error) from error


def require_writable(path: Path) -> None:
    """Asked before a long run, so that its result is not lost to a slip in a name."""
    try:
        require_replaceable(path)
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise _failure(path, error) from error
    if path.exists() and not read_file(path).startswith(b"FARHELM ") and path.stat().st_size:
        raise SaveError(say("{path} is not a save, and was left as it is", path=str(path)))


def _failure(path: Path, error: OSError) -> SaveError:
    return SaveError(say("{path}: {reason}", path=str(path), reason=error.strerror or ""))
