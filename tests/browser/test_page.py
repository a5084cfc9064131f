"""The page around the game: loading, failing, input, and what the runtime can import."""

import ast
import shutil
from dataclasses import replace

import pytest

from game.publish import site as site_module
from game.publish.archives import only
from game.publish.payload import game_files
from tests.browser import driver

# A game that reports what reaches it, and fails on demand.
PROBE = b"""
import asyncio, pygame
from pygame._sdl2.video import Renderer
from game.client.host import open_host

async def fail():
    raise ValueError("<i>engine</i> fire")

async def main(save):
    host = await open_host()
    pygame.display.init()
    window = pygame.Window("Probe", (640, 480), resizable=True, allow_high_dpi=True)
    renderer, keys = Renderer(window), []
    host.announce_ready(lambda: {
        "size": window.size, "pixels": renderer.get_viewport().size, "keys": keys, "widgets": []
    })
    while True:
        await host.next_frame()
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN:
                keys.append(pygame.key.name(event.key))
                if event.key == pygame.K_x:
                    await fail()
                if event.key == pygame.K_t:
                    asyncio.ensure_future(fail())
        renderer.clear()
        renderer.present()
"""
RECORD_PROGRESS = """
window.seen = [];
new MutationObserver((changes) => seen.push(changes[0].target.value))
    .observe(document, { subtree: true, attributeFilter: ["value"] });
"""
RECORD_CANCELLED = """
window.cancelled = {};
for (const type of ["keydown", "wheel", "contextmenu"]) {
    addEventListener(type, (event) => { cancelled[event.key ?? type] = event.defaultPrevented });
}
"""


@pytest.fixture(scope="module")
def probe_site():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_module, "game_files", lambda: game_files() | {"main.py": PROBE})
        files = driver.build_site(driver.Cache.for_user())
    with driver.served_site(files) as served:
        yield served


@pytest.fixture
def probe(open_game, probe_site):
    return open_game(site=probe_site, size=(640, 400))


@pytest.mark.parametrize("webgl", [True, False])
def test_the_game_boots_quietly_and_asks_nothing_of_other_hosts(open_game, webgl):
    game = open_game(webgl=webgl)
    game.wait_frames(3)
    assert game.state()["screen"]
    assert game.page.evaluate("performance.getEntriesByName('farhelm:ready').length") == 1
    assert game.page.evaluate("document.activeElement.id") == "canvas"
    assert game.page.evaluate("!!canvas.getContext('webgl')") == webgl
    assert game.page.is_hidden("#cover")
    assert game.errors == game.outside_requests == []


def test_the_bar_fills_as_the_bytes_arrive(open_game, probe_site):
    game = open_game(site=probe_site, visit=False)
    game.page.add_init_script(RECORD_PROGRESS)
    game.visit()
    seen = game.page.evaluate("seen")
    assert seen == sorted(seen)
    assert 0 < seen[0] < seen[-1] == 1


def test_the_state_is_frozen_all_the_way_down(probe):
    assert probe.page.evaluate("[farhelm.state(), farhelm.state().size].every(Object.isFrozen)")


def test_the_site_works_under_a_sub_path(open_game, site, tmp_path):
    shutil.copytree(site.folder, tmp_path / "games/far helm")
    with driver.serving(tmp_path) as address:
        game = open_game(site=replace(site, address=f"{address}games/far%20helm/"))
        assert game.state()["screen"]
        assert game.errors == game.outside_requests == []


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("boot.js", {"status": 404}),
        ("pyodide.asm.js", {"status": 404}),
        ("pyodide.asm.wasm", {"status": 503}),
        ("stdlib.pack", {"body": "<p>A host's own error page"}),
        ("numpy.pack", None),
    ],
)
def test_a_failed_download_is_explained_and_can_be_retried(open_game, probe_site, name, answer):
    game = open_game(site=probe_site, visit=False)
    game.page.route(
        f"**/{name}", lambda route: route.fulfill(**answer) if answer else route.abort()
    )
    game.visit()
    assert "could not be downloaded" in game.page.inner_text("#message")
    assert name in game.failure()
    assert game.page.is_hidden("#details")
    game.page.unroute_all()
    game.page.click("text=Try again")
    game.page.wait_for_function("window.farhelm")
    assert game.failure() is None


def test_webassembly_that_will_not_start_is_explained(open_game, site):
    (core,) = site.folder.glob("runtime-*/*.wasm")
    game = open_game(visit=False)
    game.page.route("**/*.wasm", lambda route: route.fulfill(body=bytes(core.stat().st_size)))
    game.visit()
    assert "could not start the game" in game.failure()


def test_a_browser_without_webassembly_is_told_so(open_game):
    game = open_game(visit=False)
    game.page.add_init_script("delete window.WebAssembly")
    game.visit()
    assert "needs WebAssembly" in game.failure()


