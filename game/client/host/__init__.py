"""The one place that knows whether the game runs on a desktop, under Pyodide or under pygbag."""

import sys

from game.client.host.base import Host

__all__ = ["Host", "open_host"]


async def open_host() -> Host:
    # Imported late: each host needs modules that the other platforms lack.
    if "__EMSCRIPTEN__" in sys.modules:
        from game.client.host.pygbag import PygbagHost
        from game.client.host.pygbag_page import open_page

        await open_page()
        return PygbagHost()
    if sys.platform == "emscripten":
        from game.client.host.browser import BrowserHost

        return BrowserHost()
    from game.client.host.desktop import DesktopHost

    return DesktopHost.from_command_line()
