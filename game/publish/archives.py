"""Sets of files held in memory, and their way in and out of archives and folders."""

import io
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from compression import zstd
from fnmatch import fnmatchcase
from pathlib import Path

Files = dict[str, bytes]  # by relative path, with forward slashes

READABLE_FILE = 0o100644 << 16


def zipped(files: Files, *, compress: bool = True) -> bytes:
    """The same files always give the same bytes, so a content hash can name the result."""
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = READABLE_FILE
            archive.writestr(entry, files[name], method, compresslevel=9)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A zip compressed as a whole: smaller, and inflated by the browser instead of by Python.

    The format is zlib's, because some hosts unpack whatever looks like gzip.
    """
    return zlib.compress(zipped(files, compress=False), 9)


def tightly_packed(files: Files) -> bytes:
    """As `packed`, but a fifth smaller. Python must inflate it, since not every browser can."""
    setting = zstd.CompressionParameter
    options: dict[int, int] = {setting.compression_level: 19, setting.checksum_flag: 1}
    return zstd.compress(zipped(files, compress=False), options=options)


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def is_sound_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except zipfile.BadZipFile, zlib.error:
        return False


def untarred(path: Path) -> Files:
    """A tarball's regular files, named from inside its one top folder."""
    with tarfile.open(path) as archive:
        return {
            member.name.partition("/")[2]: stream.read()
            for member in archive
            if member.isfile() and (stream := archive.extractfile(member))
        }


def read_folder(folder: Path, prefix: str = "") -> Files:
    """Leaves out what editors and Python leave behind: hidden files, backups and bytecode."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    litter = (".*", "*/.*", "*~", "*.pyc")
    return {
        prefix + name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not matches(name, litter)
    }


def write_folder(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def matches(name: str, patterns: Iterable[str]) -> bool:
    """In a pattern, `*` also matches slashes."""
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def only(files: Files, *patterns: str) -> Files:
    return {name: content for name, content in files.items() if matches(name, patterns)}


def without(files: Files, *patterns: str) -> Files:
    return {name: content for name, content in files.items() if not matches(name, patterns)}


def under(prefix: str, files: Files) -> Files:
    return {prefix + name: content for name, content in files.items()}
