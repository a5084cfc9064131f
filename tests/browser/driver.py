"""Builds the site, serves it and drives it in Chromium, for tests and for scripts.

with served_site() as site, chromium() as browser:
    with game_page(browser, site, "scenario=skirmish") as game:
        game.page.keyboard.down("ArrowUp")
        game.wait_until("state.tick > 30")
    with python_runtime(browser, site) as run_python:
        run_python("import numpy; numpy.__version__")
"""

import json
import math
import os
import shutil
import tempfile
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.publish.archives import write_folder
from game.publish.cache import Cache
from game.publish.server import ANY_FREE_PORT, open_server
from game.publish.site import build_site

# Only there to end a hang: no test depends on how fast the machine is.
PATIENCE_SECONDS = int(os.environ.get("FARHELM_PATIENCE", 120))
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# WebGL on the CPU, so that every machine draws alike.
WEBGL_FLAGS = ("--enable-unsafe-swiftshader", "--use-angle=swiftshader")
REFUSE_WEBGL = """{
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
    };
}"""
HURRY = 50
ADJUSTABLE_CLOCK = """{
    const request = requestAnimationFrame;
    let last = null, time = 0;
    window.requestAnimationFrame = wake => request(stamp => {
        time += (stamp - (last ?? stamp)) * clockRate;
        last = stamp;
        wake(time);
    });
}"""
BLANK_PAGE = '<!doctype html><title>Blank</title><link rel="icon" href="data:,">'
FAILURE_TEXT = """() => {
    const text = (id) => document.getElementById(id).textContent;
    const shown = document.querySelector("#failure:not([hidden])");
    return shown && `${text("message")}\n${text("details")}`;
}"""


@dataclass(frozen=True)
class Site:
    folder: Path
    address: str  # ends with a slash

    @property
    def runtime_address(self):
        (runtime,) = self.folder.glob("app-*/runtime.js")
        return self.address + runtime.relative_to(self.folder).as_posix()


def serving(folder):
    """Yields the address of a loopback server for the folder."""
    return running(open_server(folder, ANY_FREE_PORT))


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()


@contextmanager
def served_site(files=None):
    """Builds the site from the checkout, unless its files are given."""
    with tempfile.TemporaryDirectory(prefix="farhelm-site-") as temporary:
        folder = Path(temporary)
        write_folder(files or build_site(Cache.for_user()), folder)
        (folder / "blank.html").write_text(BLANK_PAGE)
        with serving(folder) as address:
            yield Site(folder, address)


@contextmanager
def chromium(*flags):
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        raise RuntimeError("chromium is not on PATH; install it, or run `make test`")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[*QUIET_FLAGS, *WEBGL_FLAGS, *flags]
        )
        try:
            yield browser
        finally:
            browser.close()


class Game:
    """One tab, and all that it has logged and asked for."""

    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.may_crash = False
        self.errors = []
        self.warnings = []
        self.outside_requests = []
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("console", self._note_message)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", self._note_request)

    def visit(self, query=""):
        """Returns once the game is ready or the page shows a failure."""
        self.page.goto(self.site.address + (f"?{query.lstrip('?')}" if query else ""))
        self.page.wait_for_function(f"window.farhelm || ({FAILURE_TEXT})()")

    def set_the_clock(self, rate):
        """Before `visit`; afterwards, set `clockRate` in the page.

        At 0 no tick passes, and at `HURRY` every frame takes as many as the game's clamp allows.
        """
        self.page.add_init_script(f"window.clockRate = {rate}; {ADJUSTABLE_CLOCK}")

    def failure(self):
        """The message and details that the page shows, or None."""
        return self.page.evaluate(FAILURE_TEXT)

    def state(self):
        if failure := self.failure():
            raise AssertionError(f"the page shows a failure: {failure}")
        state = self.page.evaluate("window.farhelm.state()")
        if state.get("screen") == "crash" and not self.may_crash:
            raise AssertionError("the game crashed: " + "\n".join(self.errors + self.warnings))
        return state

    def wait_until(self, condition, seconds=PATIENCE_SECONDS):
        """Takes a function of the state, or JavaScript that may use `state`. Returns the state."""
        deadline = time.monotonic() + seconds
        while True:
            state = self.state()
            if condition(state) if callable(condition) else self._holds(condition, state):
                return state
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting for {condition}; the state is {state}")
            self.wait_frames(1)

    def wait_frames(self, count):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def rect_of(self, label):
        """Waits for the widget to appear."""
        return _rect_of(label, self.wait_until(lambda state: _rect_of(label, state)))

    def click(self, label):
        """Clicks the widget's centre, and lets the game see the click."""
        x, y, width, height = self.rect_of(label)
        self.page.mouse.click(x + width / 2, y + height / 2)
        self.wait_frames(2)

    def aim_at_the_target(self, state):
        """Holds the pointer near the ship, where no panel is in the way."""
        if state["helm"] and state["target"]:
            (x, y), (to_x, to_y) = state["helm"]["on_screen"], state["target"]["on_screen"]
            angle = math.atan2(to_y - y, to_x - x)
            self.page.mouse.move(x + 70 * math.cos(angle), y + 70 * math.sin(angle))

    def _holds(self, script, state):
        return self.page.evaluate(
            f"state => {{ const it = ({script}); return it instanceof Function ? it(state) : it }}",
            state,
        )

    def _note_message(self, message):
        if message.type in ("error", "warning"):
            (self.errors if message.type == "error" else self.warnings).append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.site.address, "data:", "blob:")):
            self.outside_requests.append(request.url)


def _rect_of(label, state):
    return next((widget["rect"] for widget in state["widgets"] if widget["label"] == label), None)


@contextmanager
def game_page(
    browser, site, query="", *, webgl=True, size=(1280, 720), scale=1.0, visit=True, **options
):
    """With `visit=False` the tab stays blank, to be prepared before `game.visit(query)`.

    Other options are Playwright's. The service worker is off unless asked for, since it would copy
    the site in each test, and hide requests from `page.route`.
    """
    viewport = {"width": size[0], "height": size[1]}
    options = {"service_workers": "block", **options}
    with browser.new_context(viewport=viewport, device_scale_factor=scale, **options) as context:
        game = Game(context.new_page(), site)
        if not webgl:
            game.page.add_init_script(REFUSE_WEBGL)
        if visit:
            game.visit(query)
        yield game


@contextmanager
def python_runtime(browser, site):
    """Yields `run_python(code)`, which returns the last expression's value by way of JSON.

    Calls share one interpreter, but each has its own globals.
    """
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site.address + "blank.html")
        page.evaluate(
            "async address => { window.pyodide = await (await import(address)).loadRuntime() }",
            site.runtime_address,
        )
        # JSON text keeps large integers and floats exact on their way through JavaScript.
        wrapper = (
            "import json, pyodide.code\n"
            "value = await pyodide.code.eval_code_async({!r}, {{'__name__': '__main__'}})\n"
            "json.dumps(value, default=lambda array: array.tolist())"
        )
        yield lambda code: json.loads(
            page.evaluate("code => pyodide.runPythonAsync(code)", wrapper.format(code))
        )
