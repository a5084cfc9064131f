import gzip
import re
from compression import zstd

import pytest

from game.publish import site as site_module
from game.publish.archives import only, unzipped
from game.publish.cache import Cache
from game.publish.errors import BuildError
from game.publish.payload import game_files
from game.publish.site import build_site
from game.publish.trim import trim_pygame

DOWNLOAD_BUDGET_BYTES = 8_000_000


@pytest.fixture(scope="module")
def files():
    return build_site(Cache.for_user())


def folders(files, kind):
    return {name.split("/")[0] for name in only(files, f"{kind}-*/*")}


def build_with(monkeypatch, extra):
    monkeypatch.setattr(site_module, "game_files", lambda: game_files() | extra)
    return build_site(Cache.for_user())


def test_the_whole_site_fits_its_budget(files):
    assert (
        sum(len(gzip.compress(content, 6)) for content in files.values()) <= DOWNLOAD_BUDGET_BYTES
    )


def test_the_game_is_bytecode_without_its_desktop_parts(files):
    (pack,) = only(files, "app-*/game.pack").values()
    game = unzipped(zstd.decompress(pack))
    assert {"main.pyc", "game/client/host/browser.pyc", "font_rhd/__init__.pyc"} <= game.keys()
    assert not only(game, "*.py", "game/publish/*", "game/cli.*", "*/desktop.*", "*__pycache__*")
    assert len(only(game, "font_rhd/*.ttf")) == 3


def test_the_same_sources_give_the_same_site(files):
    assert build_site(Cache.for_user()) == files


def test_an_edit_renames_the_game_s_folder_and_not_the_runtime_s(files, monkeypatch):
    edited = build_with(monkeypatch, {"assets/new.txt": b"new"})
    assert folders(edited, "app").isdisjoint(folders(files, "app"))
    assert folders(edited, "runtime") == folders(files, "runtime") != set()


def test_a_syntax_error_names_its_file_and_line(monkeypatch):
    with pytest.raises(BuildError, match=r"game/typo\.py does not compile: .*line 2"):
        build_with(monkeypatch, {"game/typo.py": b"\ndef ("})


def test_every_licence_that_the_notice_names_is_there(files):
    named = set(re.findall(r"licences/[\w./-]+\.txt", files["licences.txt"].decode()))
    assert named
    assert named <= files.keys()


def test_trimming_keeps_whatever_libraries_a_pygame_wheel_has():
    needed = ["pygame_static.so", "pygame/_sdl2/video.so", "pygame_ce.libs/libSDL2.so.0", "a.ttf"]
    unneeded = ["pygame/tests/base_test.py", "pygame/base.pyi", "pygame_ce-2.dist-info/RECORD"]
    assert list(trim_pygame(dict.fromkeys(needed + unneeded, b""))) == needed
