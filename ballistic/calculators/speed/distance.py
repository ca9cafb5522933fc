"""The scale converter."""

from fractions import Fraction

from ballistic.calculators.common.inputs import implied, only_for, speed_input
from ballistic.calculators.kit import Answer, Calculator, Choice, Number, Text
from ballistic.calculators.speed.drawings import ruler
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, percent
from ballistic.core.working import Step
from ballistic.driving.distance import CENTIMETRES_PER_INCH, Scale, feet_for, inches_for, played_as, travel

_SOURCES = {"speed": "Speed", "feet": "Game feet", "inches": "Inches"}


def _solve(edition: Edition, convert: str, speed: int, feet: Fraction, inches: Fraction, scale: Scale) -> Answer:
    if convert == "speed":
        return _move(speed, scale, edition)
    if convert == "feet":
        inches = inches_for(feet, scale, edition)
        headline = _on_table(inches)
        detail = f"That is {decimal(feet)} ft in the game, at {scale}."
    else:
        feet = feet_for(inches, scale, edition)
        headline = f"{decimal(feet)} ft in the game"
        detail = f"That is {_on_table(inches)} on the table, at {scale}."
    foot = f"At {played_as(scale, edition)}, 10 ft is {decimal(inches_for(10, scale, edition))} in."
    lanes = [(f"{decimal(feet)} ft in the game", inches)]
    working = [Step(foot, "scale", ("scale",))]
    return Answer(headline, detail, _facts(inches, feet), working, picture=lambda: ruler(lanes))


def _move(speed: int, scale: Scale, edition: Edition) -> Answer:
    move = travel(speed, scale, edition)
    working = list(move.steps)
    lanes = [("Your move", move.inches)]
    if move.inches != move.true_inches:
        lanes.append(("A real car", move.true_inches))
        share = percent(move.inches / move.true_inches)
        why = f"A real car would cover {decimal(move.true_inches)} in, but the game moves you only {share} as far."
        working.append(Step(why, "distance", ("speed-table",)))
    return Answer(
        _on_table(move.inches),
        f"One turn at {speed} mph, at {scale}: {decimal(move.feet)} ft in the game.",
        {**_facts(move.inches, move.feet), "rounded_speed": move.rounded_speed, "true_inches": move.true_inches},
        working,
        picture=lambda: ruler(lanes),
    )


def _on_table(inches: Fraction) -> str:
    return f"{decimal(inches)} in · {decimal(inches * CENTIMETRES_PER_INCH, 1)} cm"


def _facts(inches: Fraction, feet: Fraction) -> dict[str, object]:
    return {"inches": inches, "centimeters": inches * CENTIMETRES_PER_INCH, "feet": feet}


DISTANCE = Calculator(
    "distance",
    "Scale converter",
    (
        Choice("convert", "Convert from", "speed", _SOURCES),
        speed_input(60, when=only_for("convert", "speed")),
        Number("feet", "Distance", 10, 0, 100_000, unit="ft", step=5, exact=True, when=only_for("convert", "feet")),
        Number("inches", "Length", 12, 0, 100_000, unit="in", exact=True, when=only_for("convert", "inches")),
        Text(
            "scale",
            "Scale",
            "1/64",
            lambda text, _: Scale.parse(text),
            usual=lambda edition: (str(usual.scale) for usual in edition.speed.scales),
        ),
    ),
    _solve,
    switches=("speed-table",),
    infer=implied("convert", {source: source for source in _SOURCES}),
)
