"""Each mode by real keys, through to game over and a score that survives a reload."""

import pytest

from game.match.scores import KEY
from tests.browser.driver import HURRY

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
    game.visit("seed=2")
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
