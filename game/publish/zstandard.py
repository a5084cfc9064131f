"""Packs files with Zstandard, which is about a fifth smaller than zlib and quick to undo.

Python has it only from 3.14, so the pinned Pyodide compresses, running under Node.
"""

import tempfile
from pathlib import Path

from game.publish.archives import Files, under, write_folder, zipped
from game.publish.tools import INSTALL_NODE, require, run

SCRIPT = Path(__file__).with_name("zstandard.mjs")


def tightly_packed(files: Files, interpreter: Files) -> bytes:
    """A zip compressed as a whole, for Python to inflate: not every browser can."""
    with tempfile.TemporaryDirectory(prefix="farhelm-") as temporary:
        folder = Path(temporary)
        write_folder(under("pyodide/", interpreter), folder)
        (folder / "files.zip").write_bytes(zipped(files, compress=False))
        run(require("node"), SCRIPT, cwd=folder, doing="run Pyodide", remedy=INSTALL_NODE)
        return (folder / "files.pack").read_bytes()
