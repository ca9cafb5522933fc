"""A server like a static host's, and a Chromium that can reach nothing else."""

import functools
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
]


def serve(site: Path, sent: list[Path]) -> str:
    """Returns the site's address. Each file that is sent in full is added to `sent`."""

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def log_message(self, format: str, *args: object) -> None:
            pass

        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            if code == 200:
                sent.append(Path(self.translate_path(self.path)))

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    server = Server(("127.0.0.1", 0), functools.partial(Handler, directory=str(site)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


@contextmanager
def fresh_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=_FLAGS
        )
        try:
            yield browser
        finally:
            browser.close()


def page_with(site: Path, calculator: str) -> str:
    """The page that has that calculator among the fewest others."""
    pages = {path: path.read_text("utf-8") for path in site.rglob("*.html")}
    holding = [path for path, html in pages.items() if f'data-calculator="{calculator}"' in html]
    return min(holding, key=lambda path: pages[path].count("data-calculator=")).relative_to(site).as_posix()
