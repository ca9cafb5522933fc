"""What several test files do: run the command, serve a folder, start Chromium, and edit a file."""

import json
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

from ballistic.cli import main

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE_RULES = ROOT / "data/house-rules/junkyard-league.yaml"
SUB_PATH = "/club/rulebook/"
CHROMIUM = {
    "executable_path": shutil.which("chromium") or shutil.which("chromium-browser"),
    "args": [
        "--disable-background-networking",
        "--disable-component-update",
        # A test's Python does not live long enough to repay an optimizing compiler, which costs a third of its time.
        "--js-flags=--liftoff-only",
        # The first stands for a computer on the same network, which is no secure context. Other origins are blocked.
        "--host-resolver-rules=MAP club-laptop.test 127.0.0.1, MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
    ],
}


def command(*arguments):
    """Run `ballistic` in this process."""
    out, err = StringIO(), StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())


def facts(*arguments):
    """What a subcommand prints with --json."""
    done = command(*arguments, "--json")
    assert done.status in (0, 1), done.err
    return json.loads(done.out)


def refusal(*arguments):
    """The one line with which a subcommand refuses bad input."""
    done = command(*arguments)
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1), done
    return done.err


def run(*arguments, cwd=ROOT):
    """Run a module of this Python in a process of its own."""
    return subprocess.run([sys.executable, "-m", *map(str, arguments)], cwd=cwd, capture_output=True, text=True)


@contextmanager
def serving(folder):
    """Yields the server. Requests for a file named in `held` wait for that event, and those in `missing` fail.

    Set `folder` to publish another site at the same address, or `stopped` to drop every request.
    A file named in `cut` breaks off partway. `instead` is a status, and the page that answers for a missing file.
    """

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def translate_path(self, path):
            self.directory = str(server.folder)
            name = path.split("?")[0].rsplit("/", 1)[-1]
            if server.stopped:
                raise ConnectionError
            if name in server.held:
                server.held[name].wait(60)
            if name in server.missing or not path.startswith(SUB_PATH):
                return str(folder / "no-such-file")
            return super().translate_path("/" + path.removeprefix(SUB_PATH))

        def send_error(self, code, *details):
            if not server.instead:
                return super().send_error(code, *details)
            status, name = server.instead
            page = (server.folder / name).read_bytes()
            self.send_response(status)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            return self.wfile.write(page)

        def copyfile(self, source, outputfile):
            if Path(source.name).name in server.cut:
                outputfile.write(source.read(100_000))
                raise ConnectionError
            super().copyfile(source, outputfile)

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    server = Server(("127.0.0.1", 0), partial(Handler, directory=folder))
    server.url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
    server.folder, server.held, server.missing = folder, {}, set()
    server.stopped, server.cut = False, set()
    server.instead = None
    threading.Thread(target=partial(server.serve_forever, 0.02), daemon=True).start()
    try:
        yield server
    finally:
        # Connections that are still open get no more answers either.
        server.stopped = True
        server.shutdown()
        server.server_close()


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def line_of(path, text):
    return next(number for number, line in enumerate(path.read_text().splitlines(), 1) if text in line)


# Resolves, in a page, once Python's snapshot has been stored.
SNAPSHOT_KEPT = """async () => {
  for (let tries = 0; tries < 900; tries++, await new Promise((resolve) => setTimeout(resolve, 100))) {
    const name = (await caches.keys()).find((name) => name.includes("snapshot"));
    const [key] = name ? await (await caches.open(name)).keys() : [];
    if (key) return [name, key.url];
  }
}"""
