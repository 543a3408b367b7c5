"""`polydle serve`: the site, on this machine only."""

import argparse
import contextlib
import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from polydle.cli.site import built_site
from polydle.words.errors import BadInput

HELP = "serve the game and the solver to a browser on this machine"
DEFAULT_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Browsers insist on these types, and the system's table may have them wrong.
    extensions_map = {  # noqa: RUF012 (the base class declares it so)
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="default %(default)s; 0 picks a free one"
    )
    parser.add_argument("--site", type=Path, metavar="DIR", help="serve this build of the site")


def run(args: argparse.Namespace) -> int:
    with _listen(args.port, built_site(args.site)) as server:
        print(f"Polydle is at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _listen(port: int, site: Path) -> ThreadingHTTPServer:
    if not 0 <= port <= 65535:
        raise BadInput(f"A port is a number from 0 to 65535, not {port}.")
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))
    except OSError as error:
        # Do not try another port: a browser keeps saves by address, so they would seem to be lost.
        reason = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise BadInput(f"Cannot serve on port {port}: {reason}. Try --port N.") from error
