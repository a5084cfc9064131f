"""Gathers the licence texts that web/licences.txt points to, from the packages themselves."""

import sys
import sysconfig
from pathlib import Path, PurePosixPath

from game.publish.archives import Files, only, under


def licence_texts(numpy_wheel: Files, pygame_source: Files) -> Files:
    # pygame-ce's sources carry the licences of SDL, FreeType and all else that it links.
    pygame = only(pygame_source, "docs/LGPL.txt", "docs/licenses/*")
    numpy = only(numpy_wheel, "*.dist-info/licenses/*")
    texts = {f"pygame-ce/{PurePosixPath(name).name}": text for name, text in pygame.items()}
    texts["numpy.txt"] = b"\n\n".join(
        f"==== {name} ====\n\n".encode() + text for name, text in sorted(numpy.items())
    )
    return under("licences/", texts | _python_licence())


def _python_licence() -> Files:
    """Pyodide's package has no copy, but the Python that runs this build has one."""
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)  # the second is for Windows
    copies = [Path(folder, "LICENSE.txt") for folder in folders]
    found = next((path for path in copies if path.is_file()), None)
    return {"python.txt": found.read_bytes()} if found else {}
