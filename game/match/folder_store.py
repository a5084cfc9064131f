"""A store on a file system."""

import asyncio
import os
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from game.match.store import StoreError

UNFINISHED = ".part"


class FolderStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    async def keys(self, folder: str) -> list[str]:
        with _explained():
            files = [path for path in (self.folder / folder).glob("*") if path.is_file()]
        return sorted(f"{folder}/{path.name}" for path in files if path.suffix != UNFINISHED)

    async def read(self, key: str, most: int) -> bytes | None:
        with _explained():
            return read_start(self.folder / key, most) if (self.folder / key).exists() else None

    def write(self, key: str, data: bytes) -> Awaitable[None]:
        """On another thread, since waiting for the disk would drop frames."""
        return asyncio.get_running_loop().run_in_executor(None, self._write, key, data)

    async def delete(self, key: str) -> None:
        with _explained():
            (self.folder / key).unlink(missing_ok=True)

    def _write(self, key: str, data: bytes) -> None:
        with _explained():
            (self.folder / key).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.folder / key, data)


def read_start(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def write_whole(path: Path, data: bytes) -> None:
    """Whenever the process dies, the path holds either what it held before or all of `data`."""
    with NamedTemporaryFile(dir=path.parent, suffix=UNFINISHED, delete=False) as file:
        draft = Path(file.name)
        try:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            file.close()
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(error.strerror or str(error)) from error
