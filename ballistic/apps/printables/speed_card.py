"""The driving numbers on a record sheet, for the speeds that one car can reach."""

from collections.abc import Iterator
from functools import lru_cache

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, tag
from ballistic.core.numbers import decimal, signed
from ballistic.driving.conditions import Conditions, penalties, speed_row
from ballistic.driving.distance import travel
from ballistic.driving.maneuvers import Maneuver, plan_maneuver
from ballistic.garage.sheet import Sheet

_DRY = Conditions()


def speed_card(sheet: Sheet, edition: Edition) -> Html:
    fastest = max([sheet.top_speed, *(boost.top_speed.total for boost in sheet.boosts)])
    if not fastest:
        return tag("p.list", "This car cannot move.")
    boosts = (
        tag(
            "p.list",
            tag("b", f"{boost.name}: "),
            f"top speed {boost.top_speed.total}, acceleration {boost.acceleration.total}.",
        )
        for boost in sheet.boosts
    )
    return join(driving_table(fastest, edition), boosts)


@lru_cache(maxsize=32)
def driving_table(fastest: int, edition: Edition) -> Html:
    table = edition.speed.distance
    header = "mph", "Move, in", "Penalty", "On a bend", "Max bend"
    rows = []
    for speed in range(table.round_to, fastest + table.round_to, table.round_to):
        added = (signed(sum(t.value for t in penalties(speed, _DRY, edition, bending=bend))) for bend in (False, True))
        cells = decimal(travel(speed, table.scale, edition).inches, 1), *added, f"{speed_row(speed, edition).max_bend}°"
        rows.append(tag("tr", tag("th", speed, scope="row"), (tag("td", cell) for cell in cells)))
    between = "slower" if edition.switch("bands") == "higher" else "faster"
    bends = (f"{row.up_to}°\xa0D{row.difficulty}" for row in edition.maneuvers.bends)
    return join(
        tag("table", tag("thead", tag("tr", (tag("th", text, scope="col") for text in header))), tag("tbody", rows)),
        tag("p.list.note", f"Moves are at {table.scale}. Between rows, take penalties from the {between} one."),
        tag("p.list", tag("b", "Bends up to: "), ", ".join(bends), "."),
        tag(
            "p.list",
            tag("b", "Others: "),
            Html(", ".join(tag("span.unbroken", " ".join(row)) for row in maneuver_difficulties(edition))),
            ".",
        ),
    )


def maneuver_difficulties(edition: Edition) -> Iterator[tuple[str, str]]:
    """Each maneuver's difficulty before any penalty."""
    for kind, row in edition.maneuvers.kinds.items():
        if row.bends:
            terms = [f"D{row.difficulty}", "bend"] if row.difficulty else ["bend"]
            if row.skids:
                terms.append("skid")
            if len(terms) > 1:
                yield row.name, " + ".join(terms)
        elif check := plan_maneuver(Maneuver(kind), row.over + 1, edition.maneuvers.least_drive, _DRY, edition).check:
            base = sum(term.value for term in check.difficulty.terms if term.rule != "speed-penalty")
            yield row.name, f"D{base}"
