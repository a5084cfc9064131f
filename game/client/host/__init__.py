"""The one place that knows whether the game runs on a desktop or in a browser."""

import sys

from game.client.host.base import Host

__all__ = ["Host", "current_host"]


def current_host() -> Host:
    # Imported late: each host needs modules that the other platform lacks.
    if sys.platform == "emscripten":
        from game.client.host.browser import BrowserHost

        return BrowserHost()
    from game.client.host.desktop import DesktopHost

    return DesktopHost.from_command_line()
