"""The yardstick for start-up: Pyodide, NumPy and pygame-ce booted as Pyodide's manual has it.

Nothing is trimmed or precompiled. It opens a window, readies a sprite, a label and a sound, and
prints READY.
"""

import json

from game.publish import pins
from game.publish.archives import untarred, unzipped, zipped
from game.publish.pygame_compiled import compiled_pygame
from game.publish.registries import browser_wheel, npm_package
from game.publish.runtime import interpreter_of

PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>body { margin: 0 } canvas { position: fixed; width: 100vw; height: 100vh }</style>
<canvas id="canvas"></canvas>
<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  const pyodide = await loadPyodide();
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  const wheels = await (await fetch("wheels.json")).json();
  await pyodide.loadPackage(wheels.map((name) => `./${name}`));
  await pyodide.runPythonAsync(await (await fetch("probe.py")).text());
</script>
"""
PROBE = """
import asyncio, time
import js
import numpy as np
import pygame
from pygame._sdl2.video import Renderer, Texture

pygame.init()
window = pygame.Window("probe", (1280, 720), resizable=True, allow_high_dpi=True)
renderer = Renderer(window, target_texture=True)
art = pygame.Surface((32, 32), pygame.SRCALPHA)
pygame.draw.polygon(art, "white", [(0, 0), (31, 16), (0, 31)])
ship = Texture.from_surface(renderer, art)
label = Texture.from_surface(renderer, pygame.font.Font(None, 48).render("Ready", True, "white"))
tone = (np.sin(np.arange(40_000) * 0.05) * 9000).astype(np.int16)
pygame.mixer.Sound(buffer=tone.tobytes()).play()
places = np.random.default_rng(0).random((1000, 3))
print(f"READY at {js.performance.now():.0f} ms")
"""


def stock_site(cache):
    version = pins.PYGAME_SOURCE.version
    metadata = f"Metadata-Version: 2.1\nName: pygame-ce\nVersion: {version}\n"
    pygame = unzipped(compiled_pygame(cache).read_bytes())
    pygame[f"pygame_ce-{version}.dist-info/METADATA"] = metadata.encode()
    tags = f"cp{pins.PYTHON_TAG}-cp{pins.PYTHON_TAG}-{pins.PLATFORM}"
    wheels = {
        pins.NUMPY.file_name: browser_wheel(cache, pins.NUMPY).read_bytes(),
        f"pygame_ce-{version}-{tags}.whl": zipped(pygame),
    }
    return {
        **interpreter_of(untarred(npm_package(cache, pins.PYODIDE))),
        **wheels,
        "wheels.json": json.dumps(list(wheels)).encode(),
        "index.html": PAGE.encode(),
        "probe.py": PROBE.encode(),
    }
