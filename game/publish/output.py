"""Writes a site to a folder or a zip, with no harm to what else is there."""

import json
from contextlib import suppress
from pathlib import Path

from game.match.disk import write_whole
from game.publish.archives import Files, zipped
from game.publish.cache import sha256
from game.publish.errors import BuildError

# Lists the hashes of what was written. A file is ours only while it still has one of them.
LEDGER = ".farhelm-site.json"
Ledger = dict[str, list[str]]


def write_site(site: Files, folder: Path) -> None:
    try:
        _update(site, folder.resolve())
    except OSError as error:
        raise BuildError(f"cannot write to {folder} ({error}); choose another folder") from error


def write_zip(site: Files, path: Path) -> None:
    try:
        _replace(path, zipped(site))
    except OSError as error:
        raise BuildError(f"cannot write {path} ({error.strerror}); choose another file") from error


def _update(site: Files, folder: Path) -> None:
    ours = {
        name: hashes
        for name, hashes in _read_ledger(folder).items()
        if _hash_of(folder, name) in hashes
    }
    hashes = {name: sha256(content) for name, content in site.items()}
    # Someone else's file with the right content, such as .nojekyll, serves and stays theirs.
    to_write = [name for name in site if _hash_of(folder, name) != hashes[name]]
    for name in to_write:
        if name not in ours and _is_taken(folder, name):
            raise _in_the_way(folder / name)

    # Both versions are listed first, so that a run that is cut short can be repeated.
    _write_ledger(folder, ours | {name: [*ours.get(name, []), hashes[name]] for name in to_write})
    # The page goes last: until then, the old one still finds all its files.
    for name in sorted(to_write, key=lambda name: name == "index.html"):
        _replace(folder / name, site[name])
    for name in ours.keys() - site.keys():
        (folder / name).unlink()
        if (folder / name).parent != folder:
            with suppress(OSError):  # not empty yet
                (folder / name).parent.rmdir()
    _write_ledger(folder, {name: [hashes[name]] for name in site if name in {*ours, *to_write}})


def _hash_of(folder: Path, name: str) -> str | None:
    """None for anything but a plain file that really lies inside the folder."""
    path = folder / name
    is_plain = path.is_file() and path.resolve() == path and path.is_relative_to(folder)
    return sha256(path.read_bytes()) if is_plain else None


def _is_taken(folder: Path, name: str) -> bool:
    path = folder / name
    blocked = any((folder / parent).is_file() for parent in Path(name).parents[:-1])
    return blocked or path.exists() or path.resolve() != path


def _in_the_way(path: Path) -> BuildError:
    return BuildError(
        f"{path} is in the way, and is not as farhelm wrote it; move it or choose another folder"
    )


def _read_ledger(folder: Path) -> Ledger:
    if not _is_taken(folder, LEDGER):
        return {}
    try:
        listed = json.loads((folder / LEDGER).read_bytes())["written by farhelm"]
        return {name: list(hashes) for name, hashes in listed.items()}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise _in_the_way(folder / LEDGER) from error


def _write_ledger(folder: Path, ledger: Ledger) -> None:
    text = json.dumps({"written by farhelm": ledger}, indent=1, sort_keys=True)
    _replace(folder / LEDGER, text.encode())


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)
