"""A static host for tests and benchmarks: a sub-path, gzip, a log, and faults on demand."""

from __future__ import annotations

import contextlib
import socket
import threading
import time
import zlib
from fnmatch import fnmatch
from functools import lru_cache
from http import HTTPStatus
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Literal

from builder.sizes import gzipped
from polydle.cli.serve import SiteHandler

SUB_PATH = "/some/where/"
SLOW_PIECES = 40

Fault = Literal["missing", "error", "wrong", "untyped", "cut", "stall", "slow"]
"""A way to break a file. In order: a 404; a 503; another page with status 200; the file with no
useful Content-Type; half the file and a hang-up; half and then silence; a trickle."""

_gzipped = lru_cache(maxsize=100)(gzipped)


class Host:
    """Serves a folder on loopback, from the moment it is made.

    Assign to `folder` to deploy another build, to `faults[pattern]` to break the files that
    match, and to `redirects[name]` to send one name on to another. `asked` lists each file that
    was requested, and `sent` each that was sent in full.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.faults: dict[str, Fault] = {}
        self.redirects: dict[str, str] = {}
        self.asked: list[str] = []
        self.sent: list[str] = []
        self._port = 0
        self._server: _Server | None = None
        self.start()
        self.url = f"http://127.0.0.1:{self._port}{SUB_PATH}"

    def start(self) -> None:
        """Serve, at the same address as before if it was stopped."""
        if self._server is None:
            self._server = _Server(self, self._port)
            self._port = self._server.server_port
            threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        """Really stop: close the port and every open connection."""
        if self._server is not None:
            self._server.hang_up()
            self._server = None

    def fault(self, name: str) -> Fault | None:
        """The fault set for a file, if any."""
        return next(
            (kind for glob, kind in self.faults.copy().items() if fnmatch(name, glob)), None
        )


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: Host, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.host = host
        self.connections: set[socket.socket] = set()
        self.stopped = threading.Event()

    def hang_up(self) -> None:
        self.shutdown()
        self.stopped.set()
        for connection in self.connections.copy():
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()


class _Handler(SiteHandler):
    server: _Server

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        super().handle()
        self.server.connections.discard(self.connection)

    def do_GET(self) -> None:  # noqa: N802 (the base class names it)
        host = self.server.host
        asked = self.path.partition("?")[0].removeprefix(SUB_PATH)
        name = asked or "index.html"
        file, fault = host.folder / name, host.fault(name)
        host.asked.append(name)
        if asked in host.redirects:
            self._redirect(SUB_PATH + host.redirects[asked])
            return
        if name.startswith("/") or ".." in name or not file.is_file() or fault == "missing":
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        if fault == "error":
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            return
        content = b"<p>Sign in to this network</p>" if fault == "wrong" else file.read_bytes()
        tag = f'"{zlib.crc32(content)}"'
        if self.headers["If-None-Match"] == tag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return
        body = _gzipped(content)
        kind = "application/octet-stream" if fault == "untyped" else self.guess_type(file)
        self._send_head(kind, tag, len(body))
        if self._send_body(body, fault):
            host.sent.append(name)

    def _redirect(self, path: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", path)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def _send_head(self, kind: str, tag: str, length: int) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(length))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        self.send_header("ETag", tag)
        self.end_headers()

    def _send_body(self, body: bytes, fault: Fault | None) -> bool:
        if fault in ("cut", "stall"):
            self.wfile.write(body[: len(body) // 2])
            if fault == "stall":
                self.server.stopped.wait()
            self.close_connection = True
            return False
        step = len(body) // (SLOW_PIECES if fault == "slow" else 1) + 1
        for start in range(0, len(body), step):
            self.wfile.write(body[start : start + step])
            if fault == "slow":
                time.sleep(0.1)
        return True
