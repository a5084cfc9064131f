"""Slow-to-get files, kept outside the checkout. An entry is one file: whole, or absent."""

import hashlib
import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from game.publish.errors import BuildError
from game.publish.pins import Pin
from game.publish.progress import waiting

FOLDER_VARIABLE = "FARHELM_CACHE"

# Given an empty scratch folder, makes a file there and returns its path.
Maker = Callable[[Path], Path]


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fingerprint(*inputs: object) -> str:
    """A short name for whatever is made from `inputs`, which must have a stable repr."""
    return sha256(repr(inputs).encode())[:12]


@dataclass(frozen=True)
class Cache:
    folder: Path

    @classmethod
    def for_user(cls) -> Self:
        return cls(Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("farhelm")).resolve())

    def pinned(self, pin: Pin, fetch: Maker, remedy: str) -> Path:
        """A third-party file, checked against its pin on arrival and on every later use."""

        def fetch_and_check(scratch: Path) -> Path:
            fetched = fetch(scratch)
            if not fetched.is_file():
                raise BuildError(f"{pin.file_name} is no longer on offer; {remedy}")
            if (found := sha256(fetched.read_bytes())) != pin.sha256:
                raise BuildError(
                    f"{pin.file_name} has the wrong hash ({found[:12]}, not {pin.sha256[:12]}) "
                    f"and was discarded; {remedy}"
                )
            return fetched

        return self.entry(
            pin.file_name, fetch_and_check, lambda path: sha256(path.read_bytes()) == pin.sha256
        )

    def entry(self, name: str, make: Maker, is_intact: Callable[[Path], bool]) -> Path:
        """Makes the entry if it is absent or damaged. Of two builds, one waits for the other."""
        path = self.folder / name
        if path.is_file() and is_intact(path):
            return path
        with self._lock(name):
            if not (path.is_file() and is_intact(path)):
                path.unlink(missing_ok=True)
                scratch = self.folder / "scratch" / name
                shutil.rmtree(scratch, ignore_errors=True)  # left by a build that was killed
                scratch.mkdir(parents=True)
                try:
                    make(scratch).replace(path)
                finally:
                    shutil.rmtree(scratch, ignore_errors=True)
        return path

    def _lock(self, name: str) -> AbstractContextManager[object]:
        lock = FileLock(self.folder / "locks" / name)
        try:
            (self.folder / "locks").mkdir(parents=True, exist_ok=True)
            return lock.acquire(blocking=False)
        except Timeout:
            with waiting(f"Waiting for another build to make {name}"):
                return lock.acquire()
        except OSError as error:
            raise BuildError(
                f"cannot write to the cache {self.folder} ({error.strerror}); "
                f"set {FOLDER_VARIABLE} to a folder that you can write to"
            ) from error
