"""Fetches C sources from the Debian mirror that this machine's apt already uses."""

import os
import shutil
from functools import partial
from pathlib import Path

from game.publish import pins
from game.publish.cache import Cache
from game.publish.errors import BuildError
from game.publish.pins import Pin
from game.publish.progress import waiting
from game.publish.tools import USE_OFFICIAL, require, run

CHECK_APT = f"check your network and apt's sources, or {USE_OFFICIAL}"
MOVED_ON = f"if Debian has moved on, update game/publish/pins.py, or {USE_OFFICIAL}"


def debian_mirror() -> str | None:
    """None where there is no apt, or where it belongs to another distribution."""
    if not shutil.which("apt-get"):
        return None
    query = ("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)")
    addresses = run(*query, cwd=Path(), doing="list apt's sources", remedy=CHECK_APT).split()
    # Other vendors' repositories end in /debian too, but deeper in their sites.
    mirrors = [address for address in addresses if _is_debian(address)]
    return min(mirrors, key=lambda address: address.rstrip("/").count("/"), default=None)


def source_tarballs(cache: Cache, workspace: Path) -> dict[str, Path]:
    """By package. apt keeps its state in `workspace`, so it needs no root and changes nothing."""
    sources, lists = workspace / "sources.list", workspace / "lists"
    apt = (
        require("apt-get"),
        f"-oDir::Etc::SourceList={sources}",
        f"-oDir::Etc::SourceParts={os.devnull}",
        f"-oDir::State::Lists={lists}",
        f"-oDir::Cache={workspace}",
    )

    def read_index() -> None:
        if not (mirror := debian_mirror()):
            raise BuildError(f"apt has no Debian mirror; build on Debian, or {USE_OFFICIAL}")
        (lists / "partial").mkdir(parents=True)
        sources.write_text(f"deb-src {mirror} {pins.DEBIAN_SUITE} main\n")
        with waiting("Reading Debian's source index"):
            update = (*apt, "-oAPT::Update::Error-Mode=any", "update")
            run(*update, cwd=workspace, doing="read Debian's source index", remedy=CHECK_APT)

    def fetch(pin: Pin, scratch: Path) -> Path:
        if not sources.exists():
            read_index()
        command = (*apt, "source", "--download-only", pin.package)
        with waiting(f"Fetching {pin.file_name}"):
            run(*command, cwd=scratch, doing=f"fetch {pin.file_name}", remedy=CHECK_APT)
        return scratch / pin.file_name

    return {
        pin.package: cache.pinned(pin, partial(fetch, pin), MOVED_ON) for pin in pins.DEBIAN_SOURCES
    }


def _is_debian(address: str) -> bool:
    # Debian's cloud images name a file that lists the mirrors.
    return address.rstrip("/").endswith(("/debian", "/mirrors/debian.list"))
