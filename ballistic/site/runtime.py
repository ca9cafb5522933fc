"""Writes what a page needs to come alive into the site's `_static/`.

Each folder is named for its contents, so a browser's cache can never mix one edition's files with another's.
"""

import json
import shutil
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from ballistic.core.cache import digest
from ballistic.core.edition import COMPANIONS, SECTIONS, Edition, pack
from ballistic.site.bundle import python_zips
from ballistic.site.notices import notices
from ballistic.site.npm import WEB, node_modules
from ballistic.site.offline import WORKER
from ballistic.widgets.assets import arena_script, styles, view_script
from ballistic.widgets.still_charts import vega_specs

THEME = Path(__file__).parent / "theme"
_FONTS = {"barlow": ("400-normal", "400-italic", "600-normal"), "barlow-condensed": ("600-normal", "800-italic")}
# Where they overlap, the last wins.
_ALPHABETS = ("vietnamese", "latin-ext", "latin")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def write_runtime(static: Path, edition: Edition) -> dict[str, str]:
    """Returns the folders' names, for the theme."""
    vendor = f"vendor-{digest([WEB / 'package-lock.json'])}"
    _write_vendor(static / vendor)
    (static / "licenses.txt").write_text(notices(), "utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "live")
        _write_live(draft, vendor, edition)
        live = f"live-{digest(draft.iterdir())}"
        shutil.copytree(draft, static / live, dirs_exist_ok=True)
    return {"live": live, "vendor": vendor}


def _write_vendor(folder: Path) -> None:
    modules = node_modules()
    folder.mkdir(parents=True, exist_ok=True)
    for name in _PYODIDE:
        # Some hosts do not serve .mjs as JavaScript.
        shutil.copy(modules / "pyodide" / name, folder / name.replace(".mjs", ".js"))
    shutil.copy(modules / "vega/build/vega.min.js", folder)
    shutil.copy(modules / "@oddbird/popover-polyfill/dist/popover.iife.min.js", folder)
    shutil.copy(modules / "minisearch/dist/es/index.js", folder / "minisearch.js")
    shutil.copy(modules / "swup/dist/Swup.umd.js", folder / "swup.js")
    for family, faces in _FONTS.items():
        for face in faces:
            for letters in _ALPHABETS:
                shutil.copy(modules / "@fontsource" / family / "files" / f"{family}-{letters}-{face}.woff2", folder)


def _font_faces() -> Iterator[str]:
    """A browser fetches only the alphabets that a page uses. Any other is set in the device's own type."""
    for family, faces in _FONTS.items():
        ranges = json.loads((node_modules() / "@fontsource" / family / "unicode.json").read_bytes())
        for face, letters in product(faces, _ALPHABETS):
            weight, style = face.split("-")
            yield (
                f'@font-face {{ font-family: "{family.replace("-", " ").title()}"; font-weight: {weight}; '
                f'font-style: {style}; font-display: swap; src: url("VENDOR/{family}-{letters}-{face}.woff2"); '
                f"unicode-range: {ranges[letters]}; }}"
            )


def _write_live(folder: Path, vendor: str, edition: Edition) -> None:
    folder.mkdir()
    lock = json.loads((node_modules() / "pyodide/pyodide-lock.json").read_bytes())
    texts = {path.name: path.read_text("utf-8") for path in WEB.glob("*.js") if path.name != WORKER}
    texts["cells.css"] = (WEB / "cells.css").read_text("utf-8")
    texts["panel.js"] = view_script(with_arena=False)
    texts["arena.js"] = arena_script()
    theme = (path.read_text("utf-8") for path in sorted(THEME.glob("*.css")))
    texts["book.css"] = "\n".join([*_font_faces(), styles(), *theme])
    for name, text in texts.items():
        filled = text.replace("VENDOR", f"../{vendor}").replace("LOCK_INFO", json.dumps(lock["info"]))
        (folder / name).write_text(filled, "utf-8")
    (folder / "edition.pickle").write_bytes(pack(edition, (name for name in SECTIONS if name not in COMPANIONS)))
    (folder / "companions.pickle").write_bytes(pack(edition, COMPANIONS))
    for code in python_zips():
        shutil.copy(code, folder)
    (folder / "charts.json").write_text(vega_specs(), "utf-8")
