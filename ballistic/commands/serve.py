import errno
from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from ballistic.commands.options import add_source, chosen_source
from ballistic.core.errors import InputError
from ballistic.core.numbers import check_range
from ballistic.site.building import build_site

_USUAL_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def handle(self) -> None:
        # Browsers hang up on downloads that they no longer want.
        with suppress(ConnectionError):
            super().handle()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    add_source(parser)
    parser.add_argument("--port", type=int, help=f"default: {_USUAL_PORT}, or any free port if that is taken")
    options = parser.parse_args(arguments)
    check_range("port", options.port or 0, 0, 65535)
    handler = partial(_Handler, directory=str(build_site(chosen_source(options))))
    for port in (_USUAL_PORT, 0) if options.port is None else (options.port,):
        try:
            server = _Server(("127.0.0.1", port), handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            continue
        print(f"Serving the rulebook at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        with server, suppress(KeyboardInterrupt):
            server.serve_forever()
        return 0
    raise InputError(f"Port {options.port} is in use. Choose another with --port.")
