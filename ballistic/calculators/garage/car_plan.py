"""A car from above: its armor, tires, powerplant, driver, and weapons with their arcs."""

from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import NamedTuple

from ballistic.calculators.garage.wording import tally
from ballistic.calculators.kit.shapes import Point, ahead, arrow, box, label, picture, tappable
from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.markup import Html, join, number, tag
from ballistic.core.numbers import counted, decimal
from ballistic.core.tables.parts import Option
from ballistic.garage.body import Facing
from ballistic.garage.fitted import Fitted
from ballistic.garage.sheet import Sheet

_MIDDLE = 160
_PLAN_HEIGHT = 358
_LINE = 14
_KEY_LETTERS = 52
_KEY_LINES = 3
# Each panel's corner, width and height.
_PANELS = {
    "front": ((84, 1), 152, 52),
    "left": ((1, 132), 78, 92),
    "right": ((241, 132), 78, 92),
    "rear": ((84, 303), 152, 52),
    "underbody": ((241, 263), 78, 92),
}
_HEADINGS = {"front": 0, "right": 90, "rear": 180, "left": 270}
_FIXED = {"front": (160, 80), "right": (202, 153), "rear": (160, 276), "left": (118, 153)}
_MOUNTS = {"hood": (160, 130), "roof": (160, 187), "left": (118, 199), "right": (202, 199)}


class _Battery(NamedTuple):
    """Weapons that point the same way from the same place. `at` is None for fixed ones."""

    at: str | None
    facing: str
    arc: int
    text: str


def car_plan(
    sheet: Sheet,
    edition: Edition,
    *,
    tap: str | None = None,
    chosen: str | None = None,
    texts: Mapping[str, Sequence[str]] = Index(),
    left: tuple[int, Sequence[int]] | None = None,
) -> Html:
    """With `tap`, each facing is a button that sets that input.

    `texts` replaces what a facing says under its name, with up to four lines of about twelve letters.
    `left` is the HP that the hull and each tire have left in a fight.
    """
    said = {name: texts.get(name, _armor_text(facing)) for name, facing in sheet.facings.items()}
    batteries = _batteries(sheet.items)
    key, height = _key(batteries)
    spoken = {name: f"{name.title()}: {', '.join(lines)}" for name, lines in said.items()}
    panels = (
        tappable(tap, name, spoken[name], _panel(name, lines), chosen=name == chosen) if tap else _panel(name, lines)
        for name, lines in said.items()
    )
    title = f"{sheet.car.name or edition.catalogue.bodies[sheet.car.body].name} from above"
    description = ". ".join([title, *spoken.values(), *(battery.text for battery in batteries)])
    places = [_place(battery, sheet) for battery in batteries]
    marks = (
        _shell(sheet),
        (_arc(battery, at) for battery, at in zip(batteries, places, strict=True)),
        _insides(sheet, edition),
        _damage(sheet, *left) if left else _toughness(sheet),
        (_badge(at, position) for position, at in enumerate(places, 1)),
    )
    return picture(f"{description}.", height, tag("g.car-plan", marks, panels, key), tappable=bool(tap))


def _armor_text(facing: Facing) -> tuple[str, ...]:
    if not facing.armor:
        return ("No armor",)
    material = facing.armor[0].name if len({run.id for run in facing.armor}) == 1 else "Composite"
    return f"{decimal(facing.hp)} HP", f"DV {facing.dv}", material, counted(facing.layers, "layer")


def _panel(name: str, lines: Sequence[str]) -> Html:
    (x, y), width, height = _PANELS[name]
    if width > height:
        lines = [" · ".join(lines[start : start + 2]) for start in range(0, len(lines), 2)]
    middle = x + width / 2
    top = y + height / 2 + 4.5 - len(lines) * 7.5
    return join(
        box((x, y), width, height, "panel.under" if name == "underbody" else "panel", 5),
        label((middle, top), name.title(), "strong"),
        (label((middle, top + 15 * row), text, "small") for row, text in enumerate(lines, 1)),
    )


def _shell(sheet: Sheet) -> Html:
    open_bed = any(isinstance(part, Option) and part.cargo_to == "exterior" for _, part, _ in sheet.parts)
    tail = box((126, 216), 68, 52, "bed", 3) if open_bed else None
    return join(
        (box((x, y), 14, 34, "tire", 3) for x in (110, 196) for y in (98, 226)),
        tag("path.body", d="M118 104q0-24 22-24h40q22 0 22 24v158q0 14-14 14h-56q-14 0-14-14z"),
        tag("path.glass", d="M124 142q36-12 72 0l-5 11q-31-7-62 0zM131 204h58l3 7h-64z"),
        tail,
    )


