"""Downloads the wheel of pygame-ce that Pyodide publishes, for machines that cannot compile it."""

import json
import re
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from game.publish import pins
from game.publish.archives import Files
from game.publish.cache import Cache
from game.publish.errors import BuildError
from game.publish.pins import Pin
from game.publish.progress import counting

REMEDY = "check your network and try again, or pass --pygame compile on Debian with micromamba"
# How pyodide.mjs spells its default package address, with a variable for the version.
ADDRESS_TEMPLATE = re.compile(r"`(https?://[^`$]+)\$\{\w+\}(/full/)`")
TIMEOUT_SECONDS = 60
CHUNK_BYTES = 1 << 16


def official_pygame(cache: Cache, pyodide: Files) -> Path:
    """`pyodide` is the npm package: pinned itself, it vouches for the wheel's address and hash."""
    pin = locked_wheel(pyodide)
    address = package_address(pyodide) + pin.file_name
    return cache.pinned(pin, lambda scratch: _download(address, scratch / pin.file_name), REMEDY)


def locked_wheel(pyodide: Files) -> Pin:
    wanted = pins.PYGAME_SOURCE
    locked = json.loads(pyodide["pyodide-lock.json"])["packages"][wanted.package]
    if locked["version"] != wanted.version or locked["depends"]:
        raise BuildError(
            f"Pyodide's lock file has no self-contained {wanted.package} {wanted.version}; "
            "bring game/publish/pins.py in line with it"
        )
    return Pin(wanted.package, wanted.version, locked["file_name"], locked["sha256"])


def package_address(pyodide: Files) -> str:
    if not (found := ADDRESS_TEMPLATE.search(pyodide["pyodide.mjs"].decode())):
        raise BuildError("pyodide.mjs names no package address; pass --pygame compile")
    return found[1] + pins.PYODIDE.version + found[2]


def _download(address: str, target: Path) -> Path:
    try:
        with urlopen(address, timeout=TIMEOUT_SECONDS) as response, target.open("wb") as file:
            with counting(f"Fetching {target.name}", response.length, "B") as bar:
                while chunk := response.read(CHUNK_BYTES):
                    bar.update(file.write(chunk))
            if response.length:  # what the server promised and has not sent
                raise ConnectionError("the connection closed early")
    except (OSError, HTTPException) as error:
        raise BuildError(f"could not download {address} ({error}); {REMEDY}") from error
    return target
