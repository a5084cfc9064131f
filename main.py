# /// script
# dependencies = ["numpy", "pygame-ce", "font-rhd"]
# ///
"""Plays Farhelm. The desktop and pygbag run this file; our own page imports it, to await `main`."""

import asyncio

import numpy  # noqa: F401  (pygbag wants it imported before pygame)

from game.client.app import play
from game.client.host import open_host


async def main(save: bytes | None = None) -> None:
    await play(await open_host(), save=save)


if __name__ == "__main__":
    asyncio.run(main())
