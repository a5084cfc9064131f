import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from game.publish.cache import Cache, sha256
from game.publish.errors import BuildError
from game.publish.pins import Pin

PIN = Pin("part", "1.0", "part-1.0.zip", sha256(b"genuine"))


def fetcher(content, calls=None):
    def fetch(scratch):
        if calls is not None:
            calls.append(scratch)
        (scratch / PIN.file_name).write_bytes(content)
        return scratch / PIN.file_name

    return fetch


def cached_files(cache):
    paths = cache.folder.rglob("*")
    return [path.name for path in paths if path.is_file() and path.parent.name != "locks"]


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache")


def test_a_pinned_file_is_fetched_once(cache):
    calls = []
    for _ in range(2):
        assert cache.pinned(PIN, fetcher(b"genuine", calls), "retry").read_bytes() == b"genuine"
    assert len(calls) == 1


def test_a_wrong_hash_names_the_remedy_and_leaves_nothing(cache):
    with pytest.raises(BuildError, match=r"^part-1.0.zip has the wrong hash .*; call home$"):
        cache.pinned(PIN, fetcher(b"forged"), "call home")
    assert cached_files(cache) == []


def test_a_source_that_has_moved_on_names_the_remedy(cache):
    with pytest.raises(BuildError, match="no longer on offer; move the pin"):
        cache.pinned(PIN, lambda scratch: scratch / PIN.file_name, "move the pin")


def test_a_file_damaged_in_the_cache_is_fetched_again(cache):
    cache.pinned(PIN, fetcher(b"genuine"), "retry").write_bytes(b"rotten")
    assert cache.pinned(PIN, fetcher(b"genuine"), "retry").read_bytes() == b"genuine"


def test_an_interrupted_build_leaves_nothing(cache):
    def interrupted(scratch):
        (scratch / "half").write_bytes(b"gen")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.pinned(PIN, interrupted, "retry")
    assert cached_files(cache) == []


def test_the_second_of_two_builds_waits_for_the_first(cache, monkeypatch):
    first_is_fetching, second_is_waiting, calls = threading.Event(), threading.Event(), []
    monkeypatch.setattr(
        "game.publish.cache.waiting", lambda label: second_is_waiting.set() or nullcontext()
    )

    def slow_fetch(scratch):
        first_is_fetching.set()
        assert second_is_waiting.wait(60)
        return fetcher(b"genuine", calls)(scratch)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(cache.pinned, PIN, slow_fetch, "retry")
        assert first_is_fetching.wait(60)
        second = cache.pinned(PIN, fetcher(b"genuine", calls), "retry")
    assert first.result() == second
    assert len(calls) == 1


def test_a_cache_that_cannot_be_written_names_the_variable(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FARHELM_CACHE", str(tmp_path / "file"))
    with pytest.raises(BuildError, match="set FARHELM_CACHE"):
        Cache.for_user().pinned(PIN, fetcher(b"genuine"), "retry")
