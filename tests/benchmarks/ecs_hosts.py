"""Runs the races natively, in Chromium and on Node. The peers only ever go in a scratch folder."""

import base64
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.publish import pins
from game.publish.archives import only, read_folder, untarred, unzipped, without, zipped
from game.publish.cache import Cache
from game.publish.registries import npm_package
from game.publish.runtime import STDLIB
from game.publish.tools import require
from game.publish.trim import trim_stdlib
from tests.benchmarks.ecs_races import race_all
from tests.browser.driver import chromium, python_runtime, served_site

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYTHON_PEERS = ("esper==3.9", "tcod-ecs==5.5.2", "microecs==0.8.7")
THEIR_NEEDS = ("attrs", "cattrs", "colorama", "loggez", "typing-extensions")  # all but NumPy
BITECS = "bitecs@0.4.0"
UNPACK = """
import base64, importlib, io, sys, zipfile
zipfile.ZipFile(io.BytesIO(base64.b64decode({!r}))).extractall("/bench")
sys.path.append("/bench")
importlib.__path__.append("/bench/importlib")
"""


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def install_peers(folder):
    """They are pure Python, so one copy serves both hosts. Each host has its own NumPy."""
    options = ("--no-compile", "--no-deps", "--target", folder)
    output_of(sys.executable, "-m", "pip", "install", *options, *PYTHON_PEERS, *THEIR_NEEDS)


def natively(peers, counts):
    command = (sys.executable, "-m", "tests.benchmarks.ecs_races", *counts)
    return json.loads(output_of(*command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(peers)}))


class BrowserTrack:
    """A page has only a coarse wall clock, so Chromium is asked for its thread's processor time."""

    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.evaluate("() => { window.races = pyodide.pyimport('tests.benchmarks.ecs_races') }")
        page.evaluate("() => { window.track = races.Track() }")

    def prepare(self, case, count):
        names = self.page.evaluate("race => track.prepare(...race).toJs()", [case, count])
        self.overhead = min(self._thread_seconds(names[0], 0) for _ in range(5))
        return names

    def seconds(self, name, calls):
        return self._thread_seconds(name, calls) - self.overhead

    def _thread_seconds(self, name, calls):
        before = self._clock()
        expression = f"track.seconds({name!r}, {calls})"
        if failure := self.devtools.send("Runtime.evaluate", {"expression": expression}).get(
            "exceptionDetails"
        ):
            raise RuntimeError(failure["exception"]["description"])
        return self._clock() - before

    def _clock(self):
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def in_the_browser(peers, counts):
    """In the game's own runtime, with the peers and the races added."""
    stdlib = unzipped(untarred(npm_package(Cache.for_user(), pins.PYODIDE))[STDLIB])
    # The peers import parts of the standard library that the game leaves out.
    files = without(stdlib, *trim_stdlib(stdlib)) | only(read_folder(peers), "*.py")
    files |= only(read_folder(HERE, "tests/benchmarks/"), "*/ecs_*.py")
    with served_site() as site, chromium() as browser, python_runtime(browser, site) as run_python:
        run_python(UNPACK.format(base64.b64encode(zipped(files))))
        page = browser.contexts[0].pages[0]
        rows = race_all(BrowserTrack(page), counts)
        return {"versions": page.evaluate("races.VERSIONS"), "rows": rows}


def on_node(scratch, counts):
    output_of(require("npm"), "install", "--prefix", scratch, "--ignore-scripts", BITECS)
    program = shutil.copy(HERE / "ecs_bitecs.mjs", scratch)
    # What the JIT makes of a job differs from one process to the next, so take the best of a few.
    runs = [json.loads(output_of(require("node"), program, *counts)) for _ in range(3)]
    rows = [min(same) for same in zip(*(run["rows"] for run in runs), strict=True)]
    return {"versions": runs[0]["versions"], "rows": rows}
