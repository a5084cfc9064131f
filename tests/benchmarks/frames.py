"""The cost of a whole frame, and the memory that the browser game holds."""

import json
import math
import os
import statistics
import subprocess
import sys
import time
from itertools import pairwise
from typing import NamedTuple

from game.match.match import Match
from game.match.saves.writing import save
from game.sim.clock import STEP
from game.sim.combat.components import Health
from game.sim.scenarios.components import Onslaught
from game.sim.scenarios.waves import sides
from tests.browser.driver import game_page, python_runtime

FRAMES, LONGEST = 600, 12_000  # ms
# Emulated WebGL cannot fill a whole screen 60 times a second. This keeps the scene, not the pixels.
DEVICE_SCALE = 0.25
# Without this, Chromium still composes the page at its full size.
SMALL_SCREEN = f"--force-device-scale-factor={DEVICE_SCALE}"
KEEPING_TIME = 0.95  # of the speed asked for; a short frame in a slowed game meets no target
FRAME = "FireAnimationFrame"  # in a trace
TICK_AND_TIME = "[farhelm.state().tick, performance.now()]"
COUNT_FRAMES = """() => {
    const request = window.requestAnimationFrame;
    window.framesDrawn = 0;
    window.requestAnimationFrame = wake => (framesDrawn++, request(wake));
}"""


class View(NamedTuple):
    scenario: str
    mean: float  # the targets, in ms
    worst: float | None = None
    keys: tuple = ("w", "Space")
    clicks: tuple = ()
    throttle: int = 1
    speed: int = 1
    longest: int = LONGEST
    start: int = 60  # the tick
    tour: tuple = ()  # clicked while the clock runs
    wave: int = 0  # of Skirmish, to begin in the thick of


DESKS = ("Galaxy", "Empire", "Stations", "Design", "Research", "Fleets", "Diplomacy", "System")
VIEWS = {
    "midgame": View("midgame", 6, 12),
    "midgame, across an autosave": View("midgame", 6, 12, (), start=1700),
    "midgame, command view": View("midgame", 6, 12, ("c",)),
    **{
        f"midgame, {desk}": View("midgame", 6, 12, (), (desk,))
        for desk in ("Galaxy", "Empire", "Stations", "Research")
    },
    "midgame, opening each desk": View("midgame", 6, 12, (), tour=DESKS),
    "midgame at 4x": View("midgame", 1000 / 60, None, (), ("4x",), speed=4),
    "midgame, processor throttled 4x": View("midgame", 1000 / 30, throttle=4),
    "huge": View("huge", 11, 16),
    "huge, opening each desk": View("huge", 11, 16, (), tour=DESKS),
    "battle": View("battle", 11, 16),
    "battle, command view": View("battle", 11, 16, ("c",)),
    "waves": View("waves", 4, None, ("d", "Space"), longest=6000),  # before the last life is lost
    "waves, the tenth": View("waves", 4, None, ("d", "Space"), start=300, wave=10),
    "expedition": View("expedition", 4, None, ("d",), longest=6000),
    "debris": View("debris", 4, None, ("a",), longest=6000),
}


def head(*titles):
    print(f"\n| {' | '.join(titles)} |\n|---|{'--:|' * (len(titles) - 1)}")


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def verdict(figure, most):
    return f"{most:.3g}: {'met' if figure <= most else 'missed'}"


def percentile_99(times):
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


def task_seconds(devtools):
    """Of the main thread's processor time, which the emulated drawing cannot take from it."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def frame_times(trace):
    """The main thread's processor time from the start of each frame to the next, in ms."""
    events = json.loads(trace)["traceEvents"]
    frames = sorted((each["ts"], each.get("tts")) for each in events if each["name"] == FRAME)
    # Chromium leaves the figure out where it doubts it.
    return [(end - start) / 1000 for (_, start), (_, end) in pairwise(frames) if start and end]


def late_wave(number, seed):
    """The wing is made tough, so that it lasts while the clock runs."""
    match = Match("waves", seed)
    ((_, onslaught),) = match.world.each(Onslaught)
    onslaught.wave = number - 1
    wing = match.world.rows(sides(match.world)[0])
    wing[Health.hull] = wing[Health.max_hull] = 9000
    for _ in range(200):
        match.step()
    return match


def load(game, match):
    game.click("Saved games")
    with game.page.expect_file_chooser() as chooser:
        game.click("Import a file")
    file = {"name": "timed", "mimeType": "application/octet-stream", "buffer": save(match, "timed")}
    chooser.value.set_files(file)
    game.click("timed")
    game.click("Load")
    game.wait_until("state.screen == 'flight'")


