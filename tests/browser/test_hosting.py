"""What itch.io and GitHub Pages do to a site, played out on loopback."""

import os
import re
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from game.publish import site as site_module
from game.publish.archives import read_folder, unzipped, write_folder
from game.publish.output import write_site, write_zip
from game.publish.payload import game_files
from game.publish.server import ANY_FREE_PORT, LOOPBACK, SiteServer
from tests.browser import driver

SMALL = {"size": (1000, 560), "scale": 0.25}
PORTAL = """<body style="margin: 0; height: 5000px">
<iframe src="{}" style="border: 0; width: 1000px; height: 500px"></iframe><input>"""
FOLDERS_USED = """() => [...new Set(performance.getEntriesByType("resource")
    .flatMap((entry) => entry.name.match(/app-\\w+/) ?? []))]"""
KEPT = """async (folder) => {
    const { active } = await navigator.serviceWorker.ready;
    const copies = (await caches.keys()).filter((name) => name.startsWith("farhelm"));
    const page = copies.length == 1 && (await (await caches.match("./"))?.text());
    return active.state == "activated" && Boolean(page) && page.includes(folder);
}"""

INSTALL = """async (edition) => {
    const { installing } = await navigator.serviceWorker.register(`service-worker.js?${edition}`);
    while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => (installing.onstatechange = changed));
    }
    return installing.state;
}"""


class Plain(SimpleHTTPRequestHandler):
    def send_head(self):
        is_closed = self.server.fileno() < 0  # a browser may still hold a spare connection
        return None if is_closed else super().send_head()

    def log_message(self, *_):
        pass


class LikePages(Plain):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


@contextmanager
def hosting(folder, handler):
    server = SiteServer((LOOPBACK, ANY_FREE_PORT), partial(handler, directory=folder))
    with driver.running(server) as address:
        yield address


@pytest.fixture(scope="module")
def editions(site):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_module, "game_files", lambda: game_files() | {"assets/new.txt": b""})
        return read_folder(site.folder), driver.build_site(driver.Cache.for_user())


def folder_of(edition):
    return re.search(r"app-\w+", edition["index.html"].decode())[0]


def update(folder, edition):
    write_site(edition, folder)
    later = time.time() + 60  # HTTP dates count whole seconds
    os.utime(folder / "index.html", (later, later))


def wait_until_kept(game, edition):
    game.wait_until(lambda _: game.page.evaluate(KEPT, folder_of(edition)))


def test_on_a_portal_it_flies_in_place_and_a_new_upload_finds_the_saves(
    open_game, editions, site, tmp_path
):
    for number, edition in enumerate(editions):
        write_zip(edition, tmp_path / "upload.zip")
        files = unzipped((tmp_path / "upload.zip").read_bytes())
        assert len(files) <= 1000 and not any(data[:2] == b"\x1f\x8b" for data in files.values())
        write_folder(files, tmp_path / f"html/{number}")
    game = open_game(visit=False, **SMALL)
    page = game.page

    def embed(address):
        page.goto(site.address + "blank.html")
        page.set_content(PORTAL.format(address))
        page.frames[1].wait_for_function("window.farhelm")
        return page.frames[1]

    with hosting(tmp_path, Plain) as uploads:
        frame = embed(f"{uploads}html/0/index.html?scenario=skirmish&seed=5&v=1732")
        page.click("input")
        page.mouse.click(500, 150)
        for key in ("ArrowDown", "PageDown", "End"):
            page.keyboard.press(key)
        page.mouse.wheel(0, 300)
        page.keyboard.down("ArrowUp")
        page.keyboard.down("Space")
        frame.wait_for_function("({helm} = farhelm.state(), Math.hypot(helm.vx, helm.vy) > 50)")
        page.keyboard.press("Escape")
        frame.wait_for_function("farhelm.state().screen == 'pause'")
        tick = frame.evaluate("farhelm.state().tick")
        assert page.evaluate("scrollY") == 0
        assert frame.evaluate("navigator.serviceWorker.getRegistrations()") == []

        game.set_the_clock(0)
        frame = embed(f"{uploads}html/1/index.html")
        x, y, *_ = frame.evaluate("farhelm.state().widgets.find(w => w.label == 'Continue').rect")
        page.mouse.click(x + 9, y + 9)
        frame.wait_for_function("farhelm.state().screen == 'flight'")
        assert frame.evaluate("[farhelm.state().seed, farhelm.state().tick]") == [5, tick]
    assert game.errors == []


def test_an_update_in_mid_download_ends_in_a_retry_and_not_in_a_mix(open_game, editions, tmp_path):
    old, new = editions
    write_site(old, tmp_path)
    with hosting(tmp_path, LikePages) as address:
        game = open_game(site=driver.Site(tmp_path, address), visit=False, **SMALL)
        game.page.route(
            "**/game.pack", lambda route: (update(tmp_path, new), route.continue_()), times=1
        )
        game.visit()
        assert "could not be downloaded" in game.failure()
        game.page.click("text=Try again")
        game.page.wait_for_function("window.farhelm")
        assert game.page.evaluate(FOLDERS_USED) == [folder_of(new)]


def test_it_installs_is_never_stale_leaves_others_alone_and_plays_offline(
    open_game, editions, tmp_path
):
    old, new = editions
    write_site(old, tmp_path)
    write_folder({"other/index.html": driver.BLANK_PAGE.encode()}, tmp_path)
    with hosting(tmp_path, LikePages) as address:
        site = driver.Site(tmp_path, address)
        game = open_game(site=site, visit=False, service_workers="allow", **SMALL)
        page, tools = game.page, game.page.context.new_cdp_session(game.page)
        page.goto(address + "other/")
        page.evaluate("caches.open('another game').then(cache => cache.add('./'))")
        game.visit()
        wait_until_kept(game, old)
        objections = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in objections} <= {"in-incognito"}
        assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == address

        assert not page.goto(address + "other/").from_service_worker
        update(tmp_path, new)
        for command in ("enable", "stopAllWorkers"):  # as on a later day
            tools.send(f"ServiceWorker.{command}")
        game.visit()
        assert page.evaluate(FOLDERS_USED) == [folder_of(new)]
        wait_until_kept(game, new)
        assert page.evaluate("caches.has('another game')")
    tools.send("Network.clearBrowserCache")
    game.visit("scenario=skirmish")
    game.wait_until("state.screen == 'flight' && state.tick > 3")
    assert page.evaluate(FOLDERS_USED) == [folder_of(new)]


def test_a_damaged_update_leaves_the_whole_older_copy(open_game, editions, tmp_path):
    old, new = editions
    page = open_game(visit=False, service_workers="allow").page
    with hosting(tmp_path, Plain) as address:
        write_site(old, tmp_path)
        page.goto(address + "blank.html")
        assert page.evaluate(INSTALL, "old") == "activated"
        update(tmp_path, new | {f"{folder_of(new)}/game.pack": b""})
        assert page.evaluate(INSTALL, "new") == "redundant"
    assert folder_of(old) in page.goto(address).text()
    page.wait_for_function("window.farhelm")
