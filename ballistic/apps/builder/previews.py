"""What a choice would change, in a few words, before it is made."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import Exact, decimal, signed, yen
from ballistic.core.working import Step
from ballistic.garage.car import Car
from ballistic.garage.sheet import Sheet, work_out

# For the cars on show and those one choice away.
sheet_for = lru_cache(maxsize=64)(work_out)

_FIGURES = {
    "top_speed": "Top speed",
    "acceleration": "Accel.",
    "handling_dice": "Handling",
    "dirt_handling_dice": "On dirt",
    "power": "Power",
    "hp": "Hull",
    "max_weight": "Max lb",
}


def preview(before: Sheet, car: Car, budget: int | None, edition: Edition, lead: str = "") -> Html:
    """How `car` would differ from the open one, and any rule that it would break."""
    after = sheet_for(car, edition)
    notes = [*_bill(before, after), *_figures(before, after), *_crew(before, after)]
    if budget is not None and before.cost <= budget < after.cost:
        notes.append(tag("span.bad", "Over budget"))
    if after.legal and not before.legal:
        notes.append(tag("span.good", "Makes it legal"))
    faults = (
        tag("span.fault", tag("b", "Would break a rule:" if step in after.broken else "Warning:"), " ", step.text)
        for step in _newly(_faults(before), _faults(after))[:1]
    )
    return tag("span.change", bool(lead) and tag("span.lead", lead), notes or tag("span", "No change in price"), faults)


def _money(change: Exact) -> str:
    return f"+{yen(change)}" if change > 0 else yen(change)


def _bill(before: Sheet, after: Sheet) -> Iterator[Html]:
    if after.cost != before.cost:
        yield tag("b", _money(after.cost - before.cost))
    if after.weight != before.weight:
        yield tag("b", f"{signed(after.weight - before.weight)} lb")
    if freed := sum(space.used - after.zones[zone].used for zone, space in before.zones.items()):
        yield tag("span", f"{'Frees' if freed > 0 else 'Takes'} {decimal(max(freed, -freed))} sp.")
    if room := sum(after.zones[zone].available - space.available for zone, space in before.zones.items()):
        yield tag("span.good" if room > 0 else "span.bad", f"Room {signed(room)} sp.")


def _figures(before: Sheet, after: Sheet) -> Iterator[Html]:
    alike = after.dirt_handling_dice - before.dirt_handling_dice == after.handling_dice - before.handling_dice
    for name, label in _FIGURES.items():
        old = getattr(before, name)
        new = getattr(after, name)
        if old != new and not (name == "dirt_handling_dice" and alike):
            yield tag("span.good" if new > old else "span.bad", f"{label} {decimal(old)} → {decimal(new)}")


def _crew(before: Sheet, after: Sheet) -> Iterator[Html]:
    """Personal gear is paid for and carried by its owner, so it is not in the car's totals."""
    for old, new in zip(before.crew, after.crew, strict=False):
        if new.cost != old.cost:
            yield tag("b", _money(new.cost - old.cost))
        for change, unit in (new.weight - old.weight, "lb"), (new.bulk - old.bulk, "BU"):
            if change:
                yield tag("span", f"{signed(change)} {unit} carried")


def _faults(sheet: Sheet) -> list[Step]:
    return [*sheet.broken, *sheet.warnings]


def _newly(before: list[Step], after: list[Step]) -> list[Step]:
    """A fault that only changes its figures is not new."""
    more = Counter((step.rule, step.rulings) for step in after) - Counter((step.rule, step.rulings) for step in before)
    return [step for step in after if step not in before and more[step.rule, step.rulings]]
