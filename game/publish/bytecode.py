"""Turns source into bytecode at build time, so that players' browsers need not.

Bytecode belongs to one version of Python, so the pinned Pyodide writes it, running under Node.
"""

import json
import tempfile
from collections.abc import Container
from pathlib import Path

from game.publish.archives import Files, only, under, without, write_folder
from game.publish.errors import BuildError
from game.publish.tools import INSTALL_NODE, require, run

SCRIPT = Path(__file__).with_name("bytecode.mjs")


def to_bytecode(files: Files, interpreter: Files, *, strip: Container[str] = ()) -> Files:
    """Replaces each `x.py` by `x.pyc`, whose tracebacks still give `x.py` and the line.

    Files named in `strip` lose their docstrings and assertions.
    """
    sources = only(files, "*.py")
    levels = {name: 2 if name in strip else 0 for name in sources}
    with tempfile.TemporaryDirectory(prefix="farhelm-") as temporary:
        folder = Path(temporary)
        write_folder(under("pyodide/", interpreter) | under("work/", sources), folder)
        (folder / "levels.json").write_text(json.dumps(levels))
        mistake = run(require("node"), SCRIPT, cwd=folder, doing="run Pyodide", remedy=INSTALL_NODE)
        if mistake:
            raise BuildError(f"{mistake.strip()}; fix it and build again")
        compiled = {f"{name}c": (folder / "work" / f"{name}c").read_bytes() for name in sources}
    return without(files, "*.py") | compiled
