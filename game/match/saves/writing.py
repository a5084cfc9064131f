"""From a match to the bytes of a save."""

import zlib
from base64 import b64encode
from collections.abc import Iterator
from functools import partial

from game.content.definitions import Content
from game.ecs.snapshot import Snapshot, snapshot
from game.match.codec import plain
from game.match.journal import GZIP
from game.match.json_text import to_json
from game.match.match import Match
from game.match.saves.card import Card, Occasion, card_for
from game.match.saves.catalogue import PLAIN_RECORDS, Frame, components, keyed_by
from game.match.saves.envelope import Envelope, seal
from game.sim.dice import Dice
from game.sim.factions import Relations

BATCH = 16  # components to a line, which is the least work that can be done in a frame
Line = tuple[str, str, object]


class Packing:
    """A save in the making. It is of the match as it was at the start, however that moves on."""

    def __init__(self, match: Match, card: Card) -> None:
        self.card, self._journal = card, match.journal.packed()
        self._lines = iter(list(_lines(match)))
        self._state, self._packer = bytearray(), zlib.compressobj(wbits=GZIP)

    def advance(self) -> bool:
        """Does a little of the work. False once there is none left."""
        if line := next(self._lines, None):
            self._state += self._packer.compress(to_json(line).encode() + b"\n")
        return line is not None

    def finish(self) -> Envelope:
        while self.advance():
            pass
        return Envelope(self.card, bytes(self._state) + self._packer.flush(), self._journal)


def save(match: Match, name: str = "") -> bytes:
    return seal(Packing(match, card_for(match, Occasion.NAMED, name)).finish())


def _lines(match: Match) -> Iterator[Line]:
    world, taken = match.world, snapshot(match.world)
    yield "frame", "", plain(Frame, _frame(match, taken))
    for name, kind in PLAIN_RECORDS.items():
        if isinstance(record := world.resource(kind), dict):
            key_kind, value_kind = keyed_by(kind)
            for key, value in record.items():
                yield "entry", name, (plain(key_kind, key), plain(value_kind, value))
        else:
            yield "record", name, plain(kind, record)
    for arrays in taken.tables:
        yield "table", "", None
        for column, cells in arrays.items():
            yield "column", repr(column), partial(_base64, cells.tobytes())
    for kind, store in taken.objects.items():
        if components().get(kind.__name__) is not kind:
            raise TypeError(f"to be saved, {kind.__name__} must be in a feature's components.py")
        held = [(entity, plain(kind, component)) for entity, component in store.items()]
        for first in range(0, len(held), BATCH):
            yield "components", kind.__name__, held[first : first + BATCH]


def _frame(match: Match, taken: Snapshot) -> Frame:
    content, relations = match.world.resource(Content), match.world.resource(Relations)
    return Frame(
        tuple(content.goods),
        tuple(content.factions),
        relations.empires,
        relations.treaties,
        match.world.resource(Dice).source.getstate()[1],
        tuple(taken.spare_ids.tolist()),
        match.journal.lines,
        match.journal.last_tick,
        match.notes,
    )


def _base64(cells: bytes) -> str:
    return b64encode(cells).decode()
