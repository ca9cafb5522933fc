"""A server for an author or a club night, whose pages reload themselves when the site is rebuilt."""

import errno
import os
import socket
import sys
import uuid
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from socketserver import TCPServer
from typing import BinaryIO

import psutil

from ballistic.core.errors import InputError
from ballistic.site.offline import NOT_FOUND

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
# Python would ask the system, and Windows's registry may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".ipynb": "application/x-ipynb+json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
}
_BUILD = "/.build"
# The offline copy would hide each new build, so it is dropped first.
_RELOAD = """<script>setInterval(async () => {
  const build = document.hidden ? "" : await fetch("%s").then((response) => response.text(), () => "");
  if (!build || build === "%s") return;
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}, 1000)</script>"""


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    build = ""

    def server_bind(self) -> None:
        # On Windows, this option would let it bind a port that another program is using.
        self.allow_reuse_address = sys.platform != "win32"
        # HTTPServer's own would also look up the address's name, which can take many seconds.
        TCPServer.server_bind(self)

    def urls(self) -> list[str]:
        """Where a browser finds it. No browser can open 0.0.0.0, which stands for each network's address."""
        host, port = self.socket.getsockname()
        hosts = [host]
        if ip_address(host).is_unspecified:
            hosts = _network_addresses() or [LOOPBACK]
        return [f"http://{host}:{port}/" for host in hosts]

    def rebuilt(self) -> None:
        self.build = uuid.uuid4().hex


def _network_addresses() -> list[str]:
    up = [name for name, state in psutil.net_if_stats().items() if state.isup]
    cards = psutil.net_if_addrs()
    found = [ip_address(own.address) for name in up for own in cards.get(name, ()) if own.family == socket.AF_INET]
    return [str(address) for address in found if not (address.is_loopback or address.is_link_local)]


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def send_head(self) -> BytesIO | BinaryIO | None:
        path = Path(self.translate_path(self.path))
        status = 200
        if self.path != _BUILD and not os.path.exists(path):  # noqa: PTH110, as Path.exists raises on a long name
            path = Path(self.directory, NOT_FOUND)
            status = 404
        if self.path == _BUILD:
            body = self.server.build.encode()
        elif path.suffix == ".html" and path.is_file():
            body = path.read_bytes().replace(b"</body>", f"{_RELOAD % (_BUILD, self.server.build)}</body>".encode())
        else:
            return super().send_head()
        self.send_response(status)
        self.send_header("Content-Type", _MEDIA_TYPES[".html"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return _MEDIA_TYPES.get(Path(path).suffix.lower(), "application/octet-stream")

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # Those folders are named for their contents.
        lasting = code < 400 and ("/vendor-" in self.path or "/live-" in self.path)
        self.send_header("Cache-Control", "max-age=86400" if lasting else "no-store")

    def log_message(self, format: str, *args: object) -> None:
        pass

    def handle(self) -> None:
        # Browsers hang up on downloads that they no longer want.
        with suppress(ConnectionError):
            super().handle()


def open_server(site: Path, host: IPv4Address, port: int | None) -> Server:
    """With no `port`, the usual one, or any that is free."""
    for attempt in (USUAL_PORT, 0) if port is None else (port,):
        try:
            return Server((str(host), attempt), partial(_Handler, directory=str(site)))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise InputError(f"{host} is not this computer's address. --host 0.0.0.0 serves on them all.") from None
            # Windows gives the second for a port that it has reserved, or that a program holds for itself.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise InputError(f"Port {port} is in use or reserved. Choose another with --port.")
