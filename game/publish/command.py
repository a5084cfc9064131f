"""`farhelm web`."""

import argparse
import signal
import tempfile
from contextlib import suppress
from pathlib import Path

from game.match.rulebook import rulebook
from game.publish.archives import Files, write_folder
from game.publish.cache import Cache
from game.publish.errors import BuildError
from game.publish.output import write_site, write_zip
from game.publish.runtime import PygameSource
from game.publish.server import DEFAULT_PORT, open_server
from game.publish.site import build_site

HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        metavar="N",
        help=f"serve on this port (default: {DEFAULT_PORT}, or a free one if that is busy)",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the static site and exit")
    parser.add_argument(
        "--zip", type=Path, metavar="FILE", help="write the zip for itch.io and exit"
    )
    parser.add_argument(
        "--pygame",
        choices=[source.value for source in PygameSource],
        default=PygameSource.AUTO.value,
        help="compile pygame-ce, or download Pyodide's official wheel "
        "(default: compile where there are micromamba and Debian's apt)",
    )


def run(args: argparse.Namespace) -> None:
    """Raises BuildError or ContentError. When serving, returns once interrupted."""
    rulebook(args.mod)  # a broken mod is reported here, and not to the players
    try:
        if args.out or args.zip:
            _export(args)
        else:
            _serve(args)
    except OSError as error:
        raise BuildError(f"{error}; check free disk space and permissions") from error


def _build(args: argparse.Namespace) -> Files:
    return build_site(Cache.for_user(), PygameSource(args.pygame), args.mod)


def _export(args: argparse.Namespace) -> None:
    if args.port is not None:
        raise BuildError("--out and --zip exit without serving; leave out --port")
    site = _build(args)
    if args.out:
        write_site(site, args.out)
        print(f"Wrote the site to {args.out}")
    if args.zip:
        write_zip(site, args.zip)
        print(f"Wrote {args.zip}")


def _serve(args: argparse.Namespace) -> None:
    # Being terminated then cleans up just as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The port is taken first, so that a busy one is reported before a long build.
    with (
        suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory(prefix="farhelm-site-") as folder,
        open_server(Path(folder), args.port) as server,
    ):
        write_folder(_build(args), Path(folder))
        print(f"Play at {server.address} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= HIGHEST_PORT):
        raise argparse.ArgumentTypeError(f"must be a whole number from 0 to {HIGHEST_PORT}")
    return int(text)
