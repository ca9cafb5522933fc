"""What the builder says about the car: totals, broken rules, the drawing, the bill and the working."""

from collections.abc import Sequence

from ballistic.apps.builder.view import View, section
from ballistic.calculators.garage.car_plan import car_plan
from ballistic.calculators.kit.answer import Sum
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.names import spoken
from ballistic.core.numbers import counted, decimal, yen
from ballistic.core.working import Step
from ballistic.garage.cliffs import cliffs
from ballistic.garage.reading import rules_notes
from ballistic.garage.sheet import Sheet, Space
from ballistic.widgets import answers, controls

_WORKING = {"hp": "Hull HP", "mpg": "MPG", "range": "Range in miles", "dirt-handling-dice": "Handling dice on dirt"}


def totals(sheet: Sheet, budget: int | None, edition: Edition) -> tuple[str, str, str]:
    """The headline, how the car goes, and the verdict."""
    dice = counted(sheet.handling_dice, "handling die", "handling dice")
    verdict = ["Legal" if sheet.legal else f"Illegal: {counted(len(sheet.broken), 'rule')} broken"]
    if warnings := sheet.warnings:
        verdict[0] += f", with {counted(len(warnings), 'warning')}"
    if budget is not None:
        left = budget - sheet.cost
        verdict.append(f"{yen(left)} left" if left >= 0 else f"{yen(-left)} over budget")
    step = edition.catalogue.performance.overweight_step
    near = [cliff for cliff in cliffs(sheet, edition) if cliff.kind != "power-row" and 0 < cliff.change < step]
    if near and sheet.legal:
        verdict.append(min(near, key=lambda cliff: cliff.change).step.text)
    goes = f"Top speed {sheet.top_speed} · accel. {sheet.acceleration} · {dice}"
    return f"{yen(sheet.cost)} · {decimal(sheet.weight)} lb", goes, " · ".join(verdict)


def status(view: View, problem: str) -> Html:
    headline, goes, verdict = totals(view.sheet, view.budget, view.edition)
    fine = view.sheet.legal and (view.budget is None or view.sheet.cost <= view.budget)
    unsaved = bool(problem) and tag("span.verdict.bad", f" Not saved: {problem}")
    style = "span.verdict.warned" if view.sheet.warnings else "span.verdict"
    detail = goes, " ", tag(style if fine else "span.verdict.bad", verdict), unsaved
    return answers.status(headline, detail, "plain" if fine else "bad")


def stranded(name: str, cause: str) -> Content:
    detail = f"“{name}” is unchanged, but {cause}. Load that file on the Rulings page to go on with it."
    return answers.status("Needs house rules", detail, "refused"), controls.button("new", "", "New car", style="add")


def other_rules(view: View) -> Html:
    notes = [tag("p", note) for note in rules_notes(view.sheet.car, view.edition)]
    drop = controls.button("drop-rules", "", "Clear", label="Clear this car's house rules")
    return tag("div.house-rules", notes, bool(notes) and drop)


def steps(lines: Sequence[Step]) -> Html | None:
    items = [tag("li", line.text, " ", rule_link(line.rule, "Rule")) for line in lines]
    return tag("ul.broken", items) if items else None


def faults(sheet: Sheet) -> Html:
    lists = {"Broken rules": sheet.broken, "Warnings": sheet.warnings}
    return tag("div", (section(title, steps(lines)) for title, lines in lists.items() if lines), data_key="faults")


def alarm(sheet: Sheet) -> Html | None:
    """A button that goes to the `faults`."""
    if sheet.broken:
        count = len(sheet.broken)
        style = "alarm"
        label = "Show the broken rules"
    else:
        count = len(sheet.warnings)
        style = "alarm.warned"
        label = "Show the warnings"
    return controls.button("faults", "", tag("span", count), style=style, label=label) if count else None


def plan(view: View, editing_armor: bool) -> Html:
    picture = car_plan(view.sheet, view.edition, tap="facing", chosen=view.facing if editing_armor else None)
    return tag("figure.plan", picture, data_key="plan")


def spaces(space: Space) -> Html:
    return tag("span.note.bad" if space.free < 0 else "span.note", f"{decimal(space.used)} of {space.available} spaces")


def meter(space: Space) -> Html:
    share = min(1, space.used / space.available) if space.available else int(space.used > 0)
    return tag("div.meter.bad" if space.free < 0 else "div.meter", tag("span", style=f"width:{int(share * 100)}%"))


def room(sheet: Sheet) -> Html:
    zones = (
        tag("div", tag("b", spoken(zone)), " ", spaces(space), meter(space)) for zone, space in sheet.zones.items()
    )
    return tag("div.room", zones, data_key="room")


def power(view: View) -> Html:
    from ballistic.calculators.garage.power_table import power_chart

    sheet = view.sheet
    lines = [
        Step(f"{edge.step.text}: top speed {edge.top_speed}, acceleration {edge.acceleration}.", edge.step.rule)
        for edge in cliffs(sheet, view.edition)
    ]
    lines += [
        Step(f"{boost.name}: top speed {boost.top_speed.total}, acceleration {boost.acceleration.total}.", "upgrades")
        for boost in sheet.boosts
    ]
    figures = tag(
        "p.summary",
        f"Power {sheet.power:,}, at {sheet.weight:,} lb of {sheet.max_weight:,}. Range {sheet.range:,} miles.",
    )
    chart = answers.chart(power_chart(sheet, view.edition))
    return section("Power and weight", figures, chart, answers.working(lines, view.edition), rule="power-and-weight")


def bill(view: View) -> Content:
    sheet = view.sheet

    def row(label: Content, *figures: str) -> Html:
        return tag("tr", tag("th", label, scope="row"), (tag("td.figure", figure) for figure in figures))

    head = tag(
        "tr", tag("th", "Item", scope="col"), (tag("th.figure", text, scope="col") for text in ("¥", "lb", "Sp."))
    )
    lines = (
        row(
            rule_link(line.rule, line.label),
            decimal(line.cost),
            decimal(line.weight),
            decimal(line.spaces) if line.spaces else "",
        )
        for line in sheet.bill
    )
    total = row("Total", decimal(sheet.cost), decimal(sheet.weight), decimal(sum(line.spaces for line in sheet.bill)))
    table = tag("table", tag("thead", head), tag("tbody", lines), tag("tfoot", total), aria_label="Bill")
    rulings = answers.rulings_used(sheet.cost_working.rulings, view.edition)
    sums = [Sum(_WORKING.get(name) or spoken(name), working) for name, working in sheet.working.items()]
    sums += [Sum(f"{spoken(zone)} spaces", space.size) for zone, space in sheet.zones.items()]
    referee = ", ".join(dict.fromkeys(part.name for _, part, _ in sheet.parts if part.referee))
    return (
        controls.button("print", "", "Print the record sheet", style="primary"),
        section(
            "Bill",
            tag("div.table", table),
            bool(referee) and tag("p.summary", f"The referee decides some or all of the effect of: {referee}."),
            rulings,
            rule="bill",
        ),
        section("How each figure is reached", answers.working(sums, view.edition)),
    )
