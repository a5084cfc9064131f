"""Saves in a real browser: its storage, its downloads, and the way to the desktop and back."""

import base64
import json
from pathlib import Path

import pytest

from game.cli import main
from game.match.saves.envelope import read_card
from game.match.saves.reading import load
from game.publish.payload import game_files
from game.sim.digest import state_hash
from tests.browser import driver
from tests.match import pilot

SMALL = {"size": (1000, 560), "scale": 0.5}
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NO_DATABASE = """Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("", "SecurityError") },
});"""
NO_STORAGE = NO_DATABASE + NO_DATABASE.replace("indexedDB", "localStorage")
FILL_UP = (
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }; 0"
)
FAULT_AT_TICK_20 = b"""
steer = Flight._steer
Flight._steer = lambda self: (steer(self), 1 / (20 - self.scene.match.tick))
"""


def labels(game):
    return [each["label"] for each in game.state()["widgets"]]


def fly_then_pause(game, ticks):
    start = game.state()["tick"]
    for key in ("ArrowUp", "Space"):
        game.page.keyboard.down(key)
    game.page.mouse.move(700, 150)
    game.page.mouse.move(300, 250, steps=4)
    game.wait_until(f"state.tick > {start + ticks}")
    for key in ("ArrowUp", "Space"):
        game.page.keyboard.up(key)
    game.page.keyboard.press("Escape")
    return game.wait_until("state.screen == 'pause'")["tick"]


def another_tab(game):
    """On the title screen, with a stopped clock."""
    tab = driver.Game(game.page.context.new_page(), game.site)
    tab.set_the_clock(0)
    tab.visit()
    return tab


def download(game, label, folder):
    with game.page.expect_download() as started:
        game.click(label)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def on_the_desktop(capsys, *arguments):
    main([*map(str, arguments), "--json"])
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("handicap", ["", NO_DATABASE], ids=["IndexedDB", "localStorage"])
def test_closing_the_tab_loses_nothing(open_game, handicap):
    game = open_game(visit=False, **SMALL)
    game.page.add_init_script(handicap)
    game.visit("scenario=skirmish&seed=1")
    tick = fly_then_pause(game, 20)
    stored = "Object.keys(localStorage).filter(key => key.startsWith('farhelm/saves/')).length"
    with game.page.expect_event("close"):
        game.page.close(run_before_unload=True)
    later = another_tab(game)
    later.click("Continue")
    assert later.wait_until("state.screen == 'flight'")["tick"] == tick
    assert later.page.evaluate(stored) == bool(handicap)


def test_a_match_goes_to_the_desktop_and_comes_back(open_game, tmp_path, capsys):
    game = open_game("scenario=conquest&size=small&seed=1", **SMALL)
    tick = fly_then_pause(game, 40)
    game.click("Save or load")
    file = download(game, "Export this match", tmp_path)
    replayed = on_the_desktop(capsys, "replay", file)
    assert (replayed["tick"], replayed["hash"]) == (tick, state_hash(load(file.read_bytes()).world))
    on_the_desktop(capsys, "simulate", "--load", file, "--minutes", 1, "--save", tmp_path / "back")
    (tmp_path / "cut").write_bytes(file.read_bytes()[:2000])
    for name, message in (("cut", "cut short"), ("back", "Saved")):
        with game.page.expect_file_chooser() as chooser:
            game.click("Import a file")
        chooser.value.set_files(tmp_path / name)
        game.wait_until(lambda state, message=message: message in (state["message"] or ""))
    game.click("back")
    game.click("Load")
    assert game.wait_until("state.screen == 'flight'")["tick"] >= tick + 1800
    assert not game.errors


def test_full_storage_keeps_the_older_save_and_two_tabs_keep_their_own(open_game, tmp_path):
    game = open_game("scenario=skirmish&seed=1", **SMALL)
    older = fly_then_pause(game, 10)
    game.page.evaluate(HIDE)
    other = another_tab(game)
    other.click("Continue")
    other.wait_until("state.screen == 'flight'")
    other.page.evaluate("clockRate = 1")
    others = fly_then_pause(other, 10)
    other.click("Quit to title")
    other.wait_until(lambda state: "Continue" in labels(other))
    game.page.evaluate(FILL_UP)
    game.click("Resume")
    newer = fly_then_pause(game, 10)
    game.page.evaluate(HIDE)
    assert "storage is full" in game.wait_until("state.message")["message"]
    assert read_card(download(game, "Export", tmp_path).read_bytes()).tick == newer
    other.click("Saved games")
    other.wait_until(lambda state: labels(other).count("Autosave") == 2)
    assert read_card(download(other, "Export", tmp_path).read_bytes()).tick == others > older


def test_with_storage_blocked_the_game_plays_and_says_so(open_game):
    game = open_game(visit=False, **SMALL)
    game.page.add_init_script(NO_STORAGE)
    game.visit()
    assert "blocks storage" in game.wait_until("state.message")["message"]
    game.click("Fleet battle")
    game.wait_until("state.screen == 'flight' && state.tick > 3")
    assert not game.errors


def test_a_crash_is_plain_and_its_report_replays_on_the_desktop(
    open_game, tmp_path, capsys, monkeypatch
):
    files, flight = game_files(), "game/client/screens/flight.py"
    files[flight] += FAULT_AT_TICK_20
    monkeypatch.setattr("game.publish.site.game_files", lambda *_: files)
    with driver.served_site() as site:
        game = open_game(site=site, visit=False, **SMALL)
        game.may_crash = True
        game.visit("scenario=skirmish&seed=1")
        game.wait_until("state.screen == 'crash'")
        report = download(game, "Download the report", tmp_path)
    assert "flight.py" in read_card(report.read_bytes()).traceback
    assert on_the_desktop(capsys, "replay", report)["tick"] == 20


WHOLE_MATCH = """
import base64
from game.match.match import Match
from game.match.options import LineUp
from game.match.saves.writing import save
from game.match.summary import summarise

match = play(Match("conquest", 1, 0.6, line_up=LineUp("concord", 1, ("hard",))), 200_000)
summarise(match), match.outcome.over, base64.b64encode(save(match)).decode()
"""


@pytest.mark.long
def test_a_whole_small_match_played_here_replays_on_the_desktop(run_python, tmp_path, capsys):
    summary, over, data = run_python(Path(pilot.__file__).read_text() + WHOLE_MATCH)
    assert over and summary["minutes"] > 10 and summary["captures"]
    (file := tmp_path / "whole.farhelm").write_bytes(base64.b64decode(data))
    assert on_the_desktop(capsys, "replay", file) == summary


def test_a_deeply_nested_file_does_not_bring_the_interpreter_down(run_python):
    code = """
from game.match.json_text import from_json
try:
    from_json(b'[{"a":' * 150_000)
except ValueError as error:
    verdict = str(error)
verdict
"""
    assert run_python(code) == "it is nested too deeply"
