"""Reading a file of any size, and writing one so that it is never left half-written."""

import errno
import os
import secrets
from pathlib import Path

UNFINISHED = ".part"


def read_start(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def require_replaceable(path: Path) -> None:
    """Renaming over a device or a pipe would destroy it."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "Is a directory, a device or a pipe")


def write_whole(path: Path, data: bytes) -> None:
    """Whenever the process dies, the path holds either what it held before or all of `data`."""
    path = Path(os.path.realpath(path))  # a link stays a link
    require_replaceable(path)
    # Not from `tempfile`, whose files nobody else may read.
    draft = path.with_name(f".farhelm-{secrets.token_hex(4)}{UNFINISHED}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
