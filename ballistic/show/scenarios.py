"""Each scenario's page: its story, its terms, and a plan for setting it out on a table."""

from urllib.parse import quote

from ballistic.apps.arena import table_plan
from ballistic.core.edition import Edition
from ballistic.core.markup import join, tag
from ballistic.core.names import listed
from ballistic.core.numbers import counted, yen
from ballistic.core.tables.scenarios import Scenario
from ballistic.garage.samples import sample_car
from ballistic.show.parts import table
from ballistic.show.shown import Shown


def overview(edition: Edition) -> Shown:
    rows = [
        (tag("a", scenario.name, href=f"#scenario-{key}"), _players(scenario), table_plan.table_size(scenario, edition))
        for key, scenario in _in_order(edition)
    ]
    return table("From the smallest up", ("Scenario", "Cars", f"Table at {edition.speed.distance.scale}"), rows)


def pages(edition: Edition) -> Shown:
    """A section for each scenario that the edition has."""
    shown = [_page(key, scenario, edition) for key, scenario in _in_order(edition)]
    return Shown(join(page.html for page in shown), "\n\n".join(page.text for page in shown))


def _in_order(edition: Edition) -> list[tuple[str, Scenario]]:
    return sorted(edition.scenarios.items(), key=lambda pair: (pair[1].map.width * pair[1].map.height, pair[0]))


def _page(key: str, scenario: Scenario, edition: Edition) -> Shown:
    terms = {
        "To win": _goal(scenario, edition),
        "Cars": _cars(scenario, edition),
        "Conditions": _conditions(scenario, edition),
    }
    for name in scenario.switches:
        ruling = edition.rulings[name]
        assert ruling.switch
        terms[ruling.title] = f"{ruling.switch.choices[edition.with_switches(scenario.switches).switch(name)]}."
    rows = table_plan.setting_out(scenario, edition)
    setting = table("Setting out, in inches", ("What", "East, north", "Size and facing"), rows)
    arena = f"arena.html#v=2&arena.scenario={quote(key)}"
    section = tag(
        "section.scenario",
        tag("h2", scenario.name),
        tag("p.kicker", "This edition's design"),
        tag("p", tag("b", scenario.summary), " ", scenario.story),
        table_plan.figure(scenario, edition),
        tag("dl", (tag("div", tag("dt", term), " ", tag("dd", text), " ") for term, text in terms.items())),
        tag("p.doors", tag("a", "Play in the arena", href=arena, aria_label=f"Play in the arena: {scenario.name}")),
        setting.html,
        id=f"scenario-{key}",
    )
    return Shown(
        section, "\n".join([scenario.name, *(f"{term}: {text}" for term, text in terms.items()), setting.text])
    )


def _players(scenario: Scenario) -> str:
    most = len(scenario.starts)
    return str(most) if most == scenario.least_cars else f"{scenario.least_cars} to {most}"


def _goal(scenario: Scenario, edition: Edition) -> str:
    gates = "the gate" if len(scenario.gates) == 1 else f"gates 1 to {len(scenario.gates)} in order"
    goals = {
        "last-car": "Be the last car fighting.",
        "laps": f"Be the first to drive {counted(scenario.laps, 'lap')} through {gates}.",
        "chase": f"A runner wins by driving through {gates}. The other cars win by stopping that.",
    }
    late = {"last-car": "the largest share of hull wins", "laps": "the leader wins", "chase": "the runners have lost"}
    return f"{goals[scenario.goal]} After {counted(scenario.round_limit(edition), 'round')}, {late[scenario.goal]}."


def _cars(scenario: Scenario, edition: Edition) -> str:
    budget = "at any price that you agree" if scenario.budget is None else f"of up to {yen(scenario.budget)} each"
    names = [sample_car(key, edition).name for key in scenario.cars]
    return f"{_players(scenario)}, {budget}." + (f" Try {listed(names)}." if names else "")


def _conditions(scenario: Scenario, edition: Edition) -> str:
    hazards = edition.hazards
    return (
        f"{'Night' if scenario.night else 'Day'}. Weather: {hazards.weather[scenario.weather].name.lower()}. "
        f"Unmarked ground: {hazards.terrain[scenario.map.terrain].name.lower()}. "
        + ("A wall runs round the map." if scenario.map.walled else "A car that leaves the map is out.")
    )
