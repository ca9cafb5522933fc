"""A record sheet to fill in by hand, with boxes enough for the toughest car in the catalogue."""

from collections.abc import Sequence

from ballistic.apps.printables.record_sheet import boxes, section
from ballistic.apps.printables.speed_card import driving_table
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import spoken
from ballistic.crew.occupant import new_occupant
from ballistic.driving.motion import TIRES

_FIGURES = "Top speed", "Acceleration", "Handling dice", "To hit this car", "Range", "Weight", "Cost", "Reflex roll"
_FACINGS = "Front", "Rear", "Left", "Right", "Underbody"
_FASTEST = 200


def blank_sheet(edition: Edition) -> Html:
    parts = edition.catalogue
    bonuses = (max(part.hp_bonus for part in shelf.values()) for shelf in (parts.chassis, parts.accessories))
    hull = max(body.hp for body in parts.bodies.values()) + sum(bonuses)
    tire = max(each.hp for each in parts.tires.values())
    # A composite may have one material's HP and another's layers.
    materials = parts.materials.values()
    armor = max(material.hp for material in materials) * max(material.max_layers for material in materials)
    tires = tag("div.pairs", (tag("div.track", tag("p", spoken(name)), _in_tens(tire)) for name in TIRES))
    facings = (_track((tag("b", name), _lines("Layers"), _lines("DV", "HP")), armor) for name in _FACINGS)
    return tag(
        "article.record-sheet.unfilled",
        tag(
            "header", tag("p.name", "Record sheet"), tag("div.build", _lines("Car", "Player"), _lines("Body", "Tires"))
        ),
        tag("dl.figures", (tag("div", tag("dt", name), tag("dd")) for name in _FIGURES)),
        tag(
            "div.halves",
            tag(
                "div.narrow",
                section("Driving", driving_table(_FASTEST, edition)),
                section("Crew", [_member(edition)] * 4),
            ),
            tag(
                "div.broad",
                section("Hull and tires", (_track((tag("b", "Hull"), _lines("HP")), hull), tires)),
                section("Armor, outside in", facings),
                section("Weapons", _grid(("Weapon", "Zone, facing", "ROF", "Damage", "Pierce", "HP", "Shots left"), 7)),
                section("Powerplant and parts", _grid(("Part", "Zone", "HP", "Notes"), 6)),
            ),
        ),
        tag("footer", "Black out the boxes that your car lacks. Then cross off one box for each point of damage."),
    )


def _in_tens(hp: int) -> Html:
    return boxes(hp + -hp % 10)


def _track(label: Content, hp: int) -> Html:
    return tag("div.facing.track.long", tag("div", label), _in_tens(hp))


def _lines(*labels: str) -> Html:
    return tag("p.lines", ((label, tag("span.blank")) for label in labels))


def _member(edition: Edition) -> Html:
    harm = tag("p.lines", "HP", boxes(new_occupant("", edition).max_hp), "Stun", tag("span.blank"))
    return tag("div.member", _lines("Name"), _lines("Drive", "Gunnery"), _lines("Gear"), harm)


def _grid(headings: Sequence[str], rows: int) -> Html:
    row = tag("tr", (tag("td") for _ in headings))
    return tag("table.grid", tag("tr", (tag("th", heading) for heading in headings)), [row] * rows)
