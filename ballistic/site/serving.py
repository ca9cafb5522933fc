"""A server for this machine only, whose pages reload themselves when the site is rebuilt."""

import errno
import uuid
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from ballistic.core.errors import InputError

USUAL_PORT = 8000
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

    def rebuilt(self) -> None:
        self.build = uuid.uuid4().hex


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def send_head(self) -> BytesIO | BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path == _BUILD:
            body = self.server.build.encode()
        elif path.suffix == ".html" and path.is_file():
            body = path.read_bytes().replace(b"</body>", f"{_RELOAD % (_BUILD, self.server.build)}</body>".encode())
        else:
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def end_headers(self) -> None:
        # Those folders are named for their contents.
        lasting = "/vendor-" in self.path or "/live-" in self.path
        self.send_header("Cache-Control", "max-age=86400" if lasting else "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def handle(self) -> None:
        # Browsers hang up on downloads that they no longer want.
        with suppress(ConnectionError):
            super().handle()


def open_server(site: Path, port: int | None) -> Server:
    """With no `port`, the usual one, or any that is free."""
    for attempt in (USUAL_PORT, 0) if port is None else (port,):
        try:
            return Server(("127.0.0.1", attempt), partial(_Handler, directory=str(site)))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    raise InputError(f"Port {port} is in use. Choose another with --port.")
