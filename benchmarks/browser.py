"""A server like a static host's, and a Chromium that can reach nothing else."""

import functools
import gzip
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]
# The phone's network, shared by all its downloads. Chromium's own throttles do not reach a worker.
_BYTES_A_SECOND = 10e6 / 8
_ROUND_TRIP = 0.08
_PACKET = 32 * 1024


@functools.cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


def serve(site: Path, sent: list[Path], *, phone: bool = False) -> str:
    """Returns the site's address. Each file sent in full is added to `sent`."""
    line = threading.Lock()

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def log_message(self, format: str, *args: object) -> None:
            pass

        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            if code == 200:
                sent.append(Path(self.translate_path(self.path)))

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def send_header(self, keyword: str, value: str) -> None:
            file = Path(self.translate_path(self.path))
            if phone and keyword == "Content-Length" and file.is_file():
                super().send_header("Content-Encoding", "gzip")
                value = str(len(gzipped(file)))
            super().send_header(keyword, value)

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "max-age=600")
            time.sleep(_ROUND_TRIP * phone)
            super().end_headers()

        def copyfile(self, source: Any, outputfile: Any) -> None:
            if not phone:
                return super().copyfile(source, outputfile)
            body = gzipped(Path(source.name))
            for packet in (body[start : start + _PACKET] for start in range(0, len(body), _PACKET)):
                with line:
                    time.sleep(len(packet) / _BYTES_A_SECOND)
                outputfile.write(packet)
            return None

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    for file in site.rglob("*") if phone else ():
        if file.is_file():
            gzipped(file)
    server = Server(("127.0.0.1", 0), functools.partial(Handler, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


def chromium_program(playwright: Playwright) -> str:
    return shutil.which("chromium") or playwright.chromium.executable_path


@contextmanager
def fresh_profile(
    playwright: Playwright, *, phone: bool = False, offline_copy: bool = False
) -> Iterator[BrowserContext]:
    """A `phone` has a small screen and one core. Filling the offline copy would disturb all but start-up timings."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        program = chromium_program(playwright)
        if phone:
            one_core = Path(profile, "one-core")
            one_core.write_text(f'#!/bin/sh\nexec taskset -c 0 "{program}" "$@"\n')
            one_core.chmod(0o700)
            program = str(one_core)
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=program,
            args=FLAGS,
            viewport={"width": 360, "height": 740} if phone else None,
            service_workers="allow" if offline_copy else "block",
        )
        try:
            yield browser
        finally:
            browser.close()


@functools.cache
def page_with(site: Path, calculator: str) -> str:
    """The page that has that calculator among the fewest others."""
    pages = {path: path.read_text("utf-8") for path in sorted(site.rglob("*.html"))}
    holding = [path for path, html in pages.items() if f'data-calculator="{calculator}"' in html]
    return min(holding, key=lambda path: pages[path].count("data-calculator=")).relative_to(site).as_posix()
