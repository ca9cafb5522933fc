"""The state of a page as a URL fragment: `v=1&distance.speed=45&rules=speed-table:true-travel`.

A fragment with no `=` is a heading's anchor, and says nothing about calculators.
Links from a term to its rule are here too, as the build and the browser must make them alike.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from ballistic.core import limits
from ballistic.core.errors import InputError

FORMAT = "1"
RULE = re.compile(r' data-rule="([a-z0-9-]+)"')


class Link(NamedTuple):
    inputs: dict[str, dict[str, str]]
    house_rules: Mapping[str, str]
    overlay: str = ""

    def __str__(self) -> str:
        pairs = [(f"{screen}.{name}", text) for screen, texts in self.inputs.items() for name, text in texts.items()]
        if self.house_rules:
            pairs.append(("rules", ",".join(f"{name}:{choice}" for name, choice in self.house_rules.items())))
        if self.overlay:
            pairs.append(("file", self.overlay))
        return urlencode([("v", FORMAT), *pairs], safe="/,:", quote_via=quote)


def read_link(fragment: str) -> Link | None:
    if "=" not in fragment:
        return None
    if len(fragment) > limits.FILE_BYTES:
        raise InputError(f"it is longer than the limit of {limits.FILE_BYTES // 1024} KB.")
    pairs = dict(parse_qsl(fragment, keep_blank_values=True))
    if pairs.get("v", FORMAT) != FORMAT:
        raise InputError("it was made by a newer edition of this book.")
    inputs: dict[str, dict[str, str]] = {}
    for key, text in pairs.items():
        screen, _, name = key.partition(".")
        if name:
            inputs.setdefault(screen, {})[name] = text
    rules = dict(rule.partition(":")[::2] for rule in pairs.get("rules", "").split(",") if rule)
    return Link(inputs, rules, pairs.get("file", "")) if inputs or "v" in pairs or rules else None


def link_rules(html: str, pages: Mapping[str, str]) -> str:
    """`pages` gives the address of the page that each rule is on."""
    return RULE.sub(lambda at: f' href="{pages[at[1]]}#{at[1]}"' if at[1] in pages else at[0], html)
