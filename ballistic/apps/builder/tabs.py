"""The tabs on which a car is edited."""

from collections.abc import Callable

from ballistic.apps.builder import report
from ballistic.apps.builder.entries import entry_list, optional_entry, running_gear
from ballistic.apps.builder.picker import menu
from ballistic.apps.builder.view import View, opener, section
from ballistic.calculators.kit.inputs import Number, Text
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import decimal, yen
from ballistic.core.tables.parts import FACINGS, ZONES
from ballistic.garage.car import Character
from ballistic.garage.crew import Member
from ballistic.garage.editing import held
from ballistic.garage.vocabulary import vocabulary
from ballistic.widgets import controls


def _body(view: View) -> Content:
    car = view.car
    menus = (
        menu(view, key, spoken(key), parts[value].name if (value := held(car, key)) else "None")
        for key, parts in vocabulary(view.edition).ids.items()
    )
    wheels = running_gear(view, "suspension", "Add-ons"), running_gear(view, "tires", "Add-ons")
    return (
        tag("div.fields", view.field(Text("name", "Name", car.name, wide=False)), view.budget_field()),
        section("Body", menus, rule="body"),
        section("Suspension and tires", wheels, rule="suspension"),
        controls.button("tab", "tune", "Tune this car to a budget", style="add"),
        controls.button("tab", "trial", "Try it against the samples of its price", style="add"),
        view.field(Text("notes", "Notes", car.notes, wide=False, lines=3)),
    )


def _power(view: View) -> Content:
    fuel = (view.car.fuel or not view.sheet.plant.electric) and optional_entry(view, "fuel", "a fuel tank")
    return (
        section("Powerplant", entry_list(view, "powerplant"), rule=view.sheet.plant.rule),
        section("Upgrades", entry_list(view, "upgrades"), rule="upgrades"),
        section("Fuel", fuel, rule="fuel") if fuel else None,
        report.power(view),
    )


def _armor(view: View) -> Content:
    side = view.facing
    keys = vocabulary(view.edition).keys
    facing = view.sheet.facings[side]
    names = {key: "Under" if key == "underbody" else spoken(key) for key in FACINGS}
    own = [tag("p.summary", f"The body's own {run.name} lies inside these.") for run in facing.armor if run.built_in]
    total = tag("span.note", f"{decimal(facing.hp)} HP, outside first")
    guards = (
        section(f"{spoken(side)} {key}", optional_entry(view, f"{key}.{side}", noun), rule=rule)
        for key, noun, rule in (("windows", "window armor", "windows"), ("wheelguards", "wheelguards", "armor"))
        if side in keys[key].sides
    )
    layers = section(f"{spoken(side)} armor", entry_list(view, f"armor.{side}"), own, rule="armor", note=total)
    return controls.segments("facing", "Facing", side, names), layers, guards


def _parts(view: View) -> Content:
    zones = (
        section(
            spoken(zone),
            report.meter(space := view.sheet.zones[zone]),
            entry_list(view, zone, "a part", f"to the {spoken(zone).lower()}"),
            note=report.spaces(space),
        )
        for zone in ZONES
    )
    extras = section("Extras", entry_list(view, "extras", "an extra"), note=tag("span.note", "These take no space"))
    return zones, extras


def _crew(view: View) -> Content:
    pairs = zip(held(view.car, "crew"), view.sheet.crew, strict=True)
    people = [_person(view, f"crew.{number}", *pair) for number, pair in enumerate(pairs)]
    order = tag("p.summary", "The first drives. The rest take the gun controls, then the pintles, then other seats.")
    add = controls.button("recruit", "", "+ Add a crew member", style="add", label="Add a crew member")
    return section("Crew", order, tag("div.entries", people, add), rule="crew")


def _person(view: View, path: str, person: Character, member: Member) -> Html:
    skills = vocabulary(view.edition).skills
    levels = ", ".join(f"{skills[key].name} {level}" for key, level in member.skills.items() if level)
    title = tag(
        "span", tag("b", member.name), " ", tag("span.note", f"{spoken(member.role)} · {levels or 'no skills'}")
    )
    remove = controls.button("remove", path, "×", style="remove", label=f"Remove {member.name}")
    head = tag("div.row", opener("open", path, view.is_open(path), title, style="name"), bool(view.car.crew) and remove)
    load = f"{yen(member.cost)}, {decimal(member.weight)} lb, {decimal(member.bulk)} of {member.max_bulk} BU"
    details = view.is_open(path) and tag(
        "div.details",
        view.field(Text(f"{path}.name", "Name", person.name, wide=False)),
        tag(
            "div.fields",
            (view.field(Number(f"{path}.skills.{key}", skills[key].name, n)) for key, n in member.skills.items()),
        ),
        tag("p.label", "Gear ", tag("span.note", load)),
        entry_list(view, f"{path}.gear"),
        path != "crew.0" and tag("div.actions", controls.button("raise", path, "Move up")),
    )
    return tag("div.entry", head, details, data_key=path)


TABS: dict[str, Callable[[View], Content]] = {
    "body": _body,
    "power": _power,
    "armor": _armor,
    "parts": _parts,
    "crew": _crew,
    "bill": report.bill,
}
