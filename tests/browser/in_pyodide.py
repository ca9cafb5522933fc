"""Runs in Pyodide: opens every screen, and then taps, types and uploads at random. A missing module raises."""

import base64
import json
import random
import re
from html import unescape
from importlib import import_module
from pathlib import Path

from _zip_index import ZIP_OF

from ballistic.apps.screens import open_screen
from ballistic.core.edition import unpack
from ballistic.site.zips import use_zips
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState

BUNDLE = Path("/bundle")
ZIPS = "companions", "combat", "apps", "arena", "league"


def add(name):
    if not (archive := Path(f"/zips/{name}.zip")).exists():
        archive.write_bytes((BUNDLE / archive.name).read_bytes())


class Site(MemoryHost):
    def address(self, fragment):
        return f"https://example.org/#{fragment}"


def rank(needs):
    return max((ZIPS.index(name) for name in needs if name in ZIPS), default=-1)


def unforeseen(name):
    raise AssertionError(f"{name}.zip was not fetched ahead")


edition = unpack(*(packed.read_bytes() for packed in BUNDLE.glob("*.pickle")))
upload = f"{base64.b64encode((BUNDLE / 'rules.yaml').read_bytes()).decode()}:rules.yaml"
starts = json.loads((BUNDLE / "starts.json").read_text())
screens = {}
# Each page answers with the zips that it names, so those that name the fewest go first.
use_zips(unforeseen)
for place, start in sorted(enumerate(starts), key=lambda item: rank(item[1]["needs"])):
    for name in set(ZIPS).intersection(start["needs"]):
        add(name)
    screens[place] = open_screen(start["name"], start["inputs"], ReaderState(edition, Site()))
    (BUNDLE / f"{place}.txt").write_text(str(screens[place]))
    screens[place].html(live=True)

for module, archive in ZIP_OF.items():
    if archive in ZIPS and module.startswith("ballistic"):
        import_module(module)
for place, screen in screens.items():
    rng = random.Random(place)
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
