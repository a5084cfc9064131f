"""Finds a mod's files. One that looks meant for the game is either read or refused."""

import os
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from game.content.definitions import KINDS
from game.content.files import File
from game.content.schema import ContentError, nearest

ROLES_FILE = "roles.py"
TOP_LEVEL = (*(f"{kind}.toml" for kind in KINDS), ROLES_FILE)
ART_FOLDERS = ("art/hulls", "art/modules", "art/emblems", "art/things")
MOST_MODS, MOST_FILES = 50, 1000
LITTER = ("~", ".bak", ".orig", ".md", "thumbs.db", "desktop.ini", "__pycache__")


class Mod(NamedTuple):
    name: str
    files: Mapping[str, File]  # by path within the mod, in lower case as Windows would match it


def find_mods(folders: Sequence[Path]) -> list[Mod]:
    if len(folders) > MOST_MODS:
        raise ContentError(f"there are {len(folders)} mods, and the limit is {MOST_MODS}")
    mods: dict[str, Mod] = {}
    for folder in folders:
        mod = _find_mod(folder)
        if mods.setdefault(mod.name, mod) is not mod:
            raise ContentError(f"{folder}: a mod called {mod.name!r} is already given")
    return list(mods.values())


def _find_mod(folder: Path) -> Mod:
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        raise ContentError(f"{folder}: there is no such folder, and a mod is a folder")
    name, files = normalize("NFC", folder.resolve().name), dict[str, File]()
    paths = list(islice(_walk(folder), MOST_FILES + 1))
    if len(paths) > MOST_FILES:
        raise ContentError(f"{folder}: holds more than the limit of {MOST_FILES:,} files")
    for path in paths:
        inside = normalize("NFC", path.relative_to(folder).as_posix())
        file, key = File(path, f"{name}/{inside}"), inside.lower()
        if _is_read(PurePosixPath(key), file) and files.setdefault(key, file) is not file:
            raise file.fault(f"differs from {files[key].label} only in case; keep one of them")
    if not files:
        raise ContentError(f"{folder}: is not a mod: it has none of {', '.join(TOP_LEVEL)} or art/")
    return Mod(name, files)


def _walk(folder: Path) -> Iterator[Path]:
    def kept(names: list[str]) -> list[str]:
        return sorted(n for n in names if not (n.startswith(".") or n.lower().endswith(LITTER)))

    def refuse(error: OSError) -> None:
        raise ContentError(f"{error.filename}: cannot be read: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        folders[:] = kept(folders)
        yield from (Path(parent, name) for name in kept(names))


def _is_read(path: PurePosixPath, file: File) -> bool:
    if str(path) in TOP_LEVEL or (str(path.parent) in ART_FOLDERS and path.suffix == ".svg"):
        return True
    if ".svg" in path.suffixes or (str(path.parent) in ART_FOLDERS and path.suffix == ".png"):
        raise file.fault(f"would not be read; art is an .svg file in {', '.join(ART_FOLDERS)}")
    # Notepad saves hulls.toml.txt, and Explorer hides the last part.
    named_like_ours = path.parent.name == "" and path.stem in (*KINDS, "roles")
    if named_like_ours or {".toml", ".py"} & set(path.suffixes):
        meant = ROLES_FILE if ".py" in path.suffixes else nearest(path.name, TOP_LEVEL)
        raise file.fault(f"would not be read; the nearest is {meant!r}, at the top of the mod")
    return False
