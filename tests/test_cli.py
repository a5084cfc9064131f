import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.match.match import Match
from game.match.saves.envelope import read_card
from game.match.saves.files import write_file
from game.match.saves.writing import save
from tests.content.modding import write_mod

ROOT = Path(__file__).parents[1]


def test_simulate_prints_one_object_that_a_seed_repeats(capsys):
    for arguments in (["simulate", "--seed", "3"], ["--seed", "3", "simulate"]):
        main(
            [*arguments, "--scenario", "skirmish", "--size", "small", "--minutes", "0.5", "--json"]
        )
    first, again = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == again
    assert (first["tick"], first["minutes"], first["winner"], first["victory"]) == (
        900,
        0.5,
        None,
        None,
    )
    assert first["kills"] > 0 and first["deliveries"] > 0 and first["entities"] > first["ships"]
    assert [empire["id"] for empire in first["empires"]] == ["compact", "free_traders", "pirates"]
    assert first["ships"] == sum(empire["ships"] for empire in first["empires"])


def test_check_counts_what_it_read(capsys):
    main(["check"])
    assert capsys.readouterr().out.startswith("Valid: 7 goods, 23 hulls")


def test_mods_before_and_after_a_command_all_apply_in_order(tmp_path, capsys):
    good = "[spice]\nname = 'spice'\nprice = 9\ncolour = [1, 2, 3]"
    first = write_mod(tmp_path / "first", {"goods.toml": good})
    second = write_mod(tmp_path / "second", {"goods.toml": "[spice]\nprice = 20"})
    main(["--mod", str(first), "check", "--mod", str(second)])
    assert capsys.readouterr().out.startswith("Valid: 8 goods")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seed", "abc"], "seed must be a whole number"),
        (["simulate", "--minutes", "nan"], "minutes must be from 0"),
        (["simulate", "--minutes", "1,5"], "minutes must be from 0"),
        (
            ["simulate", "--scenario", "picnic"],
            "scenario must be one of conquest, skirmish, battle",
        ),
        (["check", "no-such-folder"], "no-such-folder: there is no such folder"),
    ],
)
def test_bad_input_gets_one_line(arguments, message):
    with pytest.raises(SystemExit, match=f"^farhelm: {message}[^\n]*$"):
        main(arguments)


QUIT_AFTER_SOME_FRAMES = """
import runpy, pygame
from game.client.app import App

frame = App.frame

def frame_then_quit(app, dt):
    frame(app, dt)
    if app.screen.scene.match.tick >= 10:
        print(app.screen.name, app.screen.scene.match.seed)
        pygame.event.post(pygame.event.Event(pygame.QUIT))

App.frame = frame_then_quit
runpy.run_path("main.py", run_name="__main__")
"""


@pytest.mark.parametrize("from_a_save", [False, True])
def test_main_py_plays_in_a_window_until_it_is_closed(from_a_save, tmp_path, data_folder):
    flags = ["--scenario", "skirmish", "--seed", "8"]
    if from_a_save:
        write_file(path := tmp_path / "saved.farhelm", save(Match("skirmish", 8), "saved"))
        flags = ["--load", path, "--scenario", "waves"]
    command = [sys.executable, "-c", QUIT_AFTER_SOME_FRAMES, *flags]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr, done.stdout.splitlines()[-1]) == (0, "", "flight 8")
    autosaves = [read_card(each.read_bytes()) for each in data_folder.glob("saves/*")]
    assert [card.origin.scenario for card in autosaves] == ["skirmish"]


def test_with_no_display_main_py_says_so():
    ways_to_show = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: os.environ[name] for name in os.environ if name not in ways_to_show}
    done = subprocess.run(
        [sys.executable, "main.py"],
        cwd=ROOT,
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    (line,) = (done.stdout + done.stderr).splitlines()
    assert done.returncode == 1 and line.startswith("farhelm: cannot open a window; is there a")


@pytest.mark.parametrize(
    "arguments", ["--sead 1", "--seed", "fly", "replay", "web --port x", "web --pygame mine"]
)
def test_a_bad_flag_gets_one_line(arguments, capsys):
    with pytest.raises(SystemExit) as ended:
        main(arguments.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert ended.value.code and line.startswith("farhelm: ") and line.endswith(" --help`")


@pytest.mark.parametrize(
    ("command", "flag"),
    [("", "--seed"), ("web", "--zip"), ("simulate", "--minutes"), ("replay", "--json")],
)
def test_each_command_explains_itself(command, flag, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert re.search(rf"^  {flag}\b.*\s+[a-z]+ [a-z]+", capsys.readouterr().out, re.MULTILINE)
