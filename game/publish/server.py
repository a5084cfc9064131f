"""Serves a folder to this machine alone."""

import errno
import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from game.publish.errors import BuildError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000
ANY_FREE_PORT = 0
# Stated here because Python otherwise takes them from the system, where they may be wrong.
CONTENT_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64  # the page asks for all its files at once

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}/"


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | CONTENT_TYPES

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed or reloaded in mid-download
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a reload shows the latest build
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Silent, so that the address stays in view."""


def open_server(folder: Path, port: int | None = None) -> SiteServer:
    """With no port given, takes the default one, or any free one if that is busy."""
    handler = partial(SiteHandler, directory=str(folder))
    try:
        return SiteServer((LOOPBACK, DEFAULT_PORT if port is None else port), handler)
    except OSError as error:
        if port is None:
            return open_server(folder, ANY_FREE_PORT)
        reason = (
            "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        )
        raise BuildError(f"port {port} {reason}; choose another, or leave out --port") from error
