"""The sheets at the back of the book. Each takes a page, and so would leave a gap in a chapter."""

from bs4 import Tag

from ballistic.apps.printables.blank_sheet import blank_sheet
from ballistic.apps.printables.paper import pages
from ballistic.apps.printables.printer import pieces_of
from ballistic.apps.printables.reference import reference
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, tag
from ballistic.site.pdf.soup import one, parsed

_RULER_MPH = 100
_LARGE_MM = 50
_CUT_OUTS = {
    "Ruler, protractor and car counters": ("protractor", "ruler", "counters"),
    "Dropped weapons and hazards": ("dropped", "hazards"),
}


def printables(edition: Edition) -> Html:
    """A list of the sheets, and the sheets themselves. Small ones share a page."""
    scale = edition.speed.distance.scale
    sheets: dict[str, Content] = {
        "Blank record sheet": tag("div.paper", blank_sheet(edition)),
        "Quick reference": reference(scale, edition),
    }
    for title, names in _CUT_OUTS.items():
        pieces = [piece for name in names for piece in pieces_of(name, scale, _RULER_MPH, edition)]
        # The sheets will be copied, so one of each large piece is enough.
        kept = [piece for place, piece in enumerate(pieces) if piece.height < _LARGE_MM or piece not in pieces[:place]]
        sheets[title] = pages(f"{title} · {scale}", kept, edition)
    links = (tag("li", tag("a", title, href=f"#sheet.{number}")) for number, title in enumerate(sheets))
    papers = (_papers(sheets[title], f"sheet.{number}", title) for number, title in enumerate(sheets))
    return join(tag("ul.sheets", links), tag("p", f"They are drawn for {scale} scale."), papers)


def refer_to_record_sheets(body: Tag) -> None:
    """Mark each car's record sheet for the back of the book, and say where it has gone."""
    for number, sheet in enumerate(body.select(".record-sheet:not(.paper *)")):
        title = f"Record sheet: {one(sheet, '.name').get_text()}"
        anchor = f"record-sheet.{number}"
        page = tag("div.paper.filled-in", Html(sheet), tag("div.jottings", tag("p", "Notes")))
        pointer = tag("p.pointer", tag("a", title, href=f"#{anchor}"))
        sheet.replace_with(parsed(join(pointer, _papers(page, anchor, title))))


def _papers(content: Content, anchor: str, title: str) -> Html:
    return tag("div.papers", content, id=anchor, title=title)
