"""The benchmark's jobs and its judging, with no clock and no peers."""

import pytest

from tests.benchmarks.ecs_farhelm import Batch
from tests.benchmarks.ecs_races import RACES, race
from tests.benchmarks.ecs_targets import TARGETS, Target

OURS = [
    (case, contender)
    for case, (_, _, contenders) in RACES.items()
    for contender in contenders.values()
    if issubclass(contender, Batch)
]


@pytest.mark.parametrize(("case", "contender"), OURS)
def test_a_job_can_be_repeated_on_a_steady_population(case, contender):
    prepare, bits, _ = RACES[case]
    ecs = contender(bits)
    job = prepare(ecs, 100)
    for _ in range(3):
        job()
    assert len(ecs.world) == (0 if case == "spawn, destroy" else 100)
    if "archetypes" in case:
        assert len(ecs.world.archetypes()) == 26


def test_a_race_takes_turns_and_keeps_the_best_time_of_a_call():
    class Track:
        def prepare(self, case, count):
            self.turns = []
            return ["quick", "slow"]

        def seconds(self, name, calls):
            self.turns.append(name)
            disturbance = 3 if len(self.turns) % 3 else 1
            return calls * {"quick": 1e-6, "slow": 1e-2}[name] * disturbance

    track = Track()
    assert race(track, "move", 100) == pytest.approx({"quick": 1, "slow": 10_000})
    assert track.turns[-4:] == ["quick", "slow"] * 2


def test_every_target_names_contenders_that_run():
    for target in TARGETS:
        assert {target.ours, *target.rivals} <= {*RACES[target.case][2], "NumPy", "bitECS"}


def test_a_target_is_judged_against_the_fastest_rival_and_only_if_all_ran():
    target = Target("move", "batch", ("slow", "fast"), 4, "")
    assert target.verdict({"batch": 10, "slow": 900, "fast": 40}) == "4.00x met"
    assert target.verdict({"batch": 10, "slow": 900, "fast": 39}) == "3.90x MISSED"
    assert target.verdict({"batch": 10, "slow": 900}) == "not measured"
