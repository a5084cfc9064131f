"""Times the title screen against the stock page, turn by turn: `make bench-start`."""

import gzip
import re
import time
from contextlib import contextmanager
from statistics import median

from game.publish.cache import Cache
from game.publish.site import build_site
from tests.benchmarks.stock_page import stock_site
from tests.browser.driver import chromium, game_page, served_site

ROUNDS = 7
SETTLING = 3  # seconds; a new Chromium keeps both cores busy for a while
READY_AT = "performance.getEntriesByName('farhelm:ready')[0].startTime"
# From the release of the mouse until the game, having drawn the match, asks for another frame.
TIME_THE_START = """() => {
    const request = requestAnimationFrame;
    let clicked, framesInFlight = 0;
    addEventListener("pointerup", (event) => (clicked = event.timeStamp), true);
    window.requestAnimationFrame = (wake) => {
        const now = performance.now();
        return request((stamp) => {
            framesInFlight += farhelm.state().screen == "flight";
            if (framesInFlight == 2) window.startTook ??= now - clicked;
            wake(stamp);
        });
    };
}"""


@contextmanager
def fresh_tab(site):
    """In a browser of its own, which has finished starting."""
    with (
        chromium() as browser,
        game_page(browser, site, visit=False, service_workers="allow") as tab,
    ):
        time.sleep(SETTLING)
        yield tab


def time_stock(site):
    with fresh_tab(site) as tab:
        with tab.page.expect_console_message(lambda line: "READY" in line.text) as ready:
            tab.page.goto(site.address)
        return int(re.search(r"\d+", ready.value.text)[0]) / 1000


def time_game(site):
    """Seconds to the title, and from Start to the first frame of a standard match."""
    with fresh_tab(site) as game:
        game.visit()
        title = game.page.evaluate(READY_AT)
        game.click("New game")
        game.wait_until("state.screen == 'setup'")
        x, y, width, height = game.rect_of("Start")
        game.page.evaluate(TIME_THE_START)
        game.page.mouse.click(x + width / 2, y + height / 2)
        return title / 1000, game.page.wait_for_function("window.startTook").json_value() / 1000


def megabytes(files):
    return sum(len(gzip.compress(content, 6)) for content in files.values()) / 1e6


def main():
    ours, theirs = build_site(Cache.for_user()), stock_site(Cache.for_user())
    with served_site(ours) as site, served_site(theirs) as stock:
        rounds = [(time_stock(stock), *time_game(site)) for _ in range(ROUNDS)]
    stock_times, title_times, start_times = zip(*rounds, strict=True)
    ratios = [title / ready for ready, title, _ in rounds]
    print(f"| Of {ROUNDS} fresh profiles | Median | Least | Most | Target |")
    print("|---|--:|--:|--:|--:|")
    for name, figures, unit, target in (
        ("The stock page prints READY", stock_times, " s", ""),
        ("The title takes input", title_times, " s", ""),
        ("Title / stock", ratios, "", "0.50"),
        ("Start to a standard match's first frame", start_times, " s", "1.00 s"),
    ):
        cells = " | ".join(f"{pick(figures):.2f}{unit}" for pick in (median, min, max))
        print(f"| {name} | {cells} | {target} |")
    print(f"\nGzipped, the site is {megabytes(ours):.2f} MB (target 8.00),", end=" ")
    print(f"and the stock page {megabytes(theirs):.2f} MB.")


if __name__ == "__main__":
    main()
