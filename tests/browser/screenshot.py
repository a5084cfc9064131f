"""Plays the browser build and saves the README's pictures: `make screenshot [ARGS=battle]`."""

import sys
from pathlib import Path

from tests.browser.driver import chromium, game_page, served_site

DOCS = Path(__file__).parents[2] / "docs"
SEED, QUALITY, PATIENCE = 3, 78, 400
# One tick to a frame, so that a slow machine sheds no effect. `stopWhen` then stops the clock,
# so that the moment that was chosen is the one that is taken.
STEADY_CLOCK = """
const request = requestAnimationFrame;
let last = null, frames = 0;
window.requestAnimationFrame = wake => request(stamp => {
    if (stamp !== last) window.stopped = window.stopWhen?.(farhelm.state());
    frames += stamp !== last && !window.stopped;
    last = stamp;
    wake(frames * 1000 / 30);
});
"""


def play_until(game, condition):
    game.page.evaluate(
        f"() => {{ window.stopWhen = state => {condition}; window.stopped = false }}"
    )
    game.page.wait_for_function("window.stopped", timeout=PATIENCE * 1000)


def play_for(game, ticks):
    play_until(game, f"state.tick >= {game.state()['tick'] + ticks}")


def flight(game):
    game.visit(f"scenario=skirmish&seed={SEED}")
    play_until(game, "state.tick >= 90")
    game.page.keyboard.down("Space")
    game.page.keyboard.down("KeyW")
    while not (state := game.state())["kills"]:
        game.aim_at_the_target(state)
        play_for(game, 2)
    play_for(game, 5)


def battle(game):
    game.visit(f"scenario=battle&size=small&seed={SEED}")
    play_until(game, "state.tick >= 10")
    game.page.keyboard.down("KeyW")
    game.page.keyboard.down("Space")
    game.page.mouse.move(900, 400)
    game.page.mouse.wheel(0, 100)
    play_until(game, "state.tick >= 120")
    game.page.keyboard.down("ShiftLeft")
    play_for(game, 30)
    game.page.keyboard.up("ShiftLeft")
    play_for(game, 42)


def galaxy(game):
    game.visit(f"scenario=midgame&seed={SEED}")
    game.click("Galaxy")
    game.click("4x")
    play_until(game, "state.tick >= 2400")
    game.click("1x")


def expedition(game):
    game.visit(f"scenario=expedition&seed={SEED}")
    play_until(game, "state.tick >= 100")
    game.page.keyboard.down("KeyD")
    for run_up in (45, 6, 6):
        play_for(game, run_up)
        game.page.keyboard.down("Space")
        play_for(game, 11)
        game.page.keyboard.up("Space")


PICTURES = {"screenshot": flight, "battle": battle, "galaxy": galaxy, "expedition": expedition}


def main(names):
    with served_site() as site, chromium() as browser:
        for name in names:
            with game_page(browser, site, visit=False) as game:
                game.page.add_init_script(STEADY_CLOCK)
                PICTURES[name](game)
                game.page.screenshot(path=DOCS / f"{name}.jpg", quality=QUALITY)
            print(f"Saved {DOCS / name}.jpg")


if __name__ == "__main__":
    main(sys.argv[1:] or PICTURES)
