"""Joins the runtime, the game and the page into a static site.

index.html names two folders by the hash of their content, so a browser never mixes two versions,
and a player who comes back after an update keeps the large one.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from string import Template

from game import paths
from game.publish.archives import Files, only, read_folder, tightly_packed, under, without
from game.publish.bytecode import to_bytecode
from game.publish.cache import Cache, fingerprint, sha256
from game.publish.offline import WORKER, service_worker
from game.publish.payload import font_licence, game_files, mod_files
from game.publish.runtime import LOCK_FILE, STDLIB, PygameSource, build_runtime, interpreter_of
from game.publish.tools import require

TOP_LEVEL = ("index.html", "licences.txt", "app.webmanifest", WORKER)


def build_site(
    cache: Cache, pygame: PygameSource = PygameSource.AUTO, mods: Sequence[Path] = ()
) -> Files:
    require("node")  # before minutes are spent on anything else
    runtime = build_runtime(cache, pygame)
    interpreter = interpreter_of(runtime)
    # A mod's Python stays as source, so that it is loaded just as on the desktop.
    game = tightly_packed(to_bytecode(game_files(), interpreter) | mod_files(mods))
    page = read_folder(paths.WEB)

    served = without(runtime, "licences/*", LOCK_FILE, STDLIB)
    # Some hosts neither compress .mjs nor give it the type that a module needs.
    served = {name.replace(".mjs", ".js"): content for name, content in served.items()}
    runtime_folder = _folder_name("runtime", served)

    app = without(page, *TOP_LEVEL, "pygbag.js") | {"game.pack": game}
    downloads = {name: (f"../{runtime_folder}/{name}", served[name]) for name in served}
    downloads["game.pack"] = ("./game.pack", game)
    app["manifest.js"] = _manifest(downloads, runtime[LOCK_FILE])
    app_folder = _folder_name("app", app)

    index = Template(page["index.html"].decode()).substitute(app=app_folder, runtime=runtime_folder)
    site = {
        **only(page, *TOP_LEVEL),
        "favicon.png": (paths.ROOT / "favicon.png").read_bytes(),
        "index.html": index.encode(),
        ".nojekyll": b"",  # GitHub Pages must serve the files as they are
        **under(f"{app_folder}/", app),
        **under(f"{runtime_folder}/", served),
        **only(runtime, "licences/*"),
        "licences/red-hat-display.txt": font_licence(),
    }
    return site | {WORKER: service_worker(page[WORKER], site, app_folder)}


def _folder_name(kind: str, files: Files) -> str:
    return f"{kind}-{fingerprint([(name, sha256(files[name])) for name in sorted(files)])}"


def _manifest(downloads: dict[str, tuple[str, bytes]], lock_file: bytes) -> bytes:
    files = {name: {"path": path, "bytes": len(data)} for name, (path, data) in downloads.items()}
    return (
        f"export const files = {json.dumps(files, indent=2)};\n"
        f"export const lockFile = {lock_file.decode()};\n"
    ).encode()
