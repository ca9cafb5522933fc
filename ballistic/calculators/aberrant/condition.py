"""A vehicle's stats, and what its damage means."""

from functools import partial

from ballistic.calculators.aberrant.inputs import features, unlisted, vehicle_input
from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.calculators.kit.shapes import WIDTH, box, label, picture
from ballistic.companions.aberrant.damage import MOST_LEVELS, MOST_LOST, condition, state_spans
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html
from ballistic.core.numbers import counted, signed
from ballistic.core.working import Step


def _solve(edition: Edition, vehicle: str, levels: int, lost: int, max_speed: bool) -> Answer:
    listed = edition.aberrant.vehicles.get(vehicle)
    levels = listed.levels if listed else levels
    state, hours, steps = condition(lost, levels, edition)
    fast = state.at_max_speed if max_speed else 0
    maneuver, other = (state.maneuver + fast, state.all_rolls + fast) if state.runs else (None, None)
    effect = f"Maneuvers are at +{maneuver} difficulty, and other rolls at +{other}." if maneuver else "No penalties."
    if state.safe_speed_only:
        effect += " Safe speed only."
    if listed:
        stats = f"Scale {listed.scale}, Armor {listed.armor}, Maneuver {signed(listed.maneuver)}."
        speeds = f"Safe speed {listed.speeds.safe} km/h, maximum {listed.speeds.max}."
        text = " ".join([f"{listed.name}: {stats} {speeds}", *features(listed)])
        steps = [*steps, Step(text, "ab-vehicles", ("ab-old-tracks",) if len(listed.track) > 1 else ())]
    return Answer(
        f"{state.name} · {'past repair' if hours is None else counted(hours, 'hour') + ' to fix'}",
        effect if state.runs else "Nothing on it works.",
        {"state": state.name.lower(), "levels": levels, "maneuver": maneuver, "other_rolls": other, "hours": hours},
        steps,
        "plain" if state.runs else "bad",
        partial(_health_track, lost, levels, edition),
    )


def _health_track(lost: int, levels: int, edition: Edition) -> Html:
    """A bar for each state, filled as far as the damage goes."""
    spans = state_spans(levels, edition)
    marks = list[Content]()
    words = []
    unit = (WIDTH - 150) / max(*(high - max(low, 1) + 1 for _, low, high in spans if high is not None), 1)
    for place, (state, low, high) in enumerate(spans):
        y, here = 24 * place + 4, low <= lost and (high is None or lost <= high)
        span = f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"
        style = "strong" if here else "muted"
        marks += [label((2, y + 12), state.name, style, "start"), label((136, y + 12), span, style, "end")]
        words.append(f"{state.name}: {span}.")
        if high is not None:
            room = high - max(low, 1) + 1
            filled = min(max(lost - high + room, 0), room)
            marks += [box((146, y), unit * room, 16, "panel"), box((146, y), unit * filled, 16, "hot")]
    return picture(f"{lost} of {levels} levels lost. {' '.join(words)}", 24 * len(spans) + 2, marks)


CALCULATOR = Calculator(
    "aberrant condition",
    "Damage and repairs",
    (
        vehicle_input("vehicle", "Vehicle", "midsize-car", other="Another vehicle"),
        Number("levels", "Health levels", 25, 1, MOST_LEVELS, when=only_for("vehicle", "other")),
        Number("lost", "Levels lost", 19, 0, MOST_LOST),
        Flag("max-speed", "At maximum speed"),
    ),
    _solve,
    infer=unlisted(vehicle={"levels"}),
)
