"""A table of the rules, as HTML and as text."""

import html
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ballistic.core.lookup import Bands
from ballistic.core.markup import Content, Html, join, tag

_FIGURE = re.compile(r"[−+×D]?¥?[\d,./]+\S*( \w{1,3})?|—|")


class Table(NamedTuple):
    """The first column heads each row. `rulings` names the switches that can change the table.

    `find` gives the position of the row for whatever the table is read by (a speed, a roll), if there is one.
    """

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[Content]]
    rulings: Sequence[str] = ()
    find: Callable[[Any], int | None] = lambda _: None

    def texts(self) -> list[list[str]]:
        return [[html.unescape(re.sub("<.*?>", "", join(cell))) for cell in row] for row in self.rows]

    def html(self, marked: int | None = None) -> Html:
        """A column of figures is set flush right."""
        texts = self.texts()
        columns = range(len(self.header))
        styles = [".figure" if i and all(_FIGURE.fullmatch(row[i]) for row in texts) else "" for i in columns]
        head = (tag(f"th{style}", text, scope="col") for text, style in zip(self.header, styles, strict=True))
        body = (
            tag(
                "tr",
                tag("th", first, scope="row"),
                (tag(f"td{style}", cell) for cell, style in zip(rest, styles[1:], strict=True)),
                aria_current="true" if position == marked else None,
            )
            for position, (first, *rest) in enumerate(self.rows)
        )
        return tag("table", tag("caption", self.caption), tag("thead", tag("tr", head)), tag("tbody", body))

    def __str__(self) -> str:
        return "\n".join([self.caption, *(" | ".join(row) for row in [self.header, *self.texts()])])


def in_bands(bands: Bands[Any]) -> Callable[[int], int]:
    """The `find` of a table with one row for each band."""
    return lambda value: bands.index(bands.row_for(value))
