"""The licenses of the software that the site hands to a reader's browser."""

from collections.abc import Iterator
from importlib.metadata import files

from ballistic.site.bundle import LIBRARIES
from ballistic.site.npm import node_modules

_NPM = (
    "vega",
    "minisearch",
    "katex",
    "swup",
    "delegate-it",
    "path-to-regexp",
    "workbox-core",
    "@oddbird/popover-polyfill",
    "@fontsource/barlow",
    "@fontsource/barlow-condensed",
)
# Pyodide's package carries no license file.
_PYODIDE = """Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide.
It includes Python, under the licenses at https://docs.python.org/3/license.html."""


def notices() -> str:
    return "\n\n".join(f"==== {name} ====\n\n{text.strip()}" for name, text in _licenses()) + "\n"


def _licenses() -> Iterator[tuple[str, str]]:
    yield "pyodide", _PYODIDE
    for name in _NPM:
        yield name, next((node_modules() / name).glob("[Ll][Ii][Cc]*")).read_text("utf-8")
    for name in LIBRARIES.values():
        yield from ((name, file.read_text("utf-8")) for file in files(name) or () if file.name.startswith("LICENSE"))
