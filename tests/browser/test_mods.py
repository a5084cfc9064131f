"""A site built with mods, played in Chromium."""

import shutil

from game.publish.cache import Cache
from game.publish.site import build_site
from tests.browser.driver import HURRY, served_site
from tests.content.modding import EXAMPLE, write_mod


def test_a_mod_s_empire_builds_its_ship_which_flies_by_its_role(open_game, tmp_path):
    first = shutil.copytree(EXAMPLE, tmp_path / "épaves 2")
    renaming = '\ufeff[salvager]\r\nname = "Épaviste"\r\n'
    second = write_mod(tmp_path / "a later one", {"Designs.TOML": renaming})
    with served_site(build_site(Cache.for_user(), mods=[first, second])) as site:
        game = open_game(site=site, size=(700, 390), scale=0.5, visit=False)
        game.set_the_clock(0)
        game.visit("scenario=conquest&size=small&rivals=1&seed=1&faction=guild")
        for label in ("Stations", "Shipyard", "Build Épaviste", "Fleets", "4x"):
            game.click(label)
        game.page.evaluate(f"clockRate = {HURRY}")
        game.click("Salvager")
        launched = game.state()["tick"]
        state = game.wait_until(f"state.tick > {launched + 60}")
        assert state["empire"]["designs"]["Épaviste"] == 1 and game.errors == []
