"""Which C files make pygame-ce for the browser, and with which flags.

Paths are relative to a folder that holds each source tree under its package's name. Any change to
this file makes the next build compile again.
"""

import re
from pathlib import Path

from game.publish import pins

# Must match how Pyodide itself was built.
ABI = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
# Above -O1 the link calls wasm-opt, and conda-forge's is too old for this Emscripten.
LINK = (
    "-O1",
    "-sSIDE_MODULE=2",
    "-sEXPORTED_FUNCTIONS=_PyInit_base",
    "-sWASM_BIGINT",
    *ABI,
    "-Wl,--compress-relocations,--strip-debug",
)
COMPILE = (
    *("-O2", "-w", "-sUSE_SDL=0", *ABI, "-Ilibsdl2/include", "-Ilibsdl2-ttf"),
    *("-Ilibsdl2-image/include", "-Ilibsdl2-mixer/include", "-Ifreetype/include"),
)
SMALL = "-Oz"  # for code that runs once for a font or an image, and not on each frame
CYTHON_MODULES = ("audio", "mixer", "sdl2", "video")
PYGAME_FILES = ("base", "bitmask", "rotozoom", "SDL_gfx/SDL_gfxPrimitives")
SDL_FOLDERS = """
    . atomic audio audio/dummy audio/disk audio/emscripten cpuinfo events file
    filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten loadso/dlopen locale
    locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
    render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
    video/dummy video/emscripten video/yuv2rgb
"""
FREETYPE_FILES = """
    base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph base/ftbitmap
    base/ftstroke base/ftsynth base/ftmm autofit/autofit truetype/truetype sfnt/sfnt smooth/smooth
    raster/raster psnames/psnames gzip/ftgzip cache/ftcache
"""
# TrueType only: the other font formats would just add to the download.
FREETYPE_MODULES = """\
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""


def compile_jobs(root: Path) -> list[tuple[Path, tuple[str, ...]]]:
    """Each C file with its flags, the slowest first."""
    version = zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME_SOURCE.version.split("."), strict=True)
    pygame_flags = (
        *("-DBUILD_STATIC=1", "-DNDEBUG", '-DPG_VERSION_TAG=""', "-Ipython"),
        *("-Ipygame-ce/src_c", "-Ipygame-ce/src_c/include", "-Ipygame-ce/src_c/_sdl2"),
        *(f"-DPG_{part}_VERSION={number}" for part, number in version),
    )
    mixer_flags = ("-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB")
    groups = [
        ([f"pygame-ce/src_c/{name}.c" for name in PYGAME_FILES], pygame_flags),
        (["generated/*.c"], (*pygame_flags, "-Os")),
        ([f"libsdl2/src/{folder}/*.c" for folder in SDL_FOLDERS.split()], ("-fwrapv-pointer",)),
        (
            [f"freetype/src/{name}.c" for name in FREETYPE_FILES.split()],
            (SMALL, "-DFT2_BUILD_LIBRARY", "-Igenerated", "-DFT_CONFIG_MODULES_H=<ftmodules.h>"),
        ),
        (
            ["libsdl2-image/src/IMG*.c"],
            (SMALL, "-DUSE_STBIMAGE", "-DLOAD_PNG", "-DLOAD_BMP", "-DLOAD_SVG"),
        ),
        (
            ["libsdl2-mixer/src/*.c", "libsdl2-mixer/src/codecs/*.c"],
            (*mixer_flags, "-Ilibsdl2-mixer/src", "-Ilibsdl2-mixer/src/codecs"),
        ),
        (["libsdl2-ttf/SDL_ttf.c"], (SMALL,)),
    ]
    return [
        (source.relative_to(root), (*COMPILE, *flags))
        for patterns, flags in groups
        for pattern in patterns
        for source in sorted(root.glob(pattern))
    ]


def browser_pyconfig(native_pyconfig: str, recorded: dict[str, object]) -> str:
    """Pyodide ships no headers, but records the value of every setting in its pyconfig.h."""
    names = sorted(set(re.findall(r"#\s*(?:define|undef)\s+(\w+)", native_pyconfig)))
    defines = [f"#define {name} {recorded[name]}" for name in names if recorded.get(name)]
    return "\n".join(["#pragma once", "#define _GNU_SOURCE 1", *defines, ""])
