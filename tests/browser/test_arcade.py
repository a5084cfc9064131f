"""Each mode by real keys, through to game over and a score that survives a reload."""

import pytest

from game.match.match import Match
from game.match.saves.writing import save
from game.match.scores import KEY
from game.sim.galaxy.components import Find
from game.sim.motion.components import Position
from game.sim.pilots.rules import helm_of
from tests.browser.driver import HURRY
from tests.browser.test_saving import another_tab

KEYS = {"Skirmish": ["Space", "d"], "Expedition": ["d"], "Debris Run": ["ArrowLeft"]}
STORED = """key => new Promise(resolve => {
    indexedDB.open("farhelm").onsuccess = ({target}) => {
        const reading = target.result.transaction("files").objectStore("files").get(key);
        reading.onsuccess = () => resolve(new TextDecoder().decode(reading.result));
    };
})"""


@pytest.mark.parametrize("mode", KEYS)
def test_a_mode_is_played_to_its_end_and_the_score_survives_a_reload(open_game, mode):
    game = open_game(visit=False, scale=0.25)
    game.set_the_clock(HURRY)
    game.visit("seed=2&size=huge")  # twice the pirates, for a shorter skirmish
    game.click("Arcade")
    game.click(mode)
    for key in KEYS[mode]:
        game.page.keyboard.down(key)
    while (state := game.state())["screen"] != "game_over":
        if mode == "Expedition":
            game.page.keyboard.press("Space")
        game.wait_frames(4)
    for key in KEYS[mode]:
        game.page.keyboard.up(key)
    game.click("Your name")
    game.page.keyboard.type("Ada")
    game.wait_until(lambda _: "Ada" in game.page.evaluate(STORED, f"farhelm/{KEY}"))

    game.visit()
    game.click("Arcade")
    game.click(f"High scores: {mode}")
    (best,) = game.wait_until(lambda state: state["high_scores"])["high_scores"]
    assert (best["name"], best["score"], best["seed"]) == ("Ada", state["score"], 2)
    assert not game.errors


def test_closing_the_tab_inside_a_ruin_loses_nothing_of_the_match(open_game, tmp_path):
    match = Match("conquest", 1, 0.6)
    beside = match.world.get(helm_of(match.world), Position)
    match.world.spawn(beside, Find("a wreck", credits=5000))
    (tmp_path / "wreck").write_bytes(save(match, "wreck"))
    game = open_game(scale=0.25)
    game.click("Saved games")
    with game.page.expect_file_chooser() as chooser:
        game.click("Import a file")
    chooser.value.set_files(tmp_path / "wreck")
    game.click("wreck")
    game.click("Load")
    before = game.wait_until("state.screen == 'flight' && state.tick > 20")
    game.page.keyboard.press("Enter")
    game.wait_until("state.screen == 'expedition' && state.tick > 5")
    game.page.close(run_before_unload=True)

    later = another_tab(game)
    later.click("Continue")
    assert later.wait_until("state.screen == 'flight'")["tick"] >= before["tick"]
    later.click("Send a crew")
    assert later.state()["empire"]["credits"] > before["empire"]["credits"] + 4000
