"""The outside of a save: three lines of text, then two gzip streams.

FARHELM <version> <bytes in the first stream> <bytes in the second>
<SHA-256 of all but this line>
<the card, as JSON>
"""

import gzip
import hashlib
import io
import re
from typing import NamedTuple

from game.match.codec import plain, typed
from game.match.json_text import from_json, to_json
from game.match.saves.card import Card
from game.match.saves.errors import SaveError, as_damage
from game.sim.words import say

VERSION, SUFFIX, MEGABYTE = 1, ".farhelm", 1_000_000
LARGEST_FILE, LARGEST_STATE, LARGEST_JOURNAL = 16 * MEGABYTE, 24 * MEGABYTE, 48 * MEGABYTE
LONGEST_HEAD, LONGEST_LINE = 64_000, MEGABYTE
MAGIC = re.compile(rb"FARHELM (\d{1,9})\b")
HEAD = re.compile(rb"(FARHELM \d+ (\d{1,9}) (\d{1,9})\n)([0-9a-f]{64})\n([^\n]*)\n")
CUT = say("This save is cut short: copy or download it again")
NEWER = say("This save is from a newer Farhelm: update the game to open it")
ALTERED = say("This save has been altered or damaged since it was written")


class Envelope(NamedTuple):
    card: Card
    state: bytes  # both still packed
    journal: bytes


def seal(envelope: Envelope) -> bytes:
    card, state, journal = envelope
    first = f"FARHELM {VERSION} {len(state)} {len(journal)}\n".encode()
    rest = to_json(plain(Card, card)).encode() + b"\n" + state + journal
    return first + hashlib.sha256(first + rest).hexdigest().encode() + b"\n" + rest


def read_card(start: bytes) -> Card:
    """From the first `LONGEST_HEAD` bytes of a file. The rest is not checked."""
    line = _head(start)[5]
    with as_damage():
        card: Card = typed(Card, from_json(line))
    return card


def unseal(data: bytes) -> Envelope:
    if len(data) > LARGEST_FILE:
        limit = LARGEST_FILE // MEGABYTE
        raise SaveError(say("This file is over {limit} MB, too large to be a save", limit=limit))
    head = _head(data)
    middle = head.end() + int(head[2])
    if len(data) < middle + int(head[3]):
        raise SaveError(CUT)
    if hashlib.sha256(head[1] + data[head.start(5) :]).hexdigest().encode() != head[4]:
        raise SaveError(ALTERED)
    return Envelope(read_card(data), data[head.end() : middle], data[middle:])


def unpack(packed: bytes, largest: int) -> io.BytesIO:
    """Stops at the limit, however far the stream would go on."""
    with as_damage():
        text = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(largest + 1)
    if len(text) > largest:
        limit = largest // MEGABYTE
        raise SaveError(say("This save unpacks to more than the limit of {limit} MB", limit=limit))
    return io.BytesIO(text)


def _head(data: bytes) -> re.Match[bytes]:
    start = data[:LONGEST_HEAD]
    if not start:
        raise SaveError(say("This file is empty"))
    if (magic := MAGIC.match(start)) and int(magic[1]) > VERSION:
        raise SaveError(NEWER)
    if head := HEAD.match(start):
        return head
    if b"FARHELM " not in start[:16] and not b"FARHELM ".startswith(start):
        raise SaveError(say("This file is not a Farhelm save"))
    whole = start.count(b"\n") >= 3 or len(start) == LONGEST_HEAD
    raise SaveError(ALTERED if whole else CUT)