def _insides(sheet: Sheet, edition: Edition) -> Html:
    plant = sheet.plant
    parts = edition.catalogue
    name = "Motors" if len(plant.units) > 1 else "Motor"
    name = "Hub motors" if plant.in_hub else name if plant.electric else "Engine"
    top = 95 if parts.layouts[sheet.car.layout].nose == "engine-bay" else 215 if sheet.car.layout == "mid" else 243
    return join(
        (tag("circle.hub", cx=x, cy=y, r=3) for x in (114, 206) for y in (115, 243) if plant.in_hub),
        box((127, top), 66, 19, "panel", 3),
        label((_MIDDLE, top + 13.5), name, "small"),
        tag("circle.driver", cx=140, cy=163, r=5.5),
        label((149, 167), "Driver", "small", "start"),
    )


def _damage(sheet: Sheet, hull: int, tires: Sequence[int]) -> Html:
    spots = ((x, y, anchor) for y in (119, 247) for x, anchor in ((105, "end"), (215, "start")))
    return join(
        (label((x, y), str(hp), "strong", anchor) for (x, y, anchor), hp in zip(spots, tires, strict=True)),
        label((280, 96), "Hull", "strong"),
        label((280, 111), f"{decimal(hull)} of {decimal(sheet.hp)}", "small"),
    )


def _toughness(sheet: Sheet) -> Html:
    return join(
        label((40, 111), "Each tire", "small.muted"),
        label((40, 125), f"{sheet.tire_hp} HP", "small.muted"),
        label((280, 111), "Hull", "small.muted"),
        label((280, 125), f"{decimal(sheet.hp)} HP", "small.muted"),
    )


def _batteries(items: Sequence[Fitted]) -> list[_Battery]:
    groups: dict[tuple[str | None, str, int], list[Fitted]] = {}
    for item in items:
        if item.is_weapon:
            groups.setdefault((item.at, item.facing or "front", item.arc), []).append(item)
    batteries = []
    for (at, facing, arc), weapons in groups.items():
        mount = weapons[0].mount
        aim = f"{arc}°" if arc >= 360 else f"{arc}° {facing}"
        where = f"Fixed {facing}" if mount is None else f"{items[mount].name}, {aim}"
        names = (weapon.name if weapon.kind == "gun" else weapon.part.name for weapon in weapons)
        batteries.append(_Battery(at, facing, arc, f"{where}: {tally(names)}"))
    return batteries


def _place(battery: _Battery, sheet: Sheet) -> Point:
    if battery.at is None:
        return _FIXED[battery.facing]
    return _MOUNTS.get(battery.at, (_MIDDLE, 250 if sheet.car.layout == "mid" else 228))


def _arc(battery: _Battery, at: Point) -> Html:
    heading = _HEADINGS[battery.facing]
    reach = 36 if battery.at == "roof" else 30
    if not battery.arc:
        return arrow(at, ahead(at, heading, 24), style="danger")
    if battery.arc >= 360:
        return tag("circle.arc", cx=at[0], cy=at[1], r=reach)
    start, end = (" ".join(map(number, ahead(at, heading + side * battery.arc / 2, reach))) for side in (-1, 1))
    return tag("path.arc", d=f"M{at[0]} {at[1]}L{start}A{reach} {reach} 0 {int(battery.arc > 180)} 1 {end}z")


def _badge(at: Point, position: int) -> Html:
    return join(tag("circle.gun", cx=at[0], cy=at[1], r=8), label((at[0], at[1] + 4), str(position), "on-gun"))


def _key(batteries: Sequence[_Battery]) -> tuple[list[Html], int]:
    marks = []
    y = _PLAN_HEIGHT
    for position, battery in enumerate(batteries, 1):
        marks.append(_badge((9, y + 13), position))
        y += 3
        for text in _lines(battery.text):
            y += _LINE
            marks.append(label((23, y), text, "small", "start"))
        y += 2
    return marks, y + 3


def _lines(text: str) -> list[str]:
    return wrap(text.replace(" × ", "\xa0×\xa0"), _KEY_LETTERS, max_lines=_KEY_LINES, placeholder=" and more")
