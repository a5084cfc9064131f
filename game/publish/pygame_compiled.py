"""Compiles pygame-ce, SDL and FreeType to WebAssembly, with a toolchain from conda-forge."""

import os
import runpy
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from game.publish import pins
from game.publish import pygame_recipe as recipe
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
from game.publish.debian import debian_mirror, source_tarballs
from game.publish.progress import counting, waiting
from game.publish.registries import npm_package, source_distribution
from game.publish.tools import USE_OFFICIAL, require, run

EXTENSION = f"pygame/base.cpython-{pins.PYTHON_TAG}-wasm32-emscripten.so"
RECORDED_SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"
REMEDY = f"check your network and free disk space (3 GB), or {USE_OFFICIAL}"


def can_compile() -> bool:
    return bool(shutil.which("micromamba") and debian_mirror())


def compiled_pygame(cache: Cache) -> Path:
    """A zip laid out like a wheel."""

    def make(scratch: Path) -> Path:
        toolchain = Toolchain(require("micromamba"), scratch)
        tarballs = source_tarballs(cache, scratch / "apt")
        for package, tarball in tarballs.items():
            write_folder(untarred(tarball), scratch / package)
        source = untarred(source_distribution(cache, pins.PYGAME_SOURCE))
        write_folder(only(source, "src_c/*"), scratch / "pygame-ce")
        toolchain.install()
        _write_headers(toolchain, untarred(npm_package(cache, pins.PYODIDE)))
        package_files = {
            name.replace("src_py/", "pygame/", 1): content
            for name, content in only(source, "src_py/*.py", "src_py/*.ttf", "src_py/*.bmp").items()
        }
        (scratch / "pygame.zip").write_bytes(
            zipped({**package_files, EXTENSION: _build(toolchain)})
        )
        return scratch / "pygame.zip"

    inputs = (pins.PYODIDE, pins.PYGAME_SOURCE, pins.DEBIAN_SOURCES, pins.CONDA_TOOLS, pins.CYTHON)
    key = fingerprint(inputs, Path(recipe.__file__).read_bytes())
    return cache.entry(f"pygame-compiled-{key}.zip", make, is_sound_zip)


@dataclass(frozen=True)
class Toolchain:
    """Lives in the scratch folder and goes with it: 2 GB is too much to keep for one use."""

    micromamba: str
    root: Path

    @property
    def prefix(self) -> Path:
        return self.root / "tools"

    def install(self) -> None:
        create = ("create", "-y", "-p", self.prefix, "-c", "conda-forge", *pins.CONDA_TOOLS)
        with waiting("Installing Emscripten (first build only)"):
            run(self.micromamba, *create, cwd=self.root, doing="install Emscripten", remedy=REMEDY)
            self.run("python", "-m", "pip", "install", pins.CYTHON, doing="install Cython")

    def run(self, *command: str | Path, doing: str) -> None:
        inside = (self.micromamba, "run", "-p", self.prefix)
        run(*inside, *command, cwd=self.root, doing=doing, remedy=REMEDY)


def _write_headers(toolchain: Toolchain, pyodide: Files) -> None:
    generated, headers = toolchain.root / "generated", toolchain.root / "python"
    settings = only(unzipped(pyodide["python_stdlib.zip"]), RECORDED_SETTINGS)
    write_folder({**settings, "ftmodules.h": recipe.FREETYPE_MODULES.encode()}, generated)
    recorded = runpy.run_path(str(generated / RECORDED_SETTINGS))["build_time_vars"]
    shutil.copytree(toolchain.prefix / f"include/python{pins.PYTHON}", headers)
    config = headers / "pyconfig.h"
    config.write_text(recipe.browser_pyconfig(config.read_text(), recorded))


def _build(toolchain: Toolchain) -> bytes:
    cython_root = "pygame-ce/src_c/cython"
    with waiting("Preparing the sources"):
        # SDL's key and mouse events need this library, which Pyodide does not export.
        toolchain.run("embuilder", "--pic", "build", "libhtml5", doing="build libhtml5")
        for name in recipe.CYTHON_MODULES:
            files = (f"{cython_root}/pygame/_sdl2/{name}.pyx", "-o", f"generated/{name}.c")
            toolchain.run("cython", "-3", "-I", cython_root, *files, doing=f"translate {name}.pyx")

    def compile_one(job: tuple[Path, tuple[str, ...]]) -> Path:
        source, flags = job
        target = source.with_suffix(".o")
        toolchain.run("emcc", "-c", source, "-o", target, *flags, doing=f"compile {source.name}")
        return target

    jobs, objects = recipe.compile_jobs(toolchain.root), []
    with (
        counting("Compiling pygame-ce", len(jobs), "file") as bar,
        ThreadPoolExecutor(os.cpu_count()) as pool,
    ):
        for target in pool.map(compile_one, jobs):
            objects.append(target)
            bar.update()
    html5 = toolchain.prefix.glob("lib/emscripten-*/cache/sysroot/lib/*/pic/libhtml5.a")
    with waiting("Linking pygame-ce"):
        toolchain.run("emcc", *recipe.LINK, *objects, *html5, "-o", "base.so", doing="link pygame")
    return (toolchain.root / "base.so").read_bytes()
