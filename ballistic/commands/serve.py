import signal
import subprocess
import sys
import tempfile
import threading
import time
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

from ballistic.commands.options import add_source_and_rules, chosen_source
from ballistic.core.numbers import check_range
from ballistic.site.serving import LOOPBACK, USUAL_PORT, open_server

_WATCHED = {".yaml", ".yml", ".ipynb", ".md", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif"}


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    add_source_and_rules(parser)
    reach = f"default: {LOOPBACK}, which only this computer can open; 0.0.0.0 lets in anyone on its networks"
    parser.add_argument("--host", type=IPv4Address, default=LOOPBACK, metavar="ADDRESS", help=reach)
    parser.add_argument("--port", type=int, help=f"default: {USUAL_PORT}, or any free port if that is taken")
    options = parser.parse_args(arguments)
    check_range("port", options.port or 0, 0, 65535)
    source = chosen_source(options)
    # Being stopped by the system tidies up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as site, open_server(Path(site), options.host, options.port) as server:
        # Sphinx keeps state between builds, so each has a process of its own.
        build = [sys.executable, "-m", "ballistic", "build", str(source), "--out", site, "--brief"]
        if options.rules:
            build += ["--rules", str(options.rules)]
        saved = _saves(source, options.rules)
        if status := subprocess.call(build):
            return status
        server.rebuilt()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        serving = f"Serving the rulebook at {' or '.join(server.urls())}"
        print(f"{serving} and rebuilding on each save (Ctrl-C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(0.3)
                latest = _saves(source, options.rules)
                if latest == saved:
                    continue
                saved = latest
                if subprocess.call(build):
                    print("That change was not published; the last good site stays up.", file=sys.stderr)
                    print(f"{serving} as it was", flush=True)
                else:
                    server.rebuilt()
                    print(f"{serving} with that change", flush=True)
    return 0


def _saves(source: Path, rules: Path | None) -> dict[Path, int]:
    """When each source file was last saved."""
    files = [*source.glob("_*.yml"), *source.glob("book/**/*"), *source.glob("data/**/*")]
    watched = [file for file in files if file.suffix.lower() in _WATCHED and "/." not in f"/{file.relative_to(source)}"]
    saves = {}
    for file in [*watched, *filter(None, [rules])]:
        # An editor may be halfway through replacing it.
        with suppress(FileNotFoundError):
            saves[file] = file.stat().st_mtime_ns
    return saves
