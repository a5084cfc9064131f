"""Times the game natively and in Chromium, with ratios taken in one run: `make bench-game`."""

import json
import random
import statistics
from pathlib import Path

from tests.browser.driver import chromium, game_page, python_runtime, served_site

HERE = Path(__file__).parent
FRAMES = 600
# Emulated WebGL cannot fill a whole screen 60 times a second. This keeps the scene, not the pixels.
DEVICE_SCALE = 0.25

TIME_TICKS = """
import time
from game.match.match import Match
from game.sim.combat.components import Shot
from game.sim.motion.components import Collider, Engine

def time_ticks(scenario, scale, seed, warm_up, timed):
    match = Match(scenario, seed, scale, played=False)
    for _ in range(warm_up):
        match.step()
    ships, shots = (len(match.world.select(kind)) for kind in (Engine, Shot))
    others = len(match.world.select(Collider)) - ships - shots
    entities, start = len(match.world), time.perf_counter()
    for _ in range(timed):
        match.step()
    tick = (time.perf_counter() - start) / timed * 1e3
    return ships, entities, tick, milliseconds_a_tick(ships, shots, others, 1)
"""
CASES = {  # scenario, size, scale, ticks before the clock starts, ticks timed
    "skirmish": ("skirmish", "standard", 1.0, 900, 600),
    "skirmish, huge": ("skirmish", "huge", 2.0, 900, 600),
    "battle, small": ("battle", "small", 0.6, 90, 150),
    "battle": ("battle", "standard", 1.0, 90, 150),
    "conquest, at the start": ("conquest", "standard", 1.0, 900, 600),
    "midgame": ("midgame", "standard", 1.0, 900, 600),
    "huge": ("huge", "standard", 1.0, 300, 300),
}
ARCADE = {"waves": ("d", "Space"), "expedition": ("d",), "debris": ("a",)}  # the keys held
DESKS = (("Galaxy",), ("Stations",), ("Galaxy", "4x"))
# Wraps each animation frame, from the game's wake-up to its next request.
TIME_FRAMES = """() => {
    const request = window.requestAnimationFrame;
    let woke = null;
    window.frameTimes = [];
    window.requestAnimationFrame = wake => {
        if (woke !== null) frameTimes.push(performance.now() - woke);
        return request(stamp => { woke = performance.now(); wake(stamp) });
    };
}"""


def tick_table(browser, site, seed):
    program = (HERE / "floor.py").read_text(encoding="utf-8") + TIME_TICKS
    native = {}
    exec(program, native)
    print("| Scenario | Ships | Entities | Native tick | x floor | Browser tick | x floor |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with python_runtime(browser, site) as run_python:
        for name, (scenario, _, scale, *lengths) in CASES.items():
            arguments = (scenario, scale, seed, *lengths)
            ships, entities, tick, floor = native["time_ticks"](*arguments)
            *_, web_tick, web_floor = run_python(f"{program}\ntime_ticks{arguments!r}")
            print(
                f"| {name} | {ships:,} | {entities:,} | {tick:.2f} ms | {tick / floor:.1f} "
                f"| {web_tick:.2f} ms | {web_tick / web_floor:.1f} |"
            )


def frame_table(browser, site, seed):
    print("| Scenario | Mean frame | 99th percentile | Frames a second |")
    print("|---|--:|--:|--:|")
    views = [(name, scenario, size, ()) for name, (scenario, size, *_) in CASES.items()]
    views += [(name, name, "standard", ()) for name in ARCADE]
    views += [
        (f"midgame, {' at '.join(clicks)}", "midgame", "standard", clicks) for clicks in DESKS
    ]
    for name, scenario, size, clicks in views:
        query = f"scenario={scenario}&size={size}&seed={seed}"
        with game_page(browser, site, query, scale=DEVICE_SCALE) as game:
            for label in clicks:
                game.click(label)
            for key in () if clicks else ARCADE.get(scenario, ("w", "Space")):
                game.page.keyboard.down(key)
            game.wait_until("state.tick > 60")
            game.page.evaluate(TIME_FRAMES)
            start = game.page.evaluate("performance.now()")
            enough = f"frameTimes.length >= {FRAMES} || performance.now() > {start + 12_000}"
            if scenario in ARCADE:  # before the last life is lost
                enough += f" || performance.now() > {start + 6000}"
            game.page.wait_for_function(enough, polling=250)
            times, end = json.loads(
                game.page.evaluate("JSON.stringify([frameTimes, performance.now()])")
            )
        worst = statistics.quantiles(times, n=100, method="inclusive")[-1]
        rate = len(times) / (end - start) * 1000
        print(f"| {name} | {statistics.mean(times):.1f} ms | {worst:.1f} ms | {rate:.0f} |")


def start_up(browser, site):
    times = []
    for _ in range(5):
        with game_page(browser, site) as game:
            times.append(
                game.page.evaluate("performance.getEntriesByName('farhelm:ready')[0].startTime")
            )
    print(
        f"The title screen takes input after {statistics.median(times) / 1000:.2f} s (median of 5)"
    )


def main():
    seed = random.randrange(10**6)  # a new one each run, so that nothing is tuned to it
    print(f"Seed {seed}")
    with served_site() as site, chromium() as browser:
        tick_table(browser, site, seed)
        print()
        frame_table(browser, site, seed)
        print()
        start_up(browser, site)


if __name__ == "__main__":
    main()
