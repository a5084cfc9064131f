"""Runs other programs, and turns their absence or failure into one line."""

import shutil
import subprocess
from pathlib import Path

from game.publish.errors import BuildError

USE_OFFICIAL = "pass --pygame official to use Pyodide's own wheel"
INSTALL_NODE = "install Node.js 26 or later, with npm"
HOW_TO_GET = {
    "node": INSTALL_NODE,
    "npm": INSTALL_NODE,
    "micromamba": f"install it, or {USE_OFFICIAL}",
    "apt-get": f"build on Debian, or {USE_OFFICIAL}",
}
LONGEST_QUOTE = 300


def require(tool: str) -> str:
    """The path of one of the programs in HOW_TO_GET."""
    if path := shutil.which(tool):
        return path
    raise BuildError(f"{tool} was not found; {HOW_TO_GET[tool]}")


def run(*command: str | Path, cwd: Path, doing: str, remedy: str) -> str:
    """Returns the standard output. `doing` completes the sentence "could not ..."."""
    done = subprocess.run(
        command,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        complaint = _complaint(done.stderr or done.stdout) or f"exit status {done.returncode}"
        raise BuildError(f"could not {doing} ({complaint}); {remedy}")
    return done.stdout


def _complaint(output: str) -> str:
    """The most telling line: the first that speaks of an error, or else the last."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line.lower() and not line.startswith("WARN")]
    return "".join(errors[:1] or lines[-1:])[:LONGEST_QUOTE]
