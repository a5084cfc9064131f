"""The one place that knows whether the game runs on a desktop, under Pyodide or under pygbag."""

import sys

from game.client.host.base import Host

__all__ = ["IN_A_PAGE", "Host", "open_host"]

IN_A_PAGE = sys.platform == "emscripten"


async def open_host() -> Host:
    """For a page. On a desktop, the `farhelm` command makes the host from its flags."""
    # Imported late: each host needs modules that the other platforms lack.
    if "__EMSCRIPTEN__" in sys.modules:
        from game.client.host.pygbag import PygbagHost
        from game.client.host.pygbag_page import open_page

        await open_page()
        return PygbagHost()
    from game.client.host.browser import BrowserHost

    return BrowserHost()
