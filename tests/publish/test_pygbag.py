"""The real pygbag packs the game. Its runtime lives on a CDN, so Pyodide stands in for that."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from game.publish.archives import matches, unzipped, write_folder
from tests.browser import driver
from tests.publish.checkout import copy_checkout

GAME = ("main.py", "favicon.png", "LICENSE", "game/*", "assets/*")
SCRIPTS = {f"web/{name}.js" for name in ("pygbag", "storage", "system", "files")}
NOT_FOR_PYGBAG = (
    *("game/publish/*", "game/cli.py", "game/headless.py"),
    *(f"game/client/host/{name}.py" for name in ("desktop*", "browser", "page_store")),
)
LITTER = (".venv/lib/site.py", ".ruff_cache/1/2", ".hypothesis/x/y", "game/__pycache__/cli.pyc")
TEMPLATE = """<!doctype html><link rel="icon" href="favicon.png">
<style>body { margin: 0 } canvas { position: fixed; width: 100vw; height: 100vh }</style>
<canvas id="canvas"></canvas>
<script type="module">
  const pyodide = await (await import("RUNTIME")).loadRuntime();
  pyodide.canvas.setCanvas2D(canvas);
  pyodide._api._skip_unwind_fatal_error = true;
  const get = async (name) => (await fetch(name)).arrayBuffer();
  pyodide.unpackArchive(await get("{{cookiecutter.archive}}.apk"), "zip", { extractDir: "/data" });
  pyodide.runPython(new TextDecoder().decode(await get("stand_in.py")));
</script>"""
# All that the game may count on under pygbag, and none of what Pyodide has besides.
STAND_IN = """
import asyncio, json, platform, random, runpy, shutil, site, types, js
from pyodide.ffi import create_proxy

for ours in ("game", "assets"):
    shutil.rmtree(f"{site.getsitepackages()[0]}/{ours}")
sys.path.insert(0, "/data/assets")
sys.modules["__EMSCRIPTEN__"] = platform
platform.window = types.SimpleNamespace(eval=js.eval)
random.seed(1)
next_frame = js.eval("() => new Promise(requestAnimationFrame)")
asyncio.sleep = lambda seconds: next_frame()
asyncio.run = asyncio.ensure_future
runpy.run_path("/data/assets/main.py", run_name="__main__")

from game.client.host.pygbag import PygbagHost

def let_the_test_look(host, describe, announce=PygbagHost.announce_ready):
    announce(host, describe)
    expose = js.eval("report => window.farhelm = { state: () => JSON.parse(report()) }")
    expose(create_proxy(lambda: json.dumps(describe())))

PygbagHost.announce_ready = let_the_test_look
"""


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    """The folder that pygbag built, and the names of the checkout's files."""
    folder = tmp_path_factory.mktemp("pygbag") / "farhelm"
    names = copy_checkout(folder)
    write_folder(dict.fromkeys(LITTER, b""), folder)
    (template := folder.with_name("page.tmpl")).write_text(TEMPLATE)
    # With a template and an icon at hand, pygbag asks nothing of its CDN.
    flags = ["--build", "--no_opt", "--template", template, "--icon", "favicon.png"]
    command = [sys.executable, "-m", "pygbag", *flags, "."]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
    return folder / "build/web", names


def test_the_archive_holds_the_game_and_nothing_else(packed):
    built, names = packed
    wanted = {name for name in names if matches(name, GAME) and not matches(name, NOT_FOR_PYGBAG)}
    archive = unzipped((built / "farhelm.apk").read_bytes())
    assert {name.removeprefix("assets/") for name in archive} == wanted | SCRIPTS
    assert (built / "favicon.png").read_bytes().startswith(b"\x89PNG")
    header = re.match(r"# /// script\n# (.*)\n# ///\n", archive["assets/main.py"].decode())
    assert tomllib.loads(header[1]) == {"dependencies": ["numpy", "pygame-ce", "font-rhd"]}


def test_the_archive_s_game_flies_saves_and_picks_new_seeds(packed):
    built, _ = packed
    stand_in = Path(__file__).with_name("like_pygbag.py").read_text() + STAND_IN
    with driver.served_site() as site, driver.chromium() as browser:
        page = (built / "index.html").read_text().replace("RUNTIME", site.runtime_address)
        files = {name: (built / name).read_bytes() for name in ("farhelm.apk", "favicon.png")}
        write_folder(
            files | {"index.html": page.encode(), "stand_in.py": stand_in.encode()}, site.folder
        )
        with driver.game_page(browser, site, visit=False, size=(1000, 560), scale=0.25) as game:
            game.visit("scenario=skirmish")
            game.page.mouse.move(700, 150)
            game.page.keyboard.down("ArrowUp")
            game.wait_until("Math.hypot(state.helm.vx, state.helm.vy) > 50")
            game.page.keyboard.press("Escape")
            paused = game.wait_until("state.screen == 'pause'")
            game.page.dispatch_event("canvas", "mouseleave")
            game.click("Save or load")
            game.rect_of("Autosave")

            game.visit()
            game.click("Continue")
            resumed = game.wait_until("state.screen == 'flight'")
            assert resumed["seed"] == paused["seed"] and resumed["tick"] >= paused["tick"]
            game.page.keyboard.press("Escape")
            game.click("Quit to title")
            game.click("Stronghold")
            assert game.wait_until("state.screen == 'flight'")["seed"] != paused["seed"]
            assert game.errors == game.outside_requests == []
