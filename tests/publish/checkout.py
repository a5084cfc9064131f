"""A clean copy of the checkout, as it is now."""

import shutil

from game.paths import ROOT


def copy_checkout(folder):
    """Returns the names of its files."""
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
