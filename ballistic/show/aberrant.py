"""The tables and pictures of the Aberrant 2.0 chapter."""

from collections.abc import Sequence

from ballistic.calculators.aberrant import inputs as parts
from ballistic.calculators.kit import Chart, bar
from ballistic.calculators.kit.shapes import WIDTH, car, label, line, picture
from ballistic.companions.aberrant.attacks import Attack, blow_odds
from ballistic.companions.aberrant.damage import Damage, Target
from ballistic.companions.aberrant.tables import State
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html
from ballistic.core.numbers import counted, decimal, signed
from ballistic.show.parts import chart, figure, table
from ballistic.show.shown import Shown

_UNITS = ((10**12, "billion t"), (10**9, "million t"), (10**3, "t"), (1, "kg"))


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _mass(kilograms: int) -> str:
    return next(f"{decimal(kilograms // size)} {unit}" for size, unit in _UNITS if kilograms % size == 0)


def scales(edition: Edition) -> Shown:
    rows = [(row.scale, _unbroken(_mass(row.up_to)), row.such_as or "—") for row in edition.aberrant.scales]
    return table("Scale", ("Scale", "Mass up to", "Such as"), rows)


def sizes(edition: Edition) -> Shown:
    shown = [row.scale for row in edition.aberrant.scales[:4]]
    return figure("Each step of Scale is about twice as long, and ten times as heavy.", _doubling(shown))


def small_targets(edition: Edition, dice: int) -> Shown:
    person = Target(0, 0, 1, vehicle=False)
    rows = []
    for row in edition.aberrant.scales[1:6]:
        missed = blow_odds(Attack(row.scale, dice, Damage(0, "lethal"), person), edition)[None]
        rows.append(bar(f"Scale {row.scale}", 1 - missed, True))
    return chart(Chart("odds.columns", f"Chance that {dice} dice hit a person, by the attacker's Scale", rows))


def velocity(edition: Edition) -> Shown:
    rows = [
        (
            f"{decimal(step.from_)} km/h",
            "All damage is lethal" if step.lethal else f"+{step.dice} dice, +{step.adds} adds",
        )
        for step in edition.aberrant.ramming.velocity
    ]
    return table("Ramming velocity: use every row reached", ("From", "Effect"), rows)


def _share(state: State) -> str:
    return f"Up to {state.up_to}%" if state.up_to else f"Under {state.under}%" if state.under else "More"


def _penalty(state: State) -> str:
    if not state.runs:
        return "Nothing works"
    effects = [
        f"+{state.maneuver} to maneuver" if state.maneuver else "",
        f"+{state.all_rolls} to other rolls" if state.all_rolls else "",
        f"+{state.at_max_speed} more at maximum speed" if state.at_max_speed else "",
        "safe speed only" if state.safe_speed_only else "",
    ]
    return ", ".join(effect for effect in effects if effect) or "None"


def states(edition: Edition) -> Shown:
    rows = [(state.name, _unbroken(_share(state)), _penalty(state)) for state in edition.aberrant.states.values()]
    return table("Damage states", ("State", "Levels lost", "Added difficulty"), rows)


def repairs(edition: Edition) -> Shown:
    rows = [(state.name, counted(state.hours, "hour")) for state in edition.aberrant.states.values() if state.hours]
    return table("Repair times", ("State", "Each level takes"), rows)


def toughness(edition: Edition) -> Shown:
    rows = [(row.name, row.scale, row.armor, row.levels) for row in edition.aberrant.vehicles.values()]
    return table("Size and toughness", ("Vehicle", "Scale", "Armor", "Levels"), rows)


def speeds(edition: Edition) -> Shown:
    rows = [
        (row.name, _unbroken(f"{pace.safe} ({pace.safe_meters})"), _unbroken(f"{pace.max} ({pace.max_meters})"))
        for row in edition.aberrant.vehicles.values()
        for pace in [row.speeds]
    ]
    return table("Speeds in km/h (and meters a round)", ("Vehicle", "Safe", "Maximum"), rows)


def handling(edition: Edition) -> Shown:
    vehicles = edition.aberrant.vehicles.values()
    rows = [(row.name, row.passengers or f"{row.crew} crew", signed(row.maneuver)) for row in vehicles]
    return table("Room and handling", ("Vehicle", "Passengers", "Maneuver"), rows)


def features(edition: Edition) -> Shown:
    rows = [(row.name, " ".join(lines)) for row in edition.aberrant.vehicles.values() if (lines := parts.features(row))]
    return table("Military vehicles and robots", ("Vehicle", "Features"), rows)


def _doubling(scales: Sequence[int]) -> Html:
    """One shape at each Scale, twice as long as the one before."""
    marks = list[Content]()
    left = 10.0
    length = (WIDTH - 20 * len(scales) - 10) / (2 ** len(scales) - 1)
    for scale in scales:
        middle = left + length / 2
        marks += [car((middle, 44), 90, length), line((left, 90), (left + length, 90), style="measure")]
        marks.append(label((middle, 106), str(scale), "strong"))
        left = left + length + 22
        length = length * 2
    return picture(f"Scales {scales[0]} to {scales[-1]}, each twice the length of the last.", 112, marks)