def test_opening_the_file_itself_is_explained(open_game, site):
    game = open_game(site=replace(site, address=(site.folder / "index.html").as_uri()))
    assert "Serve its folder over HTTP" in game.failure()


def test_a_bad_parameter_is_shown_as_text(open_game):
    game = open_game("seed=<b>x")
    assert "<b>x" in game.page.inner_text("#message")
    assert game.page.locator("b").count() == 0
    assert game.errors == []
    game.page.click("#retry")
    game.page.wait_for_function("window.farhelm")
    assert "seed" not in game.page.url


@pytest.mark.parametrize("key", ["x", "t"], ids=["in the loop", "in a task"])
def test_a_python_exception_shows_its_file_and_line(probe, key):
    probe.page.keyboard.press(key)
    probe.page.wait_for_selector("#failure")
    assert 'File "main.py", line 7, in fail' in probe.failure()
    assert "ValueError: <i>engine</i> fire" in probe.failure()
    probe.page.keyboard.press("Tab")  # SDL must have let go of the keyboard
    assert probe.page.evaluate("document.activeElement.id") == "retry"


def test_the_canvas_follows_the_window_in_device_pixels(open_game, probe_site):
    game = open_game(site=probe_site, size=(500, 300), scale=2)
    game.wait_until(lambda state: state["size"] == [500, 300] and state["pixels"] == [1000, 600])
    game.page.set_viewport_size({"width": 320, "height": 400})
    assert game.wait_until("state.size[0] == 320")["pixels"] == [640, 800]


def test_the_browser_keeps_its_shortcuts_and_the_game_its_controls(probe):
    probe.page.evaluate(RECORD_CANCELLED)
    for key in ("F5", "F12", "Control+r", "Control+l", "ArrowDown", "Control+Space", "Tab"):
        probe.page.keyboard.press(key)
    probe.page.mouse.click(50, 50, button="right")
    probe.page.mouse.wheel(0, 100)
    probe.page.wait_for_function("'wheel' in cancelled")
    cancelled = probe.page.evaluate("cancelled")
    assert not any(cancelled[name] for name in ("F5", "F12", "r", "l"))
    assert all(cancelled[name] for name in ("ArrowDown", " ", "Tab", "wheel", "contextmenu"))


def test_in_an_iframe_a_click_brings_the_keys_back_and_nothing_scrolls(open_game, probe_site):
    page = open_game(site=probe_site, visit=False).page
    with driver.serving(probe_site.folder) as other_origin:
        page.goto(other_origin + "blank.html")
    page.set_content(f'<input><iframe src="{probe_site.address}"></iframe><p style="height:9in">')
    frame = page.frames[1]
    frame.wait_for_function("window.farhelm")
    page.click("input")
    frame.click("canvas")
    for key in ("ArrowDown", "Space", "Tab", "a"):
        page.keyboard.press(key)
    frame.wait_for_function("farhelm.state().keys.includes('a')")
    assert frame.evaluate("farhelm.state().keys") == ["down", "space", "tab", "a"]
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "IFRAME"]


def test_a_sound_plays_from_a_numpy_buffer(run_python):
    code = """
import numpy, pygame
pygame.mixer.init()
sound = pygame.mixer.Sound(buffer=numpy.zeros(400_000, "i2").tobytes())
sound.play(loops=-1).get_busy()
"""
    assert run_python(code) is True


def test_every_module_that_the_game_names_survives_trimming(run_python):
    named = set()
    for source in only(game_files(), "*.py").values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                named.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                named.add(node.module)
    # These need the game's own page, or a desktop.
    named = {name for name in named - {"farhelm_page"} if not name.startswith("game.client.host.")}
    assert "pygame" in named
    assert run_python(f"import {', '.join(sorted(named))}\n'imported'") == "imported"


def test_python_stays_on_the_page_s_own_stack(run_python):
    assert run_python("from pyodide.ffi import can_run_sync; can_run_sync()") is False


def test_the_runtime_has_what_the_manual_promises(run_python):
    code = """
import argparse, asyncio, cProfile, collections, dataclasses, difflib, enum, functools, hashlib
import itertools, json, pathlib, pstats, random, statistics, string, timeit, tomllib, traceback
import typing, zlib, numpy as np, numpy.typing, pygame, font_rhd
pygame.font.init()
font = pygame.Font(f"{font_rhd.font_directory}/RedHatDisplay-Bold.ttf", 20)
pathlib.Path("dot.svg").write_text('<svg width="2" height="2"><rect width="2" height="2"/></svg>')
[
    np.linalg.norm([[0, 1], [2, 0]], axis=1),
    repr(np.arange(2)),
    font.render("Prêt", True, "white").get_bounding_rect().width > 20,
    tuple(pygame.image.load_sized_svg("dot.svg", (8, 8)).get_at((4, 4))),
    2**63 + 1,
]
"""
    assert run_python(code) == [[1, 2], "array([0, 1])", True, [0, 0, 0, 255], 2**63 + 1]
