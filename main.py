# /// script
# dependencies = ["numpy", "pygame-ce", "font-rhd"]
# ///
"""Plays Farhelm. On a desktop this is the `farhelm` command. In a page, `main` is awaited."""

import asyncio

import numpy  # noqa: F401  (pygbag wants it imported before pygame)

from game.client.app import play
from game.client.host import IN_A_PAGE, open_host


async def main(save: bytes | None = None) -> None:
    await play(await open_host(), save=save)


if __name__ == "__main__":
    if IN_A_PAGE:
        asyncio.run(main())
    else:
        from game import cli  # late, since it is not sent to a browser

        cli.main()
