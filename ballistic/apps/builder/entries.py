"""The controls for any entry or list of entries. The vocabulary says which settings each one has."""

from collections.abc import Iterator, Sequence

from ballistic.apps.builder.picker import add_button, figures, menu, picker
from ballistic.apps.builder.view import View, marks, opener
from ballistic.calculators.garage.part_figures import left_to_referee
from ballistic.calculators.kit.inputs import Flag, Menu, Number, Text, as_text
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import counted, decimal, yen
from ballistic.core.tables.equipment import Accessory
from ballistic.core.tables.gear import GearItem
from ballistic.core.tables.parts import ZONES, Listing, Protection, Upgrade
from ballistic.garage.car import Entry
from ballistic.garage.editing import gun_of, held, put, slot_at, split, step_of
from ballistic.garage.fitted import gun_name
from ballistic.garage.vocabulary import Shape, Slot
from ballistic.widgets import controls
from ballistic.widgets.events import SET
from ballistic.widgets.fields import box, control

_LISTS = {"ammo": "Ammunition", "load": "Loads, in firing order", "holds": "Holds"}
_CHOICES = {"at": "Position", "facing": "Facing", "in": "Stored in"}
# What is counted, by the noun of its slot.
_UNITS = {"armor": "layer", "window armor": "layer", "fuel tank": "gallon", "ammunition": "round", "load": "use"}


def entry_list(view: View, path: str, noun: str = "", place: str = "") -> Html:
    """`place` tells one add button from another for a screen reader."""
    slot = slot_at(view.car, path, view.edition)
    entries = held(view.car, path) or ()
    rows = [_row(view, f"{path}.{number}", entry, slot) for number, entry in enumerate(entries)]
    text = f"Add {noun or slot.noun}"
    return tag("div.entries", rows, add_button(view, path, text, f"{text} {place}".strip()), data_key=path)


def optional_entry(view: View, path: str, noun: str) -> Html:
    if entry := held(view.car, path):
        return tag("div.entries", _row(view, path, entry, slot_at(view.car, path, view.edition)), data_key=path)
    button = opener("pick", path, view.picking == path, f"+ Add {noun}", style="add", label=f"Add {noun}")
    return tag("div.entries", button, picker(view, path), data_key=path)


def running_gear(view: View, path: str, extra: str) -> Content:
    entry = held(view.car, path)
    slot = slot_at(view.car, path, view.edition)
    return menu(view, path, spoken(path), slot.part(entry.id).name), _modifiers(
        view, path, slot.shapes[entry.id], extra
    )


def _row(view: View, path: str, entry: Entry, slot: Slot) -> Html:
    part = slot.part(entry.id)
    shape = slot.shapes[entry.id]
    is_open = view.is_open(path)
    name = _name(view, entry, part)
    count = f"{path}.count"
    title = tag("b", name), " ", tag("span.note", " · ".join(_notes(view, entry, slot))), marks(part)
    several = shape.counted and (entry.count > 1 or _comes_in_numbers(part))
    if several:
        units = f"{_UNITS[slot.noun]}s" if slot.noun in _UNITS else "number"
        beside = box(Number(count, f"{name}: {units}"), str(entry.count), SET, view.typed)
    else:
        beside = controls.button("remove", path, "×", style="remove", label=f"Remove {name}")
    hint = None
    # Each preview is a whole sheet, so the long lists show one only for the entry in hand.
    if several and (view.opened == path or path.partition(".")[0] not in (*ZONES, "extras", "crew", "powerplant")):
        step = step_of(view.car, path, view.edition)
        more = step - entry.count % step
        hint = view.preview(put(view.car, f"{path}.count", entry.count + more), f"{decimal(more)} more:")
    head = tag("div.row", opener("open", path, is_open, tag("span", title), style="name"), beside)
    details = is_open and _details(view, path, entry, slot)
    return tag("div.entry", head, view.cause(count), view.cause(path), hint, details, data_key=path)


def _comes_in_numbers(part: Listing) -> bool:
    if isinstance(part, Protection):
        return bool(part.max_layers)
    return part.repeatable or part.most > 1 or not isinstance(part, Accessory | Upgrade)


def _name(view: View, entry: Entry, part: Listing) -> str:
    gun = gun_of(part, view.edition)
    return gun_name(gun, entry.rof) if gun and entry.rof else part.name


