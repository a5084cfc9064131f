"""Writes mods for tests."""

import re

from game.paths import ROOT

EXAMPLE = ROOT / "examples/salvage"


def write_mod(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def files_on(page):
    """Each block of code in the manual that comes under a file's name."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return dict(re.findall(r"^`([\w.]+)`:\n\n```\w+\n(.*?)```", text, re.DOTALL | re.MULTILINE))


def empires(count):
    banner = (EXAMPLE / "factions.toml").read_text(encoding="utf-8")
    banner = banner.replace("[guild]", '[guild]\nemblem = "synod"')
    return "".join(
        banner.replace("[guild", f"[guild{n}").replace("Wreckers' Guild", f"Guild {n}")
        for n in range(count)
    )
