"""The catalogue's cards as tables, in which parts can be compared down a column."""

from collections import Counter
from collections.abc import Sequence

from bs4 import Tag

from ballistic.calculators.garage.part_cards import Card, gear_cards, vehicle_cards
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, tag
from ballistic.core.names import capitalized
from ballistic.site.pdf.soup import parsed

# A longer list may run over a page.
_KEPT_WHOLE = 5
_SHORT = 21


def tabulate_parts(body: Tag, edition: Edition) -> None:
    for listing in body.select(".part-cards:has(> li[id])"):
        cards = {_anchor(card): card for card in (*vehicle_cards(edition), *gear_cards(edition))}
        listing.replace_with(parsed(part_table([cards[str(item["id"])] for item in listing.select("li[id]")])))


def part_table(cards: Sequence[Card]) -> Html:
    """A figure has a column if enough of the parts have it. The rest go under Notes, or once at the foot."""
    counts = Counter(figure.column for card in cards for figure in card.details if figure.column)
    columns = [column for column, count in counts.items() if count >= len(cards) / 4 and (count > 1 or len(cards) < 3)]
    notes = [[figure.text for figure in card.details if figure.column not in columns] for card in cards]
    shared = [text for text in notes[0] if len(cards) > 2 and all(text in own for own in notes)]
    styles = {column: "" if column == "Damage" else ".figure" for column in columns}
    head = tag("th", "Part"), tag("th.price", "Price"), (tag(f"th{style}", name) for name, style in styles.items())
    rows = []
    for card, own in zip(cards, notes, strict=True):
        cells = {figure.column: figure.cell for figure in card.details}
        name = tag("b", _whole(card.name), id=_anchor(card)), card.banned and (" ", tag("mark", "Banned"))
        rows.append(
            tag(
                "tr",
                tag("th", name, scope="row"),
                tag("td.price", _whole(card.price)),
                (tag(f"td{style}", _whole(cells.get(column, "–"))) for column, style in styles.items()),
                tag("td.notes", _notes(card, [text for text in own if text not in shared])),
            )
        )
    table = tag("table", tag("thead", tag("tr", head, tag("th.notes", "Notes"))), tag("tbody", rows))
    foot = bool(shared) and tag("p", f"All of these: {'; '.join(shared)}.")
    return tag("div.table.part-table" + (".long" if len(cards) > _KEPT_WHOLE else ""), table, foot)


def _notes(card: Card, figures: Sequence[str]) -> Html:
    return join(
        bool(figures) and f"{capitalized('; '.join(figures))}. ",
        tag("i", card.summary),
        bool(card.left_to_referee) and (" ", tag("b", "Referee decides"), f" {card.left_to_referee}."),
    )


def _whole(text: str) -> Content:
    """The notes would otherwise squeeze a short cell onto two lines."""
    return tag("span.unbroken", text) if len(text) <= _SHORT else text


def _anchor(card: Card) -> str:
    return f"part-{card.shelf}-{card.id}"