def _notes(view: View, entry: Entry, slot: Slot) -> Iterator[str]:
    """What a closed row says of its settings."""
    shape = slot.shapes[entry.id]
    if slot.noun in _UNITS and _comes_in_numbers(slot.part(entry.id)):
        yield figures(slot.part(entry.id)) or f"{_UNITS[slot.noun]}s"
    yield from (shape.modifiers[key].name for key in entry.modifiers)
    yield from (getattr(entry, name) for name in ("at", "facing") if name in shape.settings)
    if "ammo" in shape.settings:
        yield _rounds(slot.part(entry.id), sum(lot.count for lot in entry.ammo), shape.lists["ammo"])
    for name in "load", "holds":
        for inner in getattr(entry, name):
            yield f"{inner.count} × {_name(view, inner, shape.lists[name].part(inner.id))}"
    said = {
        f"link {entry.link}": entry.link,
        f"in {spoken(entry.stored_in or '').lower()}": entry.stored_in,
        f"armor {entry.armor}": entry.armor,
        "insulated": entry.insulated,
    }
    yield from (text for text, applies in said.items() if applies)


def _rounds(weapon: Listing, bought: int, ammo: Slot) -> str:
    unit = _UNITS.get(ammo.noun, ammo.noun)
    if isinstance(weapon, GearItem) and weapon.loaded:
        return f"{counted(weapon.capacity, unit)}, {decimal(bought) if bought else 'none'} spare"
    return counted(bought, unit)


def _details(view: View, path: str, entry: Entry, slot: Slot) -> Html:
    part = slot.part(entry.id)
    shape = slot.shapes[entry.id]
    (above, place) = split(path)
    fields = [_setting(view, path, name, shape) for name in shape.settings if name not in shape.lists]
    if above in ZONES:
        zones = {zone: spoken(zone) for zone in map(str, ZONES)}
        fields.insert(0, view.field(Menu(path, "Zone", above, zones), prefix="move:"))
    lists = [(tag("p.label", _LISTS[name]), entry_list(view, f"{path}.{name}")) for name in shape.lists]
    unplayed = left_to_referee(part)
    actions = (
        opener("pick", path, view.picking == path, "Swap", style="swap"),
        place.isdigit() and place != "0" and controls.button("raise", path, "Move up"),
        controls.button("remove", path, "Remove"),
    )
    return tag(
        "div.details",
        tag("p.summary", part.summary, bool(unplayed) and f" Referee decides: {unplayed}."),
        tag("div.actions", actions),
        picker(view, path),
        _modifiers(view, path, shape, "Options"),
        lists,
        bool(fields) and tag("div.fields", fields),
    )


def _modifiers(view: View, path: str, shape: Shape, label: str) -> Html | None:
    if not shape.modifiers:
        return None
    names = [shape.modifiers[key].name for key in held(view.car, path).modifiers]
    return menu(view, f"{path}.modifiers", label, ", ".join(names) or "None")


def _setting(view: View, path: str, setting: str, shape: Shape) -> Content:
    name = f"{path}.{setting}"
    value = held(view.car, name)
    parts = view.edition.catalogue
    if setting in shape.choices:
        options = {"": "With the gun"} if setting == "in" else {}
        options |= {key: spoken(key) for key in shape.choices[setting]}
        return view.field(Menu(name, _CHOICES[setting], value, options, narrow=True))
    if setting == "rof":
        hint = view.opened == path and view.preview(put(view.car, name, value + 1), "1 more ROF:")
        return view.field(Number(name, "Rate of fire", value)), hint
    if setting == "link":
        return view.field(Text(name, "Firelink label", value), _link_chips(view, name, value))
    if setting == "armor":
        return view.field(Number(name, "Component armor", value, unit=f"{_price(parts.component_armor)} a layer"))
    insulated = Flag(name, f"Insulated ({_price(parts.fireproof_insulation)} a space)")
    return control(insulated, as_text(value), view.reader, prefix=SET)


def _price(part: Protection) -> str:
    return f"{yen(part.cost)} and {part.weight} lb" if part.weight else yen(part.cost)


def _link_chips(view: View, name: str, label: str) -> Html:
    """The car's links and one new one, so that linking needs no keyboard."""
    labels: Sequence[str] = list(dict.fromkeys(item.link for item in view.sheet.items if item.link))
    unused = next(text for number in range(len(labels) + 1) if (text := f"link-{number + 1}") not in labels)
    offers = {"": "Unlink"} if label else {unused: "New link"}
    offers |= {other: f"Join {other}" for other in labels if other != label}
    return tag("div.chips", (controls.button(SET + name, value, text) for value, text in offers.items()))
