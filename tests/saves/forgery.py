"""Saves whose insides have been changed, and whose checksum has been put right."""

import gzip
import json
from dataclasses import replace

from game.match.saves.envelope import seal, unseal


def lines_of(packed):
    return [json.loads(line) for line in gzip.decompress(packed).splitlines()]


def packed(lines):
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1)


def forged(data, **parts):
    return seal(unseal(data)._replace(**parts))


def with_card(data, **fields):
    return forged(data, card=replace(unseal(data).card, **fields))


def with_text(data, old, new):
    text = gzip.decompress(unseal(data).state)
    assert old in text
    return forged(data, state=gzip.compress(text.replace(old, new), 1))
