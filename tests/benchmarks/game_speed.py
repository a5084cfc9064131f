"""Times the game natively and in Chromium, with ratios taken in one run: `make bench-game`.

ARGS may name some of the tables: ticks, crowds, saves, frames, desktop, memory.
"""

import random
import sys
from pathlib import Path
from statistics import median

from tests.benchmarks import frames
from tests.browser.driver import chromium, python_runtime, served_site

HERE = Path(__file__).parent
PROGRAM = "".join((HERE / name).read_text("utf-8") for name in ("floor.py", "ticks.py"))
TICKS = {  # ticks before the clock starts and ticks timed; the floor's load; the most times that
    "midgame": ((900, 600), (400, 600, 1000, 24), 4),
    "huge": ((300, 300), (2000, 4000, 4000, 64), 3),
    "battle": ((90, 150), (1000, 4000, 200, 1), 3),
}
ROUNDS = 3  # of the tick and the floor by turns, since a machine's speed wanders
CROWDS = {"In formation": 0, "All on one spot": 5}
MOST_FOR_TEN_TIMES = 12
SAVES = {
    "small": ("conquest", 0.6),
    "standard": ("conquest", 1.0),
    "midgame": ("midgame", 1.0),
    "huge": ("huge", 1.0),
}


def both_ways(browser, site):
    """Yields a function that gives a call's result natively, and then in the browser."""
    native = {}
    exec(PROGRAM, native)
    with python_runtime(browser, site) as run_python:
        yield lambda name, *given: (
            native[name](*given),
            run_python(f"{PROGRAM}\n{name}(*{given!r})"),
        )


def tick_table(browser, site, seed):
    frames.head(
        "Scenario",
        "Ships",
        "Entities",
        "Native tick",
        "x floor",
        "Browser tick",
        "x floor",
        "Target",
    )
    for call in both_ways(browser, site):
        for name, (lengths, load, most) in TICKS.items():
            rounds = [
                (
                    *call("time_ticks", name, 1.0, seed, *lengths),
                    *call("milliseconds_a_tick", *load),
                )
                for _ in range(ROUNDS)
            ]
            ships, entities, _ = rounds[0][0]
            times = [(here[-1], there[-1], *floors) for here, there, *floors in rounds]
            tick, web_tick, floor, web_floor = map(median, zip(*times, strict=True))
            native = f"{tick:.2f} ms", f"{tick / floor:.1f}"
            web = f"{web_tick:.2f} ms", f"{web_tick / web_floor:.1f}"
            frames.row(
                name,
                f"{ships:,}",
                f"{entities:,}",
                *native,
                *web,
                frames.verdict(web_tick / web_floor, most),
            )


def crowd_table(browser, site, seed):
    frames.head("200 ships, then 2,000", "Native tick", "Times", "Browser tick", "Times", "Target")
    for call in both_ways(browser, site):
        for name, radius in CROWDS.items():
            few, many = (call("time_crowd", scale, seed, radius) for scale in (0.2, 2.0))
            cells, ratios = [], []
            for (_, small), (_, large) in zip(few, many, strict=True):
                ratios.append(large / small)
                cells += [f"{small:.1f} and {large:.1f} ms", f"{ratios[-1]:.1f}"]
            frames.row(name, *cells, frames.verdict(max(ratios), MOST_FOR_TEN_TIMES))


def save_table(browser, site, seed):
    frames.head("Match", "Size", "Generate", "Take a save", "Pack it", "Load")
    for call in both_ways(browser, site):
        for name, case in SAVES.items():
            (*native, size), (*web, _) = call("time_saving", *case, seed)
            times = (
                f"{here:.0f} / {there:.0f} ms" for here, there in zip(native, web, strict=True)
            )
            frames.row(name, f"{size / 1000:.0f} KB", *times)


TABLES = {
    "ticks": tick_table,
    "crowds": crowd_table,
    "saves": save_table,
    "frames": frames.browser_table,
    "desktop": frames.desktop_table,
    "memory": frames.memory_table,
}


def main(names=()):
    seed = random.randrange(10**6)  # a new one each run, so that nothing is tuned to it
    print(f"Seed {seed}")
    with served_site() as site, chromium(frames.SMALL_SCREEN) as browser:
        for name in names or TABLES:
            TABLES[name](browser, site, seed)


if __name__ == "__main__":
    main(sys.argv[1:])
