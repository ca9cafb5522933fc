"""Links from a term to its rule, made the same way by the build and in the browser."""

import re
from collections.abc import Mapping

RULE = re.compile(r' data-rule="([a-z0-9-]+)"')


def link_rules(html: str, pages: Mapping[str, str]) -> str:
    """`pages` gives the address of the page that each rule is on."""
    return RULE.sub(lambda at: f' href="{pages[at[1]]}#{at[1]}"' if at[1] in pages else at[0], html)
