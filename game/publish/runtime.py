"""Everything in the site that is not ours: Pyodide, the standard library, NumPy and pygame."""

import json
from enum import StrEnum
from pathlib import Path

from game.publish import pins
from game.publish.archives import (
    Files,
    is_sound_zip,
    only,
    packed,
    read_folder,
    tightly_packed,
    untarred,
    unzipped,
    without,
    zipped,
)
from game.publish.bytecode import to_bytecode
from game.publish.cache import Cache, fingerprint
from game.publish.inlining import inlined
from game.publish.notices import licence_texts
from game.publish.progress import waiting
from game.publish.pygame_compiled import can_compile, compiled_pygame
from game.publish.pygame_official import official_pygame
from game.publish.registries import browser_wheel, npm_package, source_distribution
from game.publish.trim import trim_numpy, trim_pygame, trim_stdlib

LOCK_FILE = "pyodide-lock.json"
STDLIB = "python_stdlib.zip"
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LOCK_FILE, STDLIB)
# The modules of this package that decide what a runtime holds.
RECIPE = ("runtime.*", "trim.*", "notices.*", "archives.*", "bytecode.*", "inlining.*", "pins.*")


class PygameSource(StrEnum):
    AUTO = "auto"
    COMPILE = "compile"
    OFFICIAL = "official"


def build_runtime(cache: Cache, source: PygameSource) -> Files:
    """Pyodide's own files under their own names, the packs for the browser, and licences/."""
    pyodide_package = npm_package(cache, pins.PYODIDE)
    if source is PygameSource.COMPILE or (source is PygameSource.AUTO and can_compile()):
        pygame_wheel = compiled_pygame(cache).read_bytes()
    else:
        pygame_wheel = official_pygame(cache, untarred(pyodide_package)).read_bytes()

    def make(scratch: Path) -> Path:
        numpy = inlined(cache, unzipped(browser_wheel(cache, pins.NUMPY).read_bytes()))
        licences = licence_texts(numpy, untarred(source_distribution(cache, pins.PYGAME_SOURCE)))
        with waiting("Trimming the runtime and compiling it to bytecode"):
            files = _assemble(untarred(pyodide_package), numpy, unzipped(pygame_wheel))
        (scratch / "runtime.zip").write_bytes(zipped(files | licences, compress=False))
        return scratch / "runtime.zip"

    key = fingerprint(pygame_wheel, only(read_folder(Path(__file__).parent), *RECIPE))
    return unzipped(cache.entry(f"runtime-{key}.zip", make, is_sound_zip).read_bytes())


def interpreter_of(runtime: Files) -> Files:
    return only(runtime, *INTERPRETER)


def _assemble(pyodide: Files, numpy: Files, pygame: Files) -> Files:
    interpreter = interpreter_of(pyodide)
    stdlib = trim_stdlib(unzipped(pyodide[STDLIB]))
    # Pyodide's own modules read their docstrings as they start, so those two packages keep them.
    stdlib = to_bytecode(stdlib, interpreter, strip=without(stdlib, "pyodide/*", "_pyodide/*"))
    # An empty package list: nothing can then be asked of another host.
    lock = {"info": json.loads(pyodide[LOCK_FILE])["info"], "packages": {}}
    interpreter |= {STDLIB: zipped(stdlib, compress=False), LOCK_FILE: json.dumps(lock).encode()}
    numpy = to_bytecode(trim_numpy(numpy), interpreter, strip=numpy)
    pygame = to_bytecode(trim_pygame(pygame), interpreter, strip=pygame)
    return interpreter | {
        "stdlib.pack": packed(stdlib),  # the browser inflates this one, before Python exists
        "numpy.pack": tightly_packed(numpy),
        "pygame.pack": tightly_packed(pygame),
    }
