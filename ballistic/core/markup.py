"""HTML and SVG in which text always stays text: only `Html` is let through unescaped."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from html import escape
from typing import TypeAlias

from ballistic.core.names import key_of

_VOID = frozenset({"br", "hr", "img", "input", "link"})
_attribute = lru_cache(maxsize=1024)(key_of)


class Html(str):
    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"


def join(*children: Content) -> Html:
    """Children side by side. None and False are left out, so `wanted and tag(...)` works."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child, False))
        elif isinstance(child, int):
            parts.append("" if child is False else str(child))
        elif child is not None:
            parts.append(join(*child))
    return Html("".join(parts))


def tag(element: str, /, *children: Content, **attributes: str | float | Fraction | None) -> Html:
    """`tag("td.total.wide", 7, data_key="x")` has two classes. An attribute of None or False is left out."""
    opening, closing = _ends(element)
    for key, value in attributes.items():
        if value is True:
            opening += f' {_attribute(key)}=""'
        elif value is not None and value is not False:
            opening += f' {_attribute(key)}="{escape(value) if isinstance(value, str) else number(value)}"'
    return Html(f"{opening}>{join(*children)}{closing}" if closing and children else f"{opening}>{closing}")


def rule_link(rule: str, *content: Content) -> Html:
    """A link to the section labelled `rule`. The host knows its address."""
    return tag("a", *content, data_rule=rule)


@lru_cache(maxsize=1024)
def _ends(element: str) -> tuple[str, str]:
    name, _, classes = element.partition(".")
    opening = f'<{name} class="{escape(classes.replace(".", " ").strip())}"' if classes else f"<{name}"
    return opening, "" if name in _VOID else f"</{name}>"


def number(value: float | Fraction) -> str:
    """A coordinate, to a hundredth."""
    return str(value) if isinstance(value, int) else f"{float(value):.2f}".rstrip("0").rstrip(".")
