"""The high scores: a top ten for each mode, in one JSON file. docs/arcade.md has the format."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple
from unicodedata import normalize

from game.match.json_text import from_json
from game.match.store import Store, StoreError
from game.sim.clock import ticks
from game.sim.words import Words, say

FOLDER, KEY = "scores", "scores/high-scores.json"
FORMAT, VERSION = "farhelm-scores", 1
PLACES, LONGEST_NAME, LARGEST_NUMBER = 10, 16, 10**12
SAME_ENDING = ticks(10)  # a match plays on before its verdict, for a time that follows the frames
LARGEST_FILE = 1 << 20  # bytes; a full one takes under 10 KB


class Entry(NamedTuple):
    name: str
    score: int
    date: str  # ISO 8601, in local time
    seed: int
    ticks: int


@dataclass(slots=True)
class Scores:
    tables: dict[str, list[Entry]] = field(default_factory=dict)
    name: str = ""  # the last one entered

    def add(self, table: str, entry: Entry, *, once: bool = False) -> Entry:
        """With `once`, the same end to the same match is not added again, but returned."""
        entries = self.tables.get(table, [])
        for old in entries if once else ():
            if (old.score, old.seed) == (entry.score, entry.seed) and (
                abs(old.ticks - entry.ticks) <= SAME_ENDING
            ):
                return old
        self.tables[table] = _ranked([*entries, entry])
        return entry

    def place_of(self, table: str, entry: Entry | None) -> int:
        """From 1, or 0 if it is not in the table."""
        entries = enumerate(self.tables.get(table, ()), start=1)
        return max((place for place, each in entries if each == entry), default=0)

    def rename(self, table: str, entry: Entry, name: str) -> Entry:
        self.name = tidy_name(name)
        renamed = entry._replace(name=self.name)
        if place := self.place_of(table, entry):
            self.tables[table][place - 1] = renamed
        return renamed


class LeftAloneError(Exception):
    """The file must not be written over. Its one argument says why, in words."""


class ScoreBook:
    """Reads the file afresh for each change, so that what another tab has added is kept."""

    def __init__(self, store: Store) -> None:
        self._store, self.scores = store, Scores()
        self.trouble: Words | None = None

    async def update(self, change: Callable[[Scores], object] = lambda scores: None) -> None:
        """If the file cannot be used, the change is still made to `scores`, for this screen."""
        try:
            self.scores = await self._read()
        except (StoreError, LeftAloneError) as error:
            self._note(error)
            change(self.scores)
            return
        before = encode(self.scores)
        change(self.scores)
        if (after := encode(self.scores)) != before:
            try:
                await self._store.write(KEY, after)
            except StoreError as error:
                self._note(error)

    async def _read(self) -> Scores:
        data = await self._store.read(KEY, LARGEST_FILE + 1)
        if data is None:
            return Scores()
        if len(data) > LARGEST_FILE:
            raise LeftAloneError(say("The score file is too large to read, and is left alone."))
        try:
            return decode(data)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            taken = await self._store.keys(FOLDER)
            aside = next(
                key for n in count(1) if (key := f"{FOLDER}/damaged-{n}.json") not in taken
            )
            await self._store.write(aside, data)
            await self._store.delete(KEY)
            self.trouble = say("The score file was damaged. It is set aside as {file}.", file=aside)
            return Scores()

    def _note(self, error: StoreError | LeftAloneError) -> None:
        unkept = say("Scores cannot be kept: {reason}.", reason=str(error))
        self.trouble = error.args[0] if isinstance(error, LeftAloneError) else unkept


def tidy_name(name: str) -> str:
    words = normalize("NFC", " ".join(name.split()))
    shown = "".join(filter(str.isprintable, words)).strip()
    return shown if len(shown) <= LONGEST_NAME else shown[: LONGEST_NAME - 1] + "…"


def encode(scores: Scores) -> bytes:
    tables = {name: [each._asdict() for each in rows] for name, rows in scores.tables.items()}
    whole = {"format": FORMAT, "version": VERSION, "name": scores.name, "tables": tables}
    return json.dumps(whole, indent=1).encode() + b"\n"


def decode(data: bytes) -> Scores:
    whole = from_json(data)
    if whole["format"] != FORMAT:
        raise ValueError("not a score file")
    if _number(whole["version"]) > VERSION:
        raise LeftAloneError(say("The score file is from a newer Farhelm, and is left alone."))
    tables = {name: _ranked(list(map(_entry, rows))) for name, rows in whole["tables"].items()}
    return Scores(tables, tidy_name(whole["name"]))


def _entry(row: Any) -> Entry:
    date = "".join(filter(str.isprintable, row["date"].strip()))[:32]
    score, seed, ticks = (_number(row[key]) for key in ("score", "seed", "ticks"))
    return Entry(tidy_name(row["name"]), score, date, seed, ticks)


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value <= LARGEST_NUMBER:
        raise ValueError("not a whole number in range")
    return value


def _ranked(entries: list[Entry]) -> list[Entry]:
    """The sort is stable, so a tie goes to whoever came first."""
    return sorted(entries, key=lambda entry: -entry.score)[:PLACES]
