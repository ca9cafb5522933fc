"""Laying pieces out on pages that fit both A4 and Letter. Every length is in millimeters, and nothing is shrunk."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ballistic.calculators.kit.shapes import Point, box, line
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, number, tag
from ballistic.core.numbers import Exact
from ballistic.core.tables.about import ALL
from ballistic.driving.distance import CENTIMETRES_PER_INCH, Scale, inches_for

INCH = float(CENTIMETRES_PER_INCH * 10)
# A4 is the narrower paper and Letter the shorter. This leaves 10 mm all round on each.
WIDTH = 188
HEIGHT = 256
_HEAD = 12
_FOOT = 14
_GAP = 3
_CAPTION = 4
_ROOM = HEIGHT - _HEAD - _FOOT - _CAPTION
_LETTER_WIDTH = 1.3


class Piece(NamedTuple):
    """Something to cut out, drawn from its own top left corner."""

    caption: str
    width: float
    height: float
    marks: Html


def millimeters(feet: Exact, scale: Scale, edition: Edition) -> float:
    return float(inches_for(feet, scale, edition)) * INCH


def lettering(at: Point, text: str, size: float, style: str = "", anchor: str = "middle", turn: float = 0) -> Html:
    """Text centered in height on `at`, and turned clockwise about it."""
    place = f"translate({number(at[0])} {number(at[1])}) rotate({number(turn)})"
    return tag(f"text.{style}", text, y=size * 0.35, font_size=size, text_anchor=anchor, transform=place)


def pages(title: str, pieces: Iterable[Piece], edition: Edition) -> list[Html]:
    laid = _packed([part for piece in pieces for part in _split(piece)])
    return [_page(f"{title} · page {count} of {len(laid)}", placed, edition) for count, placed in enumerate(laid, 1)]


def check_bar(edition: Edition) -> Html:
    """A strip for the foot of a page."""
    marks: list[Content] = []
    for top, unit, count, name in (1, 10, 10, "100 mm"), (6, INCH, 4, "4 inches"):
        marks += (box((1 + unit * step, top), unit, 2, "cut" if step % 2 else "cut.solid") for step in range(count))
        marks.append(lettering((105, top + 1), name, 3, "strong", "start"))
    lines = "If the bars measure otherwise, print again at 100%.", f"{edition.about.game} by {edition.about.designer}"
    whose = "Official" if ALL in edition.about.official_rulings else "This edition's"
    for row, text in enumerate((*lines, f"{whose} rulings apply · CC BY-NC-SA 3.0")):
        marks.append(lettering((WIDTH - 1, 1.7 + 3.2 * row), text, 2.5, anchor="end"))
    return tag("g", marks)


def drawing(height: float, description: str, *marks: Content) -> Html:
    size = {"width": f"{WIDTH}mm", "height": f"{number(height)}mm", "viewBox": f"0 0 {WIDTH} {number(height)}"}
    return tag("svg.true-size", marks, role="img", aria_label=description, **size)


def _split(piece: Piece) -> Iterator[Piece]:
    """A piece too big for a page comes in equal parts, to be butted together. One of no size is left out."""
    columns = math.ceil(piece.width / (WIDTH - 2))
    rows = math.ceil(piece.height / _ROOM)
    if not columns * rows:
        return
    if columns == rows == 1:
        yield piece
        return
    width = piece.width / columns
    height = piece.height / rows
    for row in range(rows):
        for column in range(columns):
            window = " ".join(map(number, (column * width, row * height, width, height)))
            part = tag("svg", piece.marks, width=width, height=height, viewBox=window)
            caption = f"{piece.caption}: row {row + 1} of {rows}, part {column + 1} of {columns}"
            yield Piece(caption, width, height, tag("g", part, box((0, 0), width, height, "seam")))


def _packed(pieces: Sequence[Piece]) -> list[list[tuple[Point, Piece]]]:
    """Each piece goes on the first shelf with room for it, or else starts a shelf on the first page with room."""
    shelves: list[_Shelf] = []
    tops: list[float] = []
    laid: list[list[tuple[Point, Piece]]] = []
    for piece in pieces:
        width = max(piece.width, len(piece.caption) * _LETTER_WIDTH)
        height = piece.height + _CAPTION + _GAP
        shelf = next((shelf for shelf in shelves if shelf.left + width < WIDTH and height <= shelf.height), None)
        if not shelf:
            page = next((page for page, top in enumerate(tops) if top + piece.height <= _HEAD + _ROOM), len(tops))
            if page == len(tops):
                tops.append(_HEAD)
                laid.append([])
            shelves.append(shelf := _Shelf(page, tops[page], height))
            tops[page] += height
        laid[shelf.page].append(((shelf.left, shelf.top), piece))
        shelf.left += width + _GAP
    return laid


@dataclass
class _Shelf:
    page: int
    top: float
    height: float
    left: float = 1.0


def _page(title: str, placed: Sequence[tuple[Point, Piece]], edition: Edition) -> Html:
    pieces = (
        _at(corner, piece.marks, lettering((0, piece.height + 2.4), piece.caption, 2.6, anchor="start"))
        for corner, piece in placed
    )
    head = lettering((1, 4), title, 6, "title", "start"), line((1, 8.5), (WIDTH - 1, 8.5), style="heavy")
    description = f"{title}: {'; '.join(dict.fromkeys(piece.caption for _, piece in placed))}."
    return tag("div.paper", drawing(HEIGHT, description, head, pieces, _at((0, HEIGHT - 10), check_bar(edition))))


def _at(corner: Point, *marks: Content) -> Html:
    return tag("g", marks, transform=f"translate({number(corner[0])} {number(corner[1])})")
