"""Plays the browser build and saves the README's picture: `make screenshot`."""

import math
from pathlib import Path

from tests.browser.driver import chromium, game_page, served_site

PICTURE = Path(__file__).parents[2] / "docs/screenshot.jpg"
SEED = 3
# One tick to a frame, so that a slow machine takes the same picture as a fast one.
STEADY_CLOCK = """
const request = requestAnimationFrame;
let last = null, frames = 0;
window.requestAnimationFrame = wake => request(stamp => {
    frames += stamp !== last;
    last = stamp;
    wake(frames * 1000 / 30);
});
"""


def aim_and_wait_for_a_kill(game, kills):
    def aim(state):
        if state["helm"] and state["target"]:
            (x, y), (to_x, to_y) = state["helm"]["on_screen"], state["target"]["on_screen"]
            angle = math.atan2(to_y - y, to_x - x)
            game.page.mouse.move(x + 70 * math.cos(angle), y + 70 * math.sin(angle))
        return state["kills"] >= kills

    game.wait_until(aim, seconds=300)


def main():
    with (
        served_site() as site,
        chromium() as browser,
        game_page(browser, site, visit=False) as game,
    ):
        game.page.add_init_script(STEADY_CLOCK)
        game.visit(f"scenario=skirmish&seed={SEED}")
        game.click("Resolute")
        game.click("Halcyon")
        game.page.keyboard.down("Space")
        aim_and_wait_for_a_kill(game, 1)
        game.page.screenshot(path=PICTURE, quality=88)
    print(f"Saved {PICTURE}")


if __name__ == "__main__":
    main()
