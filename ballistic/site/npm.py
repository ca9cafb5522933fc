"""Node, and the npm packages that the site is made from."""

import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from ballistic.core.cache import cached, digest
from ballistic.core.errors import BallisticError

WEB = Path(__file__).parent / "web"
_OLDEST_NODE = 20


def check_node() -> None:
    needed = f"Building the site needs Node {_OLDEST_NODE} or later, with npm, on PATH (https://nodejs.org)"
    if not (shutil.which("node") and shutil.which("npm")):
        raise BallisticError(f"{needed}; none was found.")
    version = run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise BallisticError(f"{needed}; this is {version}.")


def run(program: str, *arguments: str | Path, folder: Path | None = None, given: str | None = None) -> str:
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(
        command, cwd=folder, input=given, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise BallisticError(f"{program} failed:\n{done.stderr[-4000:].strip()}")
    return done.stdout


@cache
def node_modules(project: Path = WEB) -> Path:
    manifests = [project / "package.json", project / "package-lock.json"]

    def install(folder: Path) -> None:
        print("Fetching the npm packages (once)...", file=sys.stderr)
        for manifest in manifests:
            shutil.copy(manifest, folder)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    return cached("npm", digest(manifests), install) / "node_modules"
