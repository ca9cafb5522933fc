"""What several test files do: run the command, serve a folder, start Chromium, and make a small book."""

import fcntl
import json
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cache, partial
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
        # Every other origin is blocked.
        "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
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


def stock_build(book):
    program = shutil.which("jupyter-book", path=Path(sys.executable).parent)
    return subprocess.run([program, "build", "."], cwd=book, capture_output=True, text=True)


def build_whole_site(out):
    (ROOT / "_build").mkdir(exist_ok=True)
    with (ROOT / "_build/tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        done = run("ballistic", "build", ROOT, "--out", out)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return out


@contextmanager
def serving(folder):
    """Yields the server. Requests for a file named in `held` wait for that event, and those in `missing` fail.

    Set `folder` to publish another site at the same address, or `stopped` to drop every request.
    A file named in `cut` breaks off partway.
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


def small_book(folder):
    """A rulebook of a cover and the Speed chapter, whose links to other chapters are allowed to dangle."""
    shutil.copytree(ROOT / "data", folder / "data")
    (folder / "book/rules").mkdir(parents=True)
    for name in ("book/rules/speed.ipynb", "book/conftest.py", "_config.yml"):
        shutil.copy(ROOT / name, folder / name)
    edit(folder / "_config.yml", "suppress_warnings: [", "suppress_warnings: [ballistic.rule, myst.xref_missing, ")
    (folder / "book/index.md").write_text("# Ballistic\n")
    (folder / "_toc.yml").write_text("format: jb-book\nroot: book/index\nchapters:\n  - file: book/rules/speed\n")
    return folder


@cache
def book_labels():
    """The labels of the book's sections."""
    chapters = "".join(path.read_text() for path in (ROOT / "book").rglob("*.ipynb"))
    return set(re.findall(r'"\(([a-z0-9-]+)\)=\\n"', chapters))


def chapters():
    """Every page in the table of contents, as a path under book/."""
    return re.findall(r"(?:root|file): book/(\S+)", (ROOT / "_toc.yml").read_text())
