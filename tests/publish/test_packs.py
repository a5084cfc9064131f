"""The packs, from the build to the browser's file system."""

import pytest

from game.publish import site as site_module
from game.publish.archives import only
from game.publish.payload import game_files
from tests.browser import driver

AWKWARD = {
    "assets/empty.txt": b"",
    "assets/new/deep er/prêt.txt": b"PK\x03\x04\x00\xff",
    "zzz-last.txt": b"end",
}


@pytest.fixture(scope="module")
def files():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_module, "game_files", lambda: game_files() | AWKWARD)
        return driver.build_site(driver.Cache.for_user())


@pytest.fixture(scope="module")
def browser():
    with driver.chromium() as launched:
        yield launched


def test_files_arrive_byte_for_byte(files, browser):
    code = f"""
import pathlib, numpy
root = pathlib.Path(numpy.__path__[0]).parent
{{name: (root / name).read_bytes().hex() for name in {list(AWKWARD)}}}
"""
    with driver.served_site(files) as site, driver.python_runtime(browser, site) as run:
        assert run(code) == {name: content.hex() for name, content in AWKWARD.items()}


@pytest.mark.parametrize("name", ["stdlib.pack", "game.pack"])
def test_one_wrong_bit_is_reported_as_a_bad_download(files, browser, name):
    ((path, pack),) = only(files, f"*/{name}").items()
    damaged = bytearray(pack)
    damaged[len(pack) // 2] ^= 1
    with (
        driver.served_site(files | {path: bytes(damaged)}) as site,
        driver.game_page(browser, site) as game,
    ):
        assert f"{name}: damaged on the way" in game.failure()
