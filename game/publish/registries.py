"""Fetches pinned packages by name, from wherever the user's own npm and pip would."""

import ast
import ssl
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import cast

# It is slow to import, and only a first build needs it.
lazy from unearth import PackageFinder
lazy from unearth.auth import MultiDomainBasicAuth
lazy from unearth.fetchers import Fetcher, PyPIClient

from game.publish import pins
from game.publish.cache import Cache
from game.publish.errors import BuildError
from game.publish.pins import Pin
from game.publish.progress import waiting
from game.publish.tools import require, run

CHECK_NPM = "check your network and `npm config get registry`, then try again"
CHECK_PIP = "check your network and `python -m pip config list`, then try again"
PIP = (sys.executable, "-m", "pip")
# In rising order of precedence.
PIP_CONFIG_SECTIONS = ("global", "download", ":env:")


def npm_package(cache: Cache, pin: Pin) -> Path:
    def fetch(scratch: Path) -> Path:
        command = (require("npm"), "pack", f"{pin.package}@{pin.version}")
        with waiting(f"Fetching {pin.file_name}"):
            run(*command, cwd=scratch, doing=f"fetch {pin.file_name}", remedy=CHECK_NPM)
        return scratch / pin.file_name

    return cache.pinned(pin, fetch, CHECK_NPM)


def browser_wheel(cache: Cache, pin: Pin) -> Path:
    def fetch(scratch: Path) -> Path:
        target = ("--platform", pins.PLATFORM, "--python-version", pins.PYTHON)
        options = ("--no-deps", "--only-binary=:all:", "--implementation=cp", "--dest", scratch)
        with waiting(f"Fetching {pin.file_name}"):
            _pip(scratch, "download", *target, *options, f"{pin.package}=={pin.version}")
        return scratch / pin.file_name

    return cache.pinned(pin, fetch, CHECK_PIP)


def source_distribution(cache: Cache, pin: Pin) -> Path:
    """`pip download` would run the package's build system, so unearth fetches it instead."""

    def fetch(scratch: Path) -> Path:
        settings = pip_settings(_pip(scratch, "config", "list"))
        try:
            with waiting(f"Fetching {pin.file_name}"):
                # From a local index, unearth returns the original, which must stay where it is.
                content = _unearth(pin, settings, scratch).read_bytes()
        except Exception as error:  # unearth lets through whatever its HTTP client raises
            raise BuildError(f"could not fetch {pin.file_name} ({error}); {CHECK_PIP}") from error
        (scratch / pin.file_name).write_bytes(content)
        return scratch / pin.file_name

    return cache.pinned(pin, fetch, CHECK_PIP)


def pip_settings(listing: str) -> dict[str, str]:
    """The settings in force, given the output of `pip config list`."""
    pairs = [line.split("=", 1) for line in listing.splitlines() if "=" in line]
    return {
        key.removeprefix(f"{section}."): ast.literal_eval(value)
        for section in PIP_CONFIG_SECTIONS
        for key, value in pairs
        if key.startswith(f"{section}.")
    }


def _pip(scratch: Path, *arguments: str | Path) -> str:
    if not find_spec("pip"):
        raise BuildError("this Python has no pip; run `python -m ensurepip`")
    return run(*PIP, *arguments, cwd=scratch, doing=f"run pip {arguments[0]}", remedy=CHECK_PIP)


def _unearth(pin: Pin, settings: dict[str, str], folder: Path) -> Path:
    def listed(name: str) -> list[str]:
        return settings.get(name, "").split()

    verify = ssl.create_default_context(cafile=settings["cert"]) if "cert" in settings else True
    with PyPIClient(
        trusted_hosts=listed("trusted-host"), verify=verify, proxy=settings.get("proxy") or None
    ) as client:
        client.auth = MultiDomainBasicAuth(
            prompting=False, index_urls=listed("index-url") + listed("extra-index-url")
        )
        # With no index-url, the finder starts from the same default index as pip.
        finder = PackageFinder(
            cast(Fetcher, client),  # unearth's own client, which its protocol misdescribes
            index_urls=listed("index-url"),
            trusted_hosts=listed("trusted-host"),
            no_binary=[pin.package],
        )
        if settings.get("no-index", "").lower() in ("1", "true", "yes", "on"):
            finder.sources.clear()
        else:
            for index in listed("extra-index-url"):
                finder.add_index_url(index)
        for links in listed("find-links"):
            finder.add_find_links(links)
        best = finder.find_best_match(f"{pin.package}=={pin.version}").best
        if best is None:
            raise LookupError("no index offers it")
        return finder.download(best.link, folder)
