"""The state of a page as a URL fragment.

An address holds only inputs: `v=2&distance.speed=45`. A shared link adds `rules=speed-table:true-travel` or
`rules=none`, and any house-rule file: whole as `file-code`, or as its name and digest, `file` and `file-digest`.
Every fragment of version 1 is a shared link, and gives only the file's name. A fragment with no `=` is an anchor.
Links from a term to its rule are here too, as the build and the browser must make them alike.
"""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.house_rules import HouseRules, file_text
from ballistic.core.nodes import node_of

FORMAT = "2"
RULE = re.compile(r' data-rule="([a-z0-9-]+)"')
# The most letters of a house-rule file to carry. Chat programs and QR codes cut a link off at about 2,000.
SHARED_FILE = 1400
# The address is not sent anywhere, and must hold a borrowed file through a reload.
ADDRESS_FILE = limits.FILE_BYTES // 2
_NO_SWITCHES = "none"


class NamedFile(NamedTuple):
    """A house-rule file that a link needs and does not carry. A link of version 1 has no digest."""

    name: str
    digest: str = ""


class Link(NamedTuple):
    """`rules` is None in an address, where the reader's own apply."""

    inputs: dict[str, dict[str, str]]
    rules: HouseRules | None = None
    named: NamedFile | None = None

    def fragment(self, longest_file: int = SHARED_FILE) -> str:
        pairs = {f"{screen}.{name}": text for screen, texts in self.inputs.items() for name, text in texts.items()}
        if self.rules:
            switches = ",".join(f"{name}:{choice}" for name, choice in self.rules.switches.items())
            pairs["rules"] = switches or _NO_SWITCHES
            if self.named:
                pairs |= {"file": self.named.name, "file-digest": self.named.digest}
            elif self.rules.file:
                pairs |= _file_pairs(self.rules.file, longest_file)
        return urlencode({"v": FORMAT, **pairs}, safe="/,:", errors="replace", quote_via=quote)

    def __str__(self) -> str:
        return self.fragment()


@lru_cache(maxsize=4)
def _file_pairs(file: str, longest: int) -> dict[str, str]:
    from ballistic.core.packing import packed  # few readers have a file

    if len(file) <= limits.FILE_BYTES and len(code := packed(file)) <= longest:
        return {"file-code": code}
    rules = HouseRules(file=file)
    return {"file": rules.name, "file-digest": rules.digest}


def read_link(fragment: str) -> Link | None:
    if "=" not in fragment:
        return None
    if len(fragment) > limits.FILE_BYTES:
        raise InputError(f"it is longer than the limit of {limits.FILE_BYTES // 1024} KB.")
    pairs = dict(parse_qsl(fragment, keep_blank_values=True))
    version = pairs.get("v", "1")
    if version not in ("1", FORMAT):
        raise InputError("it was made by a newer edition of this book.")
    inputs: dict[str, dict[str, str]] = {}
    for key, text in pairs.items():
        screen, _, name = key.partition(".")
        if name:
            inputs.setdefault(screen, {})[name] = text
    if not (inputs or "v" in pairs or pairs.get("rules")):
        return None
    if version == FORMAT and "rules" not in pairs:
        return Link(inputs)
    listed = [rule for rule in pairs.get("rules", "").split(",") if rule not in ("", _NO_SWITCHES)]
    switches = dict(rule.partition(":")[::2] for rule in listed)
    if "file-code" in pairs:
        return Link(inputs, HouseRules(switches, _carried_file(pairs["file-code"])))
    named = NamedFile(pairs["file"], pairs.get("file-digest", "")) if pairs.get("file") else None
    return Link(inputs, HouseRules(switches), named)


def _carried_file(code: str) -> str:
    from ballistic.core.packing import DAMAGED, unpacked

    try:
        return file_text(node_of(json.loads(unpacked(code)), "its house-rule file"))
    except InputError as error:
        raise InputError(f"its house-rule file is {error}.") from None
    except (ValueError, RecursionError):
        raise InputError(f"its house-rule file is {DAMAGED}.") from None


def link_rules(html: str, pages: Mapping[str, str]) -> str:
    """`pages` gives the address of the page that each rule is on."""
    return RULE.sub(lambda at: f' href="{pages[at[1]]}#{at[1]}"' if at[1] in pages else at[0], html)
