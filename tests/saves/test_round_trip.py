"""Saving, loading and going on is the same as never stopping."""

import dataclasses
import json
import math
import random
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

import pytest

from game.ecs import Columns
from game.match.codec import codec_for, field_types
from game.match.journal import Nudge, checkpoint, coarse
from game.match.match import Match
from game.match.rulebook import rulebook
from game.match.saves.card import Occasion, card_for
from game.match.saves.catalogue import components
from game.match.saves.envelope import VERSION, read_card, seal, unseal
from game.match.saves.errors import SaveError
from game.match.saves.reading import load, unfold
from game.match.saves.replay import Replay
from game.match.saves.writing import Packing, save
from game.match.summary import summarise
from game.sim.digest import state_hash
from game.sim.edition import FIRST_EDITION, LATEST_EDITION, Edition
from game.sim.finance.components import Treasuries
from game.sim.orders import Order
from game.sim.pilots.components import Seat
from game.sim.pilots.orders import Controls
from game.sim.tick import RECORDS
from tests.match.pilot import fidget, play
from tests.match.test_any_order import ORDER_TYPES, Monkey

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.parametrize(
    ("scenario", "scale", "stops", "longest"),
    [
        ("skirmish", 1.0, 40, 90),
        ("battle", 0.2, 25, 30),
        pytest.param("conquest", 0.6, 30, 300, marks=pytest.mark.long),
        ("midgame", 1.0, 12, 90),
    ],
)
def test_a_match_that_is_always_being_reloaded_goes_as_one_that_never_is(
    scenario, scale, stops, longest
):
    steady, restless, gaps = (
        Match(scenario, 11, scale),
        Match(scenario, 11, scale),
        random.Random(4),
    )
    for _ in range(stops):
        restless, gap = load(save(restless)), gaps.randint(1, longest)
        assert state_hash(restless.world) == state_hash(steady.world)
        for match in (steady, restless):
            fidget(play(match, gap))  # so that the next save falls between an order and its tick
    assert summarise(restless) == summarise(steady)
    assert summarise(steady)["kills"] or summarise(steady)["deliveries"]


def test_orders_of_every_kind_survive_a_save_and_a_replay():
    match = Match("midgame", 2)
    monkey, us, accepted = Monkey(match.world, 1), match.world.resource(Seat).faction, set()
    kinds = [kind for kind in ORDER_TYPES if kind.__name__ != "Surrender"]
    for _ in range(25):
        monkey.look_around()
        for order in [monkey.order(kind, us) for kind in kinds]:
            accepted |= set() if match.give(order) else {type(order)}
        for _ in range(4):
            match.step()
    assert len(accepted) > len(kinds) * 0.7
    replay = Replay(save(match))
    while not replay.ended:
        replay.step()
    assert not replay.strayed and state_hash(replay.world) == state_hash(match.world)


def test_a_save_that_is_packed_over_many_ticks_is_of_the_tick_at_which_it_began():
    match = play(Match("midgame", 3), 40)
    packing, before = Packing(match, card_for(match, Occasion.AUTOSAVE)), state_hash(match.world)
    play(match, 200)
    assert state_hash(load(seal(packing.finish())).world) == before != state_hash(match.world)


def test_nothing_that_can_change_is_in_two_places_since_a_save_would_part_it():
    world, seen = play(Match("midgame", 3), 400).world, set()

    def visit(value):
        record = dataclasses.is_dataclass(value)
        if record and value.__dataclass_params__.frozen and codec_for(type(value)).frozen:
            return
        if isinstance(value, list | dict) or (record and not value.__dataclass_params__.frozen):
            assert id(value) not in seen, value
            seen.add(id(value))
        if record:
            parts = [getattr(value, each.name) for each in dataclasses.fields(value)]
        else:
            parts = (
                value.values()
                if isinstance(value, Mapping)
                else value
                if type(value) is list
                else ()
            )
        for part in parts:
            visit(part)

    for _, data in world.contents():
        visit(data if isinstance(data, dict) else None)
    for kind in RECORDS[:-1]:
        visit(world.resource(kind))
    assert len(seen) > 2000


@pytest.mark.parametrize(
    "kind", [*components().values(), *get_args(Order)], ids=lambda k: k.__name__
)
def test_every_component_and_order_has_a_form_on_file(kind):
    plain = hasattr(kind, "_fields") or dataclasses.is_dataclass(kind)
    if plain and not hasattr(kind, "columns") and not getattr(kind, "__parameters__", ()):
        assert all(codec_for(hint).read for hint in field_types(kind).values())


def test_content_is_found_by_id_whatever_order_the_data_files_are_in(saved):
    rules = rulebook()
    backwards = {
        kind.name: dict(reversed(getattr(rules.content, kind.name).items()))
        for kind in dataclasses.fields(rules.content)
        if kind.name in ("goods", "factions", "hulls", "modules")
    }
    reordered = rules._replace(content=dataclasses.replace(rules.content, **backwards))
    assert summarise(play(unfold(unseal(saved), reordered), 300)) == summarise(
        play(load(saved), 300)
    )


def test_a_standard_save_is_under_500_kb_after_45_minutes_with_the_mouse_never_still():
    match, hand, angle, swing = play(Match("midgame", 3), 300), random.Random(1), 0.0, 0.0
    for tick in range(match.tick, 45 * 60 * 30):
        swing = 0.9 * swing + hand.gauss(0, 0.02)
        angle += swing
        way = coarse(Controls(aim=complex(math.cos(angle), math.sin(angle)))).aim
        keys = (
            {"drive": complex(hand.random() < 0.5), "fire": tick % 40 == 0}
            if tick % 20 == 0
            else {}
        )
        match.journal.note(tick, Nudge({**keys, "heading": way, "aim": way}))
    assert len(save(match)) < 500_000


def facts_of(match):
    """Not the hash, which changes whenever a component gains a field."""
    world = match.world
    facts = summarise(match) | {
        "credits": [treasury.credits for treasury in world.resource(Treasuries).values()],
        "places": checkpoint(world).fingerprint,
        "orders": match.journal.lines,
        "groups": match.notes.groups,
        **{
            name: len(world.each(kind))
            for name, kind in components().items()
            if not issubclass(kind, Columns)
        },
    }
    return json.loads(
        json.dumps({key: facts[key] for key in facts if key != "hash" and facts[key]})
    )


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_save_of_every_format_version_opens_whole_and_plays_on(version):
    data = (FIXTURES / f"version-{version}.farhelm").read_bytes()
    match = load(data)
    expected = json.loads((FIXTURES / f"version-{version}.json").read_text())
    found = facts_of(match)
    assert {key: found[key] for key in expected} == expected
    assert read_card(data).name == "Épée {0}"
    assert summarise(play(match, 300))["deliveries"] > expected["deliveries"]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_recording_of_every_format_version_still_replays_to_the_bit(version):
    replay = Replay((FIXTURES / f"version-{version}.farhelm").read_bytes())
    while not replay.ended:
        replay.step()
    assert (replay.tick, replay.strayed) == (replay.card.tick, False)


def test_a_match_keeps_the_edition_of_the_rules_that_it_began_under():
    first = load((FIXTURES / "version-1.farhelm").read_bytes())
    for match, edition in ((first, FIRST_EDITION), (Match("skirmish", 1), LATEST_EDITION)):
        data = save(match)
        for opened in (load(data), Replay(data)):
            assert opened.world.resource(Edition).number == edition
    with pytest.raises(SaveError, match="newer"):
        load(save(Match("skirmish", 1, edition=LATEST_EDITION + 1)))
