import os
import sys

import pytest

from game.publish import runtime
from game.publish.archives import write_folder
from game.publish.cache import Cache, sha256
from game.publish.debian import debian_mirror
from game.publish.errors import BuildError
from game.publish.pins import Pin
from game.publish.pygame_compiled import can_compile, compiled_pygame
from game.publish.registries import pip_settings, source_distribution
from game.publish.site import build_site
from game.publish.tools import run


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Empties PATH, and returns a function that puts a program there which prints some words."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    def install(name, prints=""):
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\necho {prints}\n")
        (tmp_path / "bin" / name).chmod(0o755)

    return install


def test_missing_node_names_the_remedy(install, tmp_path):
    with pytest.raises(BuildError, match=r"node was not found; install Node\.js"):
        build_site(Cache(tmp_path / "cache"))
    assert not (tmp_path / "cache").exists()


def test_missing_micromamba_points_to_the_official_wheel(install, tmp_path):
    with pytest.raises(BuildError, match=r"micromamba was not found; .*--pygame official"):
        compiled_pygame(Cache(tmp_path / "cache"))
    assert not list((tmp_path / "cache").glob("*.zip"))


def test_compiling_needs_both_micromamba_and_a_debian_mirror(install):
    install("apt-get", "http://127.0.0.1/vendor/linux/debian/ http://127.0.0.1/debian/")
    assert debian_mirror() == "http://127.0.0.1/debian/"
    assert not can_compile()
    install("micromamba")
    assert can_compile()
    install("apt-get", "http://127.0.0.1/ubuntu/")
    assert not can_compile()


@pytest.mark.parametrize(
    ("asked", "has_tools", "taken"),
    [
        ("auto", True, "compiled"),
        ("auto", False, "official"),
        ("official", True, "official"),
        ("compile", False, "compiled"),
    ],
)
def test_the_flag_overrides_what_the_machine_has(monkeypatch, asked, has_tools, taken):
    def stop_at(route):
        def stop(*_):
            raise BuildError(route)

        return stop

    monkeypatch.setattr(runtime, "can_compile", lambda: has_tools)
    monkeypatch.setattr(runtime, "compiled_pygame", stop_at("compiled"))
    monkeypatch.setattr(runtime, "official_pygame", stop_at("official"))
    with pytest.raises(BuildError, match=f"^{taken}$"):
        runtime.build_runtime(Cache.for_user(), runtime.PygameSource(asked))


def test_a_failing_program_is_quoted_in_one_line(tmp_path):
    script = "import sys; sys.exit('WARNING: no error\\nERROR: disk on fire\\nsee the log')"
    with pytest.raises(BuildError) as raised:
        run(sys.executable, "-c", script, cwd=tmp_path, doing="cook", remedy="add water")
    assert str(raised.value) == "could not cook (ERROR: disk on fire); add water"


def test_pip_s_environment_outranks_its_files():
    listing = ":env:.index-url='b'\nglobal.index-url='a'\nglobal.cert='c=d'\ninstall.user='1'\n"
    assert pip_settings(listing) == {"index-url": "b", "cert": "c=d"}


def test_a_source_distribution_comes_from_the_index_that_pip_is_set_to(tmp_path, monkeypatch):
    original = tmp_path / "index/part/part-1.0.tar.gz"
    write_folder(
        {original.name: b"source", "index.html": b'<a href="part-1.0.tar.gz">part</a>'},
        original.parent,
    )
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", (tmp_path / "index").as_uri())
    for other_source in ("PIP_EXTRA_INDEX_URL", "PIP_FIND_LINKS", "PIP_NO_INDEX"):
        monkeypatch.delenv(other_source, raising=False)
    pin = Pin("part", "1.0", original.name, sha256(b"source"))
    assert source_distribution(Cache(tmp_path / "cache"), pin).read_bytes() == b"source"
    assert original.exists()
