"""The game's own files, laid out as they will be on the browser's file system."""

from collections.abc import Sequence
from pathlib import Path

import font_rhd

from game import paths
from game.content.mods import find_mods
from game.publish.archives import Files, only, read_folder, without

FOR_OTHER_HOSTS = (
    "game/publish/*",
    "game/cli.py",
    "game/headless.py",
    "game/client/host/desktop*",
    "game/client/host/pygbag*",
    "game/bundled/*",
)
FONT_WEIGHTS = ("Medium", "Bold", "Black")


def game_files() -> Files:
    return {
        "main.py": (paths.ROOT / "main.py").read_bytes(),
        **without(read_folder(paths.PACKAGE, "game/"), *FOR_OTHER_HOSTS),
        **read_folder(paths.ASSETS, "assets/"),
        **_font_package(),
    }


def mod_files(folders: Sequence[Path]) -> Files:
    """Only what the game reads. The browser sorts mods by place, so that keeps their order."""
    return {
        f"mods/{place:02}/{mod.name}/{name}": file.path.read_bytes()
        for place, mod in enumerate(find_mods(folders))
        for name, file in mod.files.items()
    }


def font_licence() -> bytes:
    return Path(font_rhd.font_directory, "OFL.txt").read_bytes()


def _font_package() -> Files:
    files = read_folder(Path(font_rhd.__file__).parent, "font_rhd/")
    return only(files, "*.py", *(f"*/RedHatDisplay-{weight}.ttf" for weight in FONT_WEIGHTS))
