"""From the bytes of a save to a match. Nothing outside that new match is touched."""

from base64 import b64decode
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from game.ecs import Columns, Entity, World
from game.ecs.snapshot import Snapshot, restore
from game.ecs.tables import Arrays
from game.match.codec import typed
from game.match.journal import Journal, entries
from game.match.json_text import from_json
from game.match.match import Match
from game.match.rulebook import Rulebook, rulebook
from game.match.saves import envelope
from game.match.saves.card import Card, Occasion
from game.match.saves.catalogue import PLAIN_RECORDS, Frame, columns, components, keyed_by
from game.match.saves.envelope import Envelope, unpack, unseal
from game.match.saves.errors import SaveError, as_damage
from game.match.saves.references import check_origin, check_references, require_known
from game.sim.clock import ticks
from game.sim.dice import Dice
from game.sim.factions import Relations
from game.sim.tick import new_world
from game.sim.words import say

TRIAL = ticks(1)
MERSENNE_VERSION = 3


@dataclass
class Parts:
    records: dict[type, Any] = field(default_factory=dict)
    entries: dict[type, dict[Any, Any]] = field(default_factory=lambda: defaultdict(dict))
    tables: list[Arrays] = field(default_factory=list)
    objects: dict[type, dict[Entity, Any]] = field(default_factory=lambda: defaultdict(dict))


def load(data: bytes, mods: Sequence[Path] = ()) -> Match:
    """`mods` are those at hand. The match is played with the ones that the save names."""
    sealed = unseal(data)
    return unfold(sealed, rules_for(sealed.card, mods))


def vet(data: bytes, mods: Sequence[Path] = ()) -> None:
    """For a file from elsewhere, whose checksum shows only that somebody worked it out."""
    match = load(data, mods)
    with as_damage(), np.errstate(all="ignore"):
        for _ in range(TRIAL):
            match.step()


def rules_for(card: Card, mods: Sequence[Path]) -> Rulebook:
    at_hand = dict(zip(rulebook(tuple(mods)).mods, mods, strict=True))
    if missing := ", ".join(name for name in card.mods if name not in at_hand):
        raise SaveError(say("This save needs a mod that is not loaded: {mod}", mod=missing[:120]))
    rules = rulebook(tuple(at_hand[name] for name in card.mods))
    check_origin(card.origin, rules)
    return rules


def unfold(sealed: Envelope, rules: Rulebook) -> Match:
    state = unpack(sealed.state, envelope.LARGEST_STATE)
    with as_damage():
        lines = map(from_json, iter(lambda: state.readline(envelope.LONGEST_LINE), b""))
        frame, parts = typed(Frame, next(lines, [])[2]), Parts()
        for section, name, data in lines:
            _take(parts, section, name, data)
        world = _world(frame, parts, rules)
        check_references(world, rules)
        match = Match.from_origin(sealed.card.origin, rules, world)
        match.notes, match.journal = frame.notes, _journal(sealed, frame)
    return match


def _take(parts: Parts, section: str, name: str, data: Any) -> None:
    match section:
        case "record" if not issubclass(kind := PLAIN_RECORDS[name], dict):
            parts.records[kind] = typed(kind, data)
        case "entry":
            key, value = map(typed, keyed_by(kind := PLAIN_RECORDS[name]), data)
            parts.entries[kind][key] = value
        case "table":
            parts.tables.append({})
        case "column":
            parts.tables[-1][columns()[name]] = np.frombuffer(
                b64decode(data), columns()[name].dtype
            )
        case "components" if not issubclass(kind := components()[name], Columns):
            parts.objects[kind].update(
                (typed(Entity, who), typed(kind, what)) for who, what in data
            )
        case _:
            raise ValueError(f"{section} {name} is unknown")


def _world(frame: Frame, parts: Parts, rules: Rulebook) -> World:
    content = replace(
        rules.content,
        goods=_numbered_as(frame.goods, rules.content.goods),
        factions=_numbered_as(frame.factions, rules.content.factions),
    )
    world = new_world(content, 0, rules.roles)
    world.resource(Dice).source.setstate((MERSENNE_VERSION, frame.dice, None))
    for kind, saved in parts.entries.items():
        world.resource(kind).update(saved)
    relations = Relations(world.resource(Relations).banners, frame.empires, frame.treaties)
    taken = Snapshot(parts.tables, parts.objects, np.array(frame.spare_ids, np.int64))
    restore(world, taken, relations, *parts.records.values())
    return world


def _numbered_as[T](ids: Sequence[str], definitions: Mapping[str, T]) -> dict[str, T]:
    """Columns hold goods and factions as numbers, so the data files' order must not matter."""
    require_known(ids, definitions)
    return {each: definitions[each] for each in (*ids, *definitions)}


def _journal(sealed: Envelope, frame: Frame) -> Journal:
    if sealed.card.occasion != Occasion.CRASH:
        return Journal(sealed.journal, frame.journal_lines, frame.journal_tick)
    journal, lines = Journal(), unpack(sealed.journal, envelope.LARGEST_JOURNAL)
    for tick, entry in islice(entries(lines), frame.journal_lines):  # the rest led to the crash
        journal.note(tick, entry)
    return journal
