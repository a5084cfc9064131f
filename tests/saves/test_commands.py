"""Saves and replays from the command line."""

import json
import os

import pytest

from game.cli import main
from game.client.chores import Chores
from game.client.keeping.keeper import Keeper
from game.match.match import Match
from game.match.rulebook import rulebook
from game.match.saves.reading import load
from game.match.saves.replay import Replay
from game.match.saves.writing import save
from game.sim.digest import state_hash
from game.sim.motion import engines
from game.sim.pilots.roles import miner
from tests.match.pilot import play


@pytest.fixture
def run(capsys):
    def run(*arguments):
        main([*map(str, arguments), "--json"])
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "été.farhelm"


def test_save_load_and_replay_agree_with_one_unbroken_run(run, file):
    match = ("simulate", "--seed", 4, "--size", "small")
    half = run(*match, "--minutes", 0.4, "--save", file)
    assert run("replay", file) == half
    whole = run("simulate", "--load", file, "--minutes", 0.3, "--record", file)
    assert whole == run(*match, "--minutes", 0.7) == run("replay", file) != half


def test_a_played_match_replays_across_its_reloads(run, file, saved):
    file.write_bytes(save(match := play(load(saved), 200)))
    assert run("replay", file)["hash"] == state_hash(match.world)


def test_under_later_rules_a_replay_says_so_and_still_opens_as_a_save(
    run, file, saved, monkeypatch
):
    file.write_bytes(saved)
    as_recorded, run_engines = state_hash(load(saved).world), engines.run_engines
    monkeypatch.setattr(engines, "run_engines", lambda world, dt: run_engines(world, dt * 1.01))
    with pytest.raises(SystemExit, match=r"other rules.*opens as a save.*tick 150"):
        run("replay", file)
    assert run("simulate", "--load", file, "--minutes", 0)["hash"] == as_recorded


@pytest.mark.parametrize("command", [["replay"], ["simulate", "--load"], ["--load"]])
@pytest.mark.parametrize(("content", "message"), [(None, "No such file"), (b"", "is empty")])
def test_a_bad_file_gets_one_line(file, command, content, message):
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(SystemExit, match=f"^farhelm: .*{message}"):
        main([*command, str(file)])


def test_a_bad_place_to_save_is_refused_before_the_run_and_nothing_else_is_overwritten(file):
    file.write_text("my thesis")
    os.mkfifo(pipe := file.with_name("pipe"))
    for place, message in (
        (pipe, "a pipe"),
        (file, "not a save"),
        (file.parent / "no/where", "No such"),
        (file.parent, "directory"),
    ):
        with pytest.raises(SystemExit, match=message):
            main(["simulate", "--minutes", "99999", "--save", str(place)])
    assert file.read_text() == "my thesis" and pipe.is_fifo()


def test_a_save_goes_through_a_link_and_can_be_read_like_any_other_file(run, file):
    (link := file.with_name("latest")).symlink_to(file)
    (ordinary := file.with_name("ordinary")).touch()
    run("simulate", "--scenario", "skirmish", "--minutes", 0, "--save", link)
    assert link.is_symlink() and file.read_bytes().startswith(b"FARHELM ")
    assert file.stat().st_mode == ordinary.stat().st_mode


def test_a_crash_report_raises_the_same_error_again_and_opens_as_a_save(file, capsys, monkeypatch):
    def faulty(context):
        return miner.decide(context) if context.elapsed < 3 else 1 / 0

    monkeypatch.setitem((rules := rulebook(())).roles, "miner", faulty)
    keeper = Keeper(None, Chores(), None)
    keeper.take_on(match := Match("skirmish", 1, rules=rules))
    with pytest.raises(ZeroDivisionError):
        play(match, 900)
    file.write_bytes(keeper.crash_report("Traceback: \x1b[2J as it was"))
    with pytest.raises(ZeroDivisionError):
        main(["replay", str(file), "--json"])
    printed = capsys.readouterr()
    assert json.loads(printed.out)["tick"] == match.tick > 60
    assert "Traceback: \\x1b[2J as it was" in printed.err
    replay = Replay(save(play(load(file.read_bytes()), 20)))
    while not replay.ended:
        replay.step()
    assert (replay.tick, replay.strayed) == (20, False)
