"""Whatever a file holds, the reader gives a whole match or one clear line."""

import gzip
import pickle
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.match import Match
from game.match.rulebook import rulebook
from game.match.saves.envelope import LARGEST_FILE, LARGEST_JOURNAL, LARGEST_STATE, unseal
from game.match.saves.errors import SaveError
from game.match.saves.reading import load, vet
from game.match.saves.replay import Replay
from game.match.saves.writing import save
from game.sim.digest import state_hash
from tests.match.pilot import play
from tests.saves.forgery import forged, lines_of, packed, with_card, with_text

MOD = Path(__file__).parents[2] / "examples/salvage"
ODD_VALUES = (
    None,
    True,
    -1,
    2**40,
    2**70,
    0.5,
    float("nan"),
    "",
    "{x.y}",
    "\0",
    "\ud800",
    [],
    {},
    [[]],
)

FAULTS = {
    "empty": (lambda data: b"", "is empty"),
    "a picture": (lambda data: b"\x89PNG\r\n" + data[99:], "not a Farhelm save"),
    "a pickle": (lambda data: pickle.dumps(print), "not a Farhelm save"),
    "cut in the first word": (lambda data: data[:4], "cut short"),
    "cut in the card": (lambda data: data[:120], "cut short"),
    "cut by a byte": (lambda data: data[:-1], "cut short"),
    "padded": (lambda data: data + b"\n", "altered"),
    "renamed inside": (lambda data: data.replace(b"conquest", b"skirmish", 1), "altered"),
    "Windows line ends": (lambda data: data.replace(b"\n", b"\r\n"), "altered"),
    "a byte-order mark": (lambda data: b"\xef\xbb\xbf" + data, "altered"),
    "newer": (lambda data: b"FARHELM 99 and what follows may be anything", "newer Farhelm"),
    "oversized": (lambda data: data.ljust(LARGEST_FILE + 1), "over 16 MB"),
    "a bomb": (
        lambda data: forged(data, state=gzip.compress(bytes(LARGEST_STATE + 1), 1)),
        "24 MB",
    ),
    "deep": (lambda data: forged(data, state=gzip.compress(b"[" * 900_000)), "too deeply"),
    "no state": (lambda data: forged(data, state=b""), "damaged inside"),
    "a lost hull": (lambda data: with_text(data, b'"hull":"scout"', b'"hull":"sloop"'), "'sloop'"),
    "a lost good": (lambda data: with_text(data, b'"ore"', b'"tin"'), "'tin'"),
    "a lost role": (lambda data: with_text(data, b'"role":"miner"', b'"role":"poet"'), "'poet'"),
    "another class": (lambda data: with_text(data, b'"Planet"', b'"Popen"'), "damaged inside"),
    "a prying template": (
        lambda data: with_text(data, b'"reason":["', b'"reason":["{0.__class__}'),
        "cannot fill in",
    ),
    "a vast galaxy": (
        lambda data: with_card(data, origin=unseal(data).card.origin._replace(scale=1e9)),
        "altered",
    ),
    "a missing mod": (lambda data: with_card(data, mods=("../evil",)), "not loaded: ../evil"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("opening", [load, Replay])
def test_each_fault_is_named(saved, fault, opening):
    spoil, message = FAULTS[fault]
    with pytest.raises(SaveError, match=message):
        opening(spoil(saved))


def test_a_journal_that_unpacks_past_its_limit_is_refused(saved):
    with pytest.raises(SaveError, match="48 MB"):
        Replay(forged(saved, journal=gzip.compress(bytes(LARGEST_JOURNAL + 1), 1)))


@settings(max_examples=400)
@given(st.data())
def test_any_change_to_the_bytes_is_caught(saved, data):
    start = data.draw(st.integers(0, 500) | st.integers(0, len(saved)))
    end = start + data.draw(st.integers(0, 3) | st.integers(0, len(saved)))
    changed = saved[:start] + data.draw(st.binary(max_size=4)) + saved[end:]
    if changed != saved:
        with pytest.raises(SaveError) as refusal:
            load(changed)
        assert str(refusal.value).isprintable()


def mutate(tree, dice):
    """Replaces, removes or repeats one part, at any depth."""
    key = dice.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    if isinstance(tree[key], list | dict) and tree[key] and dice.random() < 0.85:
        mutate(tree[key], dice)
    elif (roll := dice.random()) < 0.2:
        del tree[key]
    elif roll < 0.3 and isinstance(tree, list):
        tree.insert(key, tree[key])
    else:
        tree[key] = dice.choice(ODD_VALUES)


def test_forged_states_are_refused_or_play(saved):
    refused = 0
    for seed in range(150):
        mutate(lines := lines_of(unseal(saved).state), random.Random(seed))
        try:
            vet(forged(saved, state=packed(lines)))
        except SaveError as refusal:
            refused += 1
            assert str(refusal).isprintable()
    assert 75 < refused < 150


def test_forged_journals_are_refused_or_stray_or_change_nothing():
    match = play(Match("battle", 1, 0.02), 160)
    data, verdicts = save(match), set()
    for seed in range(40):
        mutate(lines := lines_of(unseal(data).journal), random.Random(seed))
        try:
            replay = Replay(forged(data, journal=packed(lines)))
            while not replay.ended:
                replay.step()
        except SaveError:
            verdicts.add("refused")
        else:
            verdicts.add(replay.strayed)
            assert replay.strayed or state_hash(replay.world) == state_hash(match.world)
    assert verdicts >= {"refused", True}


def test_a_save_names_its_mods_and_is_played_with_just_those(saved):
    modded = save(play(Match("conquest", 1, 0.6, rules=rulebook((MOD,))), 30))
    with pytest.raises(SaveError, match="mod that is not loaded: salvage"):
        load(modded)
    assert load(modded, [MOD]).rules.mods == ("salvage",)
    assert load(saved, [MOD]).rules.content == rulebook().content
