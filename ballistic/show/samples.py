"""The sample cars, as their chapter shows them."""

from urllib.parse import quote

from ballistic.calculators.garage.car_plan import car_plan
from ballistic.calculators.garage.wording import build_text, tally
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import decimal, signed, yen
from ballistic.garage.files import car_yaml
from ballistic.garage.fitted import Fitted
from ballistic.garage.samples import compare, sample_car
from ballistic.garage.sheet import Sheet, sheet_of
from ballistic.show.building import totals
from ballistic.show.parts import table
from ballistic.show.shown import Shown
from ballistic.widgets.controls import fold

_SWITCHES = "crew", "handling", "light-chassis", "overweight"
_FIGURES = {"hp": "HP", "mpg": "MPG"}


def overview(edition: Edition) -> Shown:
    sheets = {name: sheet_of(sample_car(name, edition), edition) for name in edition.catalogue.samples}
    rows = [
        (tag("a", sheet.car.name, href=f"#{name}"), yen(sheet.cost), sheet.hp, sheet.top_speed, sheet.handling_dice)
        for name, sheet in sorted(sheets.items(), key=lambda pair: pair[1].cost)
    ]
    return table("From the cheapest up", ("Car", "Cost", "HP", "Top mph", "Dice"), rows, _SWITCHES)


def sample(name: str, edition: Edition) -> Shown:
    about = edition.catalogue.samples.pick("car", name)
    sheet = sheet_of(sample_car(name, edition), edition)
    repaired = ", repaired" if about.repair else ""
    origin = f"From {edition.about.game}{repaired}" if about.printed else "This edition's design"
    origin += f" · budget {yen(about.budget)}" if about.budget else ""
    figures = {
        "Cost": yen(sheet.cost),
        "Weight": f"{decimal(sheet.weight)} lb",
        "HP": decimal(sheet.hp),
        "Top speed": f"{sheet.top_speed} mph",
        "Acceleration": f"{sheet.acceleration} mph",
        "Handling dice": decimal(sheet.handling_dice),
    }
    carries = _carries(sheet, edition)
    file = car_yaml(sheet.car, edition)
    listed = tag(
        "dl.carries",
        (
            (tag("dt", title), " ", (tag("dd", line, " ") for line in text.splitlines()))
            for title, text in carries.items()
        ),
    )
    printed = _printed(name, edition) if about.printed else None
    content = (
        tag("div", tag("p.kicker", origin), " ", tag("p", about.role), " "),
        totals(figures),
        tag("div.pictures", car_plan(sheet, edition), listed),
        (printed.html, tag("p", f"{about.repair} {about.differences}".strip())) if printed else None,
        _doors(name, sheet, file),
        fold("Its car file", tag("pre", file)),
    )
    lines = [origin, *(f"{title}: {text}" for title, text in (figures | carries).items())]
    page = tag("div.plate.sample-car", content, data_sample=name, data_rulings=" ".join(_SWITCHES))
    return Shown(page, "\n".join(lines + ([printed.text] if printed else [])))


def _doors(name: str, sheet: Sheet, file: str) -> Html:
    builder = f"builder.html#v=2&car.sample={name}"
    saved = f"data:text/yaml;charset=utf-8,{quote(file)}"
    return tag(
        "p.car-links",
        tag("a", "Open in the builder", href=builder, aria_label=f"Open in the builder: {sheet.car.name}"),
        " ",
        tag("a", "Download", href=saved, download=f"{name}.yaml", aria_label=f"Download: {sheet.car.name}"),
    )


def _loaded(weapon: Fitted) -> str:
    return f"{weapon.name}: {'; '.join(lot.name for lot in weapon.lots)}" if weapon.lots else weapon.name


def _carries(sheet: Sheet, edition: Edition) -> dict[str, str]:
    layers = (line.label for line in sheet.bill if line.rule in ("windows", "component-armor"))
    guards = [f"{side.title()} wheelguards" for side, facing in sheet.facings.items() if facing.wheelguards]
    treatments = (part.name for facing in sheet.facings.values() for part in facing.treatments.values())
    lists = {
        "Build": build_text(sheet, edition),
        "Upgrades": tally(upgrade.name for upgrade in sheet.plant.upgrades),
        "Weapons": tally((_loaded(item) for item in sheet.items if item.is_weapon), "\n"),
        "Other protection": "\n".join([*dict.fromkeys(treatments), *guards, *layers]),
        "Equipment": tally(item.name for item in sheet.items if item.kind == "accessory"),
        "Crew": tally(member.name for member in sheet.crew),
    }
    return {title: text for title, text in lists.items() if text}


def _printed(name: str, edition: Edition) -> Shown:
    columns = 3 if edition.catalogue.samples[name].repair else 2
    rows = []
    for figure, *values in compare(name, edition):
        style = {"cost": yen, "handling-bonus": signed}.get(figure, decimal)
        title = _FIGURES.get(figure, spoken(figure))
        rows.append((title, *map(style, values[:columns])))
    return table("Printed and recomputed", ("Figure", "Printed", "By the rules", "Repaired")[: columns + 1], rows)
