"""A vehicle's stats, and what its damage means."""

from functools import partial

from ballistic.calculators.aberrant.drawings import health_track
from ballistic.calculators.aberrant.inputs import features, unlisted, vehicle_input
from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Flag, Number
from ballistic.companions.aberrant.damage import MOST_LEVELS, MOST_LOST, condition
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, signed
from ballistic.core.working import Step


def _solve(edition: Edition, vehicle: str, levels: int, lost: int, max_speed: bool) -> Answer:
    listed = edition.aberrant.vehicles.get(vehicle)
    levels = listed.levels if listed else levels
    state, hours, steps = condition(lost, levels, edition)
    fast = state.at_max_speed * max_speed
    maneuver, other = (state.maneuver + fast, state.all_rolls + fast) if state.runs else (None, None)
    effect = f"Maneuvers are at +{maneuver} difficulty, and other rolls at +{other}." if maneuver else "No penalties."
    if listed:
        stats = f"Scale {listed.scale}, Armor {listed.armor}, Maneuver {signed(listed.maneuver)}."
        speeds = f"Safe speed {listed.speeds.safe} km/h, maximum {listed.speeds.max}."
        text = " ".join([f"{listed.name}: {stats} {speeds}", *features(listed)])
        steps = [*steps, Step(text, "ab-vehicles", ("ab-old-tracks",) * (len(listed.track) > 1))]
    return Answer(
        f"{state.name} · {'past repair' if hours is None else counted(hours, 'hour') + ' to fix'}",
        effect + " Safe speed only." * state.safe_speed_only if state.runs else "Nothing on it works.",
        {"state": state.name.lower(), "levels": levels, "maneuver": maneuver, "other_rolls": other, "hours": hours},
        steps,
        "plain" if state.runs else "bad",
        partial(health_track, lost, levels, edition),
    )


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
