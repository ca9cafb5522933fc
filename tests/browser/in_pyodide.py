"""Runs in Pyodide: opens every screen, and then taps, types and uploads at random. A missing module raises."""

import base64
import json
import random
import re
import zipfile
from html import unescape
from importlib import import_module
from pathlib import Path

from ballistic.apps.screens import open_screen
from ballistic.core.edition import unpack
from ballistic.site.kernel import ARENA_PACKAGES, LEAGUE_PACKAGES, add_code
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState

BUNDLE = Path("/bundle")
add_code("/bundle/companions.zip")
for archive in "python.zip", "companions.zip", "arena.zip", "league.zip":
    # Each must import without the later ones.
    if archive == "arena.zip":
        add_code("/bundle/arena.zip", ARENA_PACKAGES)
    if archive == "league.zip":
        add_code("/bundle/league.zip", LEAGUE_PACKAGES)
    for file in zipfile.ZipFile(BUNDLE / archive).namelist():
        if file.startswith("ballistic/"):
            import_module(file.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))


class Site(MemoryHost):
    def address(self, fragment):
        return f"https://example.org/#{fragment}"


edition = unpack(*(packed.read_bytes() for packed in BUNDLE.glob("*.pickle")))
upload = f"{base64.b64encode((BUNDLE / 'rules.yaml').read_bytes()).decode()}:rules.yaml"
for place, start in enumerate(json.loads((BUNDLE / "starts.json").read_text())):
    screen, rng = open_screen(start["name"], start["inputs"], ReaderState(edition, Site())), random.Random(place)
    (BUNDLE / f"{place}.txt").write_text(str(screen))
    for _ in range(10 if hasattr(screen, "calculator") else 60):
        html = screen.html(live=True)
        taps = re.findall(r'data-name="([^"]*)" data-value="([^"]*)"', html)
        taps += [(box, "¥ abc") for box in re.findall(r'type="text" name="([^"]*)"', html)[:1]]
        taps += [(box, upload) for box in re.findall(r'type="file" name="([^"]*)"', html)]
        screen.handle(*map(unescape, rng.choice(taps or [("dismiss", "")])))
        screen.reader.share(screen.name, screen.link())

builder = open_screen("car", {"tab": "garage"}, ReaderState(edition, Site()))
builder.handle("show", "qr")
assert 'class="qr"' in builder.html(live=True)