def time_view(browser, site, view, seed):
    """The mean frame, each frame, the frames a second, and game seconds to a real one."""
    query = "" if view.wave else f"scenario={view.scenario}&seed={seed}"
    with game_page(browser, site, query, scale=DEVICE_SCALE) as game:
        page = game.page
        if view.wave:
            load(game, late_wave(view.wave, seed))
        for label in view.clicks:
            game.click(label)
        for key in view.keys:
            page.keyboard.down(key)
        page.wait_for_function(f"farhelm.state().tick > {view.start}", polling=250)
        tour = [game.rect_of(label) for label in view.tour]
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": view.throttle})
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        first_tick, ticking_since = page.evaluate(TICK_AND_TIME)
        browser.start_tracing(page=page, categories=["devtools.timeline"])
        page.evaluate(COUNT_FRAMES)
        before, start = task_seconds(devtools), page.evaluate("performance.now()")
        for x, y, width, height in tour:
            page.mouse.click(x + width / 2, y + height / 2)
            page.wait_for_timeout(1000)
        enough = f"framesDrawn >= {FRAMES} || performance.now() > {start + view.longest}"
        page.wait_for_function(enough, polling=250)
        count, end = page.evaluate("[framesDrawn, performance.now()]")
        cost = (task_seconds(devtools) - before) / count * 1000
        trace = browser.stop_tracing()
        last_tick, ticking_until = page.evaluate(TICK_AND_TIME)
    speed = (last_tick - first_tick) * STEP / (ticking_until - ticking_since) * 1000
    return cost, frame_times(trace), count / (end - start) * 1000, speed


def browser_table(browser, site, seed):
    titles = "Mean frame", "Target", "99th percentile", "Target", "Longest", "Frames a second"
    head("In the browser", *titles, "Game speed")
    for name, view in VIEWS.items():
        cost, times, rate, speed = time_view(browser, site, view, seed)
        worst = percentile_99(times)
        row(
            name,
            f"{cost:.1f} ms",
            verdict(cost if speed > KEEPING_TIME * view.speed else math.inf, view.mean),
            f"{worst:.1f} ms",
            verdict(worst, view.worst) if view.worst else "",
            f"{max(times):.0f} ms",
            f"{rate:.0f}",
            f"{speed:.2f}",
        )


def desktop_table(browser, site, seed):
    """Drawn in software into a small hidden window, so that the fill counts for little."""
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    head("On the desktop", "Mean frame", "99th percentile", "`farhelm simulate`, times real time")
    for scenario in ("midgame", "huge", "battle"):
        mean, worst = json.loads(python("-m", __name__, scenario, str(seed)).splitlines()[-1])
        simulate = (
            "simulate",
            "--scenario",
            scenario,
            "--seed",
            str(seed),
            "--minutes",
            "1",
            "--json",
        )
        start = time.perf_counter()
        minutes = json.loads(python("-c", "from game.cli import main; main()", *simulate))[
            "minutes"
        ]
        row(
            scenario,
            f"{mean:.1f} ms",
            f"{worst:.1f} ms",
            f"{minutes * 60 / (time.perf_counter() - start):.0f}",
        )


def python(*arguments):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, check=True, text=True
    ).stdout


PLAY_ON = """
import builtins, js
from game.match.match import Match
from game.match.saves.writing import save
builtins.match = getattr(builtins, "match", None) or Match("huge", {seed}, played=False)
for _ in range(1800):
    match.step()
save(match)
js.pyodide._module.HEAP8.length / 1e6, len(match.world)
"""


def memory_table(browser, site, seed):
    """For as many game minutes as $MINUTES says, with a save in each."""
    minutes = int(os.environ.get("MINUTES", 3))
    head("`huge`, game minute", "WebAssembly memory", "Entities", "Target")
    with python_runtime(browser, site) as run_python:
        for minute in range(1, minutes + 1):
            megabytes, entities = run_python(PLAY_ON.format(seed=seed))
            if minute in (1, minutes) or minute % 10 == 0:
                row(str(minute), f"{megabytes:.0f} MB", f"{entities:,}", verdict(megabytes, 256))


def time_the_desktop(scenario, seed):
    from tests.client.player import Player  # it opens a window

    player, times = Player(size=(320, 180), scenario=scenario, seed=seed), []
    player.wait(2)
    for _ in range(FRAMES):
        start = time.perf_counter()
        player.wait(1 / 60, rate=60)
        times.append((time.perf_counter() - start) * 1e3)
    print(json.dumps([statistics.mean(times), percentile_99(times)]))


if __name__ == "__main__":
    time_the_desktop(sys.argv[1], int(sys.argv[2]))
