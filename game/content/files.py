"""Reads one file. Its `label` is what a message calls it."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from game.content.schema import ContentError

LARGEST_FILE = 256_000  # bytes
BOM = "\ufeff"  # taken off by hand, since pygbag lacks the codec that would


class File(NamedTuple):
    path: Path
    label: str

    def text(self) -> str:
        try:
            if (size := self.path.stat().st_size) > LARGEST_FILE:
                raise self.fault(f"has {size:,} bytes, and the limit is {LARGEST_FILE:,}")
            return normalize("NFC", self.path.read_text(encoding="utf-8").removeprefix(BOM))
        except UnicodeDecodeError as error:
            raise self.fault("is not UTF-8; save it with that encoding") from error
        except OSError as error:
            raise self.fault(f"cannot be read: {error.strerror}") from error

    def tables(self) -> dict[str, Any]:
        text = self.text()
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise self.fault(str(error)) from error
        except (ValueError, RecursionError) as error:
            raise self.fault("holds a number far too long, or lists nested far too deep") from error

    def fault(self, message: str) -> ContentError:
        return ContentError(f"{self.label}: {message}")
