"""Plays the browser build and saves the README's pictures: `make screenshot`."""

from pathlib import Path

from tests.browser.driver import chromium, game_page, served_site

DOCS = Path(__file__).parents[2] / "docs"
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


def main():
    with (
        served_site() as site,
        chromium() as browser,
        game_page(browser, site, visit=False) as game,
    ):
        game.page.add_init_script(STEADY_CLOCK)
        game.visit(f"scenario=skirmish&seed={SEED}")
        game.wait_until(lambda state: state["target"])
        game.wait_until("state.tick > 90")
        game.page.keyboard.down("Space")
        game.page.keyboard.down("KeyW")
        game.wait_until(lambda state: game.aim_at_the_target(state) or state["kills"], seconds=300)
        game.wait_frames(2)
        game.page.screenshot(path=DOCS / "screenshot.jpg", quality=90)
        game.visit(f"scenario=midgame&seed={SEED}")
        game.click("Galaxy")
        game.click("4x")
        game.wait_until("state.tick > 2400", seconds=300)
        game.click("1x")
        game.page.screenshot(path=DOCS / "galaxy.jpg", quality=90)
    print(f"Saved screenshot.jpg and galaxy.jpg in {DOCS}")


if __name__ == "__main__":
    main()
