"""A web server that can hold, lose or cut a file, and a Chromium that can reach nothing else."""

import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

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
