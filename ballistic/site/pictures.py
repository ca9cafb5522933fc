"""Pictures, however a chapter adds them, as files of the site itself."""

import base64
import html
import json
import mimetypes
import os
import re
import string
from collections.abc import Mapping
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote
from urllib.request import Request, urlopen

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from ballistic.core.errors import InputError
from ballistic.core.markup import tag
from ballistic.show.chapters import on_disk

FOLDER = "_images"
ATTACHMENT = "attachment:"
_log = logging.getLogger(__name__)
_REMOTE = re.compile(r"(https?:)?//", re.IGNORECASE)
_TAG = re.compile(
    r"""<(img|image|source|video|audio|object|embed|iframe|script|link)\b(?:"[^"]*"|'[^']*'|[^>"'])*>""", re.I
)
_ADDRESS = re.compile(r"""(\s(?:src|srcset|poster|data|href|xlink:href)\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)""", re.I)
_FRAME = re.compile(r"""<iframe\b[^>]*?\ssrc=["']((?:https?:)?//[^"']+).*?</iframe>""", re.IGNORECASE | re.DOTALL)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_ALTAIR = re.compile(r'^\s*\}\)\((\{.*\}), \{"mode": "vega-lite".*\);\s*</script>', re.MULTILINE)
_LOADS_SCRIPTS = re.compile(r"<script\b[^>]*>(?:(?!</script>).)*?https?://[^\s\"']*(?:\.js|cdn)", re.DOTALL)


class Pictures:
    """One page's. `files` has each by its address in the chapter, and `copies` those that Sphinx will not copy."""

    def __init__(self, app: Sphinx, attachments: Mapping[str, Mapping[str, str]]) -> None:
        self.app = app
        self.page = app.env.docname
        self.attachments = attachments
        self.files: dict[str, Path] = {}
        self.copies: dict[str, Path] = {}

    def gather(self, doctree: nodes.document) -> None:
        try:
            for image in doctree.findall(nodes.image):
                if not image["uri"].startswith("data:") and "*" not in image["uri"]:
                    image["uri"] = "/" + Path(os.path.relpath(self._file(image["uri"]), self.app.srcdir)).as_posix()
            for raw in list(doctree.findall(nodes.raw)):
                raw[:] = [nodes.Text(self._own_html(raw.astext(), "output" in raw["classes"]))]
        except InputError as error:
            _log.error(str(error), location=self.page)
        self.app.env.metadata[self.page].update(pictures=self.files, copies=self.copies)

    def _own_html(self, text: str, is_output: bool) -> str:
        if chart := _ALTAIR.search(text):
            import vl_convert

            drawn = self._kept(vl_convert.vegalite_to_svg(chart[1]).encode(), "image/svg+xml")
            return tag("img", src=self._copied(drawn), alt=json.loads(chart[1]).get("description", "A chart"))
        if is_output and _LOADS_SCRIPTS.search(text):
            raise InputError("a cell's output fetches its script from another site. Show it as a picture instead.")
        # Another site's page, such as a video's, cannot be kept for use offline.
        text = _FRAME.sub(lambda frame: tag("a", html.unescape(frame[1]), href=html.unescape(frame[1])), text)
        return _TAG.sub(self._own_tag, _COMMENT.sub("", text))

    def _own_tag(self, element: re.Match[str]) -> str:
        def own(address: str) -> str:
            if address.startswith(("data:", "#")) or not address:
                return address
            if _REMOTE.match(address) and element[1].lower() in ("script", "link"):
                raise InputError(f"{address} is on another site. Save a copy beside the chapter, and name that.")
            return self._copied(self._file(address))

        def attribute(found: re.Match[str]) -> str:
            value = html.unescape(found[2].strip("\"'"))
            if "srcset" in found[1].lower() and "data:" not in value:
                value = re.sub(r"(^|,)\s*([^\s,]+)", lambda choice: choice[1] + own(choice[2]), value)
            else:
                value = own(value)
            return f'{found[1]}"{html.escape(value)}"'

        return _ADDRESS.sub(attribute, element[0])

    def _copied(self, file: Path) -> str:
        """Its address from this page."""
        name = f"{sha256(file.read_bytes()).hexdigest()[:16]}{file.suffix.lower()}"
        self.copies[name] = file
        return f"{'../' * self.page.count('/')}{FOLDER}/{name}"

    def _file(self, address: str) -> Path:
        if address.startswith(ATTACHMENT):
            return self._attached(address.removeprefix(ATTACHMENT))
        if address not in self.files:
            self.files[address] = self._fetched(address) if _REMOTE.match(address) else self._local(address)
        return self.files[address]

    def _local(self, address: str) -> Path:
        for spelling in address, unquote(address), unquote(re.split("[?#]", address)[0]):
            name = spelling.replace("\\", "/")
            folder = self.app.srcdir if name.startswith("/") else Path(self.app.env.doc2path(self.page)).parent
            file = on_disk(Path(os.path.normpath(Path(folder, name.lstrip("/")))))
            if file and file.is_file():
                self.app.env.note_dependency(str(file))
                return file
        raise InputError(f"there is no file {unquote(address)}. Give its path from this chapter's folder.")

    def _attached(self, name: str) -> Path:
        if name not in self.attachments:
            raise InputError(f"the pasted picture {unquote(name)} is not in its cell any more. Paste it again.")
        kind, contents = next(iter(self.attachments[name].items()))
        return self._kept(contents.encode() if contents.lstrip().startswith("<") else base64.b64decode(contents), kind)

    def _fetched(self, address: str) -> Path:
        """Once, so that later builds need no network."""
        name = sha256(address.encode()).hexdigest()[:16]
        if kept := next(self._store().glob(f"{name}.*"), None):
            return kept
        whole = quote(f"https:{address}" if address.startswith("//") else address, safe=string.punctuation)
        request = Request(whole, headers={"User-Agent": "ballistic"})
        advice = "Save a copy beside the chapter, and name that."
        try:
            with urlopen(request, timeout=30) as response:
                kind = response.headers.get_content_type()
                if not kind.startswith(("image/", "audio/", "video/")):
                    raise InputError(f"{address} is not a picture. {advice}")
                return self._kept(response.read(), kind, name)
        except (OSError, HTTPException, UnicodeError) as error:
            raise InputError(f"{address} could not be fetched ({error}). {advice}") from None

    def _kept(self, contents: bytes, kind: str, name: str = "") -> Path:
        suffix = mimetypes.guess_extension(kind) or f".{kind.rpartition('/')[2]}"
        file = self._store() / f"{name or sha256(contents).hexdigest()[:16]}{suffix}"
        file.write_bytes(contents)
        return file

    def _store(self) -> Path:
        store = Path(self.app.doctreedir, "pictures")
        store.mkdir(parents=True, exist_ok=True)
        return store


def attach(cell: Any, files: Mapping[str, Path]) -> None:
    """Make a Markdown cell carry its pictures, for a notebook that is downloaded without them."""
    for number, (address, file) in enumerate(files.items()):
        kind = mimetypes.guess_type(file.name)[0] or f"image/{file.suffix[1:]}"
        name = f"picture-{number}{file.suffix}"
        spellings = "|".join(map(re.escape, (address, unquote(address))))
        used = rf"""(!\[[^\]]*\]\(|src=["']?)<?(?:{spellings})(?:>(?=[)\s]))?(?=[)\s"'>])"""
        cell.source, uses = re.subn(used, rf"\g<1>{ATTACHMENT}{name}", cell.source)
        if uses:
            cell.setdefault("attachments", {})[name] = {kind: base64.b64encode(file.read_bytes()).decode()}
