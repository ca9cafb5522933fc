"""A car's record sheet: everything that its driver needs at the table, on one page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from ballistic.apps.printables.speed_card import speed_card
from ballistic.calculators.garage.car_plan import car_plan
from ballistic.calculators.garage.wording import attack_text, build_text, tally
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import decimal, signed, yen
from ballistic.crew.occupant import new_occupant
from ballistic.driving.motion import TIRES
from ballistic.garage.body import Facing
from ballistic.garage.crew import Member
from ballistic.garage.equipment import zone_name
from ballistic.garage.fitted import Fitted, Lot
from ballistic.garage.sheet import Sheet
from ballistic.widgets.house_rules import described

_STRIP = 10
_MOST_BOXES = 300
_MOST_SHOT_BOXES = 20


def record_sheet(sheet: Sheet, edition: Edition) -> Html:
    """A car with more than a page holds runs on to a second."""
    rules = [described(name, edition) for name in edition.house_rules]
    return tag(
        "article.record-sheet",
        tag("header", tag("p.name", sheet.car.name or "Unnamed car"), tag("p.build", build_text(sheet, edition))),
        _figures(sheet),
        _notice("Illegal", [step.text for step in sheet.broken]),
        _notice("Warnings", [step.text for step in sheet.warnings]),
        _notice("House rules", [f"{rule}." for rule in rules]),
        tag(
            "div.halves",
            tag(
                "div.narrow",
                car_plan(sheet, edition),
                section("Driving", speed_card(sheet, edition)),
                section("Crew", (_member(member, edition) for member in sheet.crew)),
            ),
            tag(
                "div.broad",
                section("Hull and tires", _hull(sheet)),
                section("Armor, outside in", (_armor(name, facing) for name, facing in sheet.facings.items())),
                section("Weapons", [_weapon(item, sheet) for item in sheet.items if item.is_weapon]),
                section("Powerplant and parts", _parts(sheet)),
            ),
        ),
        tag("footer", f"{edition.about.name}. Cross off one box for each point of damage."),
        aria_label="Record sheet",
    )


def section(title: str, content: Content) -> Html | None:
    return tag("div.part", tag("p.heading", title), body) if (body := join(content)) else None


def _notice(title: str, sentences: Sequence[str]) -> Html | None:
    return tag("p.notice", tag("b", f"{title}: "), " ".join(sentences)) if sentences else None


def _figures(sheet: Sheet) -> Html:
    dirt = "" if sheet.dirt_handling_dice == sheet.handling_dice else f" ({decimal(sheet.dirt_handling_dice)} on dirt)"
    figures = {
        "Top speed": f"{sheet.top_speed} mph",
        "Acceleration": f"{sheet.acceleration} mph",
        f"Handling dice{dirt}": decimal(sheet.handling_dice),
        "To hit this car": signed(sheet.size),
        "Range": f"{decimal(sheet.range)} mi",
        f"Weight (max {decimal(sheet.max_weight)})": f"{decimal(sheet.weight)} lb",
        "Cost": yen(sheet.cost),
        "Reflex roll": "",
    }
    return tag("dl.figures", (tag("div", tag("dt", name), tag("dd", value)) for name, value in figures.items()))


@cache
def _strip(count: int) -> Html:
    """Up to ten boxes in a row, with a heavier line after the fifth."""
    lines = "".join(f"M{10 * box} 0v10" for box in range(1, count))
    frame = f"M0 0h{10 * count}v10H0z" + ("M50 0v10" if count > 5 else "")
    marks = tag("path.thin", d=lines), tag("path", d=frame)
    return tag("svg", marks, viewBox=f"0 0 {10 * count} 10", style=f"width:{count}em")


def boxes(count: int, most: int = _MOST_BOXES) -> Html:
    """Boxes to cross off, or a line to write on if there would be too many."""
    if count > most:
        return tag("span.blank")
    strips = (_strip(min(_STRIP, count - done)) for done in range(0, count, _STRIP))
    return tag("span.boxes", strips, aria_hidden="true")


def _track(name: Content, hp: int, style: str = "") -> Html:
    return tag(f"div.track.{style}", tag("p", name, " ", tag("span.unbroken", f"{decimal(hp)} HP")), boxes(hp))


def _hull(sheet: Sheet) -> Html:
    tires = (_track(spoken(tire), sheet.tire_hp) for tire in TIRES)
    return join(_track(tag("b", "Hull"), sheet.hp, "long"), tag("div.pairs", tires))


def _armor(name: str, facing: Facing) -> Html:
    windows = [part.name for part in facing.window_modifiers.values()]
    tracks = [(f"{run.name}, DV\xa0{run.dv},", run.hp) for run in facing.armor]
    for title, run in ("Windows", facing.windows), ("Wheelguards", facing.wheelguards):
        if run:
            tracks.append((f"{title}, DV\xa0{run.dv},", run.hp))
    notes = ", ".join([part.name for part in facing.treatments.values()] + windows) or ("" if facing.armor else "Bare")
    title = tag("p.side", tag("b", name.title()), bool(notes) and tag("span.note", f" {notes}"))
    return tag("div.facing", title, (_track(text, hp, "long") for text, hp in tracks))


def _protection(thing: Fitted | Lot, name: str = "Its") -> Iterator[Html]:
    if thing.armor:
        yield _track(f"{name} armor, DV\xa0{thing.armor.dv},", thing.armor.hp, "long.inner")


def _where(item: Fitted, sheet: Sheet) -> str:
    notes = [zone_name(item.zone) if item.mount is None else sheet.items[item.mount].name.lower()]
    if item.is_weapon and not item.arc:
        notes.append(f"faces {item.facing}")
    if item.insulated:
        notes.append("insulated")
    if item.link:
        notes.append(f"link “{item.link}”")
    return ", ".join(notes)


def _weapon(item: Fitted, sheet: Sheet) -> Html:
    notes = [_where(item, sheet)]
    if item.kind == "gun":
        notes.append(f"ROF\xa0{item.rof}")
    if item.attack and not item.lots:
        notes.append(attack_text(item.attack))
    name = tag("b", item.name), tag("span.note", f" {'; '.join(notes)};")
    empty = item.kind != "rocket" and not item.lots and tag("div.track.inner", tag("p", "Not loaded"))
    return tag("div.item", _track(name, item.hp), _protection(item), empty, map(_lot, item.lots))


def _lot(lot: Lot) -> Html:
    notes = [attack_text(lot.attack)] if lot.attack else []
    if not lot.with_weapon:
        notes.append(f"in the {zone_name(lot.zone)}")
    if lot.insulated:
        notes.append("insulated")
    text = tag("p", lot.name, bool(notes) and tag("span.note", f" · {'; '.join(notes)}"))
    return join(tag("div.track.inner", text, boxes(lot.count, _MOST_SHOT_BOXES)), _protection(lot, "Ammunition"))


def _parts(sheet: Sheet) -> Html:
    """Only a part that stands somewhere can be hit, so the rest are just listed."""
    others = [item for item in sheet.items if not item.is_weapon]
    extras = [item for item in others if item.kind == "accessory" and not item.zone]
    tracks = (
        tag(
            "div.item.wide" if item.armor or item.hp > _STRIP else "div.item",
            _track((tag("b", item.name), tag("span.note", f" {_where(item, sheet) or 'in a hub'};")), item.hp),
            _protection(item),
        )
        for item in others
        if item.zone or item.kind != "accessory"
    )
    lists = {"Upgrades": tally(part.name for part in sheet.plant.upgrades), "Extras": tally(x.name for x in extras)}
    return join(
        tag("div.pairs", tracks),
        (tag("p.list", tag("b", f"{title}: "), text) for title, text in lists.items() if text),
    )


def _member(member: Member, edition: Edition) -> Html:
    person = new_occupant(member.name, edition, gear=(piece.id for piece in member.gear))
    skills = [f"{edition.gear.skills[key].name} {level}" for key, level in member.skills.items() if level]
    role = "" if member.role in member.name.lower() else member.role
    notes = "; ".join(filter(None, [role, ", ".join(skills), tally(piece.name for piece in member.gear)]))
    worn = ("Armor", boxes(person.armor_hp)) if person.armor_hp else None
    return tag(
        "div.track.member",
        tag("p", tag("b", member.name), " ", tag("span.note", notes)),
        tag("span.harm", "HP", boxes(person.max_hp), worn, "Stun", tag("span.blank")),
        (_lot(replace(lot, name=f"{piece.name}: {lot.name}")) for piece in member.gear for lot in piece.lots),
    )
