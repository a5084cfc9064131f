# /// script
# dependencies = ["numpy", "pygame-ce", "font-rhd"]
# ///
"""Plays Farhelm. The desktop runs this file; the browser imports it and awaits `main`."""

import asyncio

from game.client.app import play
from game.client.host import current_host


async def main() -> None:
    await play(current_host())


if __name__ == "__main__":
    asyncio.run(main())
