"""Makes a built site an installable app that works on any static host, and with no network."""

import html
import json
import re
from pathlib import Path
from urllib.parse import quote

from ballistic.core.cache import digest
from ballistic.site.npm import WEB, node_modules

WORKER = "service-worker.js"
_WORKBOX = ("core", "routing", "strategies", "precaching")
_ICONS = (192, 512)
NOT_FOUND = "404.html"
# With no icon, a browser asks the host's root for one.
_FRONT_DOOR = '<link rel="icon" href="_static/icon.svg"><meta http-equiv="Refresh" content="0; url=book/index.html">'
# No page links to these, and some hosts refuse a name that starts with a dot.
_NOT_KEPT = (WORKER, NOT_FOUND, "schemas/", "_sources/", "objects.inv", ".")
# These files' folders are named for their contents, so the copy that the page has just fetched will do.
_LARGE = re.compile(r"^_static/(vendor-|live-.*\.(zip|pickle)$)")


def write_app(site: Path, title: str) -> None:
    """Call this last: it lists every file of the site."""
    import vl_convert

    icon = (site / "_static/icon.svg").read_text("utf-8")
    for size in _ICONS:
        sized = icon.replace("<svg ", f'<svg width="{size}" height="{size}" ', 1)
        (site / f"_static/icon-{size}.png").write_bytes(vl_convert.svg_to_png(sized))
    manifest = {
        "name": title,
        "start_url": "book/index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1c1e22",
        "theme_color": "#1c1e22",
        "icons": [
            {"src": f"_static/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in _ICONS
        ],
    }
    (site / "app.webmanifest").write_text(json.dumps(manifest), "utf-8")
    not_found = (Path(__file__).parent / "templates" / NOT_FOUND).read_text("utf-8")
    (site / NOT_FOUND).write_text(not_found.replace("TITLE", html.escape(title)), "utf-8")
    (site / "index.html").write_text(_FRONT_DOOR, "utf-8")
    # Without this, GitHub Pages leaves _static/ out of a site that is published from a branch.
    (site / ".nojekyll").touch()
    libraries = [node_modules() / f"workbox-{name}/build/workbox-{name}.prod.js" for name in _WORKBOX]
    script = "\n".join(path.read_text("utf-8").split("//# sourceMappingURL")[0] for path in libraries)
    ours = (WEB / WORKER).read_text("utf-8").replace("(FILES", f"({json.dumps(_files(site))}")
    (site / WORKER).write_text(f"{script}\n{ours}", "utf-8")


def _files(site: Path) -> list[dict[str, str | None]]:
    """In the order fetched. If the site is republished partway, its old runtime has gone, and the copy is dropped."""
    names = [path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()]
    return [
        {"url": quote(name), "revision": None if _LARGE.search(name) else digest([site / name])}
        for name in sorted(names, key=lambda name: ("/live-" in name, name))
        if not name.startswith(_NOT_KEPT) and "/." not in name
    ]
