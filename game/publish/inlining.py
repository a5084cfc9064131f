"""Makes NumPy's core faster in the browser, by inlining its small functions.

Its wheel is compiled for size, so `array[rows]` makes a call for each row to check the bounds.
"""

from pathlib import Path

from game.publish import pins
from game.publish.archives import (
    Files,
    is_sound_zip,
    only,
    untarred,
    unzipped,
    write_folder,
    zipped,
)
from game.publish.cache import Cache, fingerprint
from game.publish.progress import waiting
from game.publish.registries import npm_package
from game.publish.tools import INSTALL_NODE, require, run

CORE = "numpy/_core/_multiarray_umath.*.so"
# Only what the wheel already uses, so that no browser is lost.
FEATURES = "bulk-memory exception-handling multivalue nontrapping-float-to-int reference-types"
# 90 instructions takes in that check. Any more only adds to the download.
PASSES = "--always-inline-max-function-size=90", "--inlining-optimizing"


def inlined(cache: Cache, numpy: Files) -> Files:
    """The files of the wheel, with its core replaced. Every result keeps its bits."""
    core = only(numpy, CORE)
    (name,) = core

    def make(scratch: Path) -> Path:
        binaryen = untarred(npm_package(cache, pins.BINARYEN))
        write_folder(core | {"wasm-opt.cjs": binaryen["bin/wasm-opt"]}, scratch)
        features = (f"--enable-{feature}" for feature in FEATURES.split())
        command = require("node"), "wasm-opt.cjs", name, *features, *PASSES, "-o", name
        with waiting("Optimising NumPy (first build only)"):
            run(*command, cwd=scratch, doing="optimise NumPy", remedy=INSTALL_NODE)
        (scratch / "core.zip").write_bytes(zipped({name: (scratch / name).read_bytes()}))
        return scratch / "core.zip"

    entry = f"numpy-core-{fingerprint(core, pins.BINARYEN, FEATURES, PASSES)}.zip"
    return numpy | unzipped(cache.entry(entry, make, is_sound_zip).read_bytes())
