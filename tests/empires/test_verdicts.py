"""The balance command must be able to say no."""

import pytest

from tests.benchmarks.balance import verdicts


def twelve(changed=0, **change):
    winners, victories = ("compact", "synod", "dominion"), ("domination", "wonder")
    usual = {"minutes": 45, "captures": 9, "speed": 30}
    matches = [usual | {"winner": winners[n % 3], "victory": victories[n % 2]} for n in range(12)]
    return [match | change for match in matches[:changed]] + matches[changed:]


def misses(matches, duels=()):
    return [figures for met, figures in verdicts(matches, duels) if not met]


@pytest.mark.parametrize(
    "change", [{"minutes": 29.9}, {"minutes": 70.1}, {"victory": "score"}, {"captures": 0}], ids=str
)
def test_two_bad_matches_in_twelve_pass_and_three_do_not(change):
    assert not misses(twelve(2, **change))
    (miss,) = misses(twelve(3, **change))
    assert "9 of 12" in miss


@pytest.mark.parametrize("change", [{"winner": "synod"}, {"victory": "wonder"}, {"speed": 19}])
def test_sameness_and_slowness_are_misses(change):
    assert len(misses(twelve(12, **change))) == 1


@pytest.mark.parametrize(("lost", "missed"), [(2, 0), (3, 1)])
def test_hard_must_win_ten_duels_of_twelve(lost, missed):
    duels = [{"hard": "synod", "winner": "synod" if n >= lost else None} for n in range(12)]
    assert len(misses([], duels)) == missed
