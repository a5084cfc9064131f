"""A store on a file system."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.match.disk import UNFINISHED, read_start, write_whole
from game.match.store import StoreError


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


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(error.strerror or str(error)) from error
