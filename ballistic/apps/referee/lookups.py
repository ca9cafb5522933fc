"""Each table as a calculator whose input marks the row in use. With the input blank, the table is still shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ballistic.calculators.common.tables import (
    bends,
    braking,
    collision_hazards,
    crash_table_1,
    crash_table_2,
    distances,
    dropped_distances,
    regaining,
    skid_angles,
    skid_name,
    skids,
    speed_and_maneuvering,
    targeting,
    weights,
)
from ballistic.calculators.fire.wording import engine_damage
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Input, Number, Text
from ballistic.calculators.kit.table import Table
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.markup import join, tag
from ballistic.core.working import Step
from ballistic.driving.distance import Scale
from ballistic.driving.maneuvers import HALF_TURN

_PLUS_PENALTIES = "Add the penalties for speed and the road to any check."
_SPEED = Number("speed", "Speed", None, 0, limits.MPH, unit="mph", step=5)
_TOTAL = Number("total", "Total rolled", None, 1, limits.LARGEST)


def _lookup(
    title: str,
    key: Input,
    tables: Sequence[Callable[..., Table]],
    note: Step,
    headline: str = "{1}",
    *,
    unlisted: str = "",
    also: tuple[Input, ...] = (),
    switches: tuple[str, ...] = (),
) -> Calculator:
    """`headline` takes the cells of the first table's marked row. `unlisted` is said of a value that has no row."""

    def solve(edition: Edition, **values: Any) -> Answer:
        value = values.pop(key.name.replace("-", "_"))
        made = [table(*values.values(), edition) for table in tables]
        marks = [None if value is None else table.find(value) for table in made]
        picture = partial(join, [tag("div.table", table.html(mark)) for table, mark in zip(made, marks, strict=True)])
        if marks[0] is None:
            detail = f"Enter the {key.label.lower()} to mark its row." if value is None else unlisted
            return Answer(made[0].caption, detail, {"row": None}, [note], picture=picture)
        cells = ["none" if cell == "—" else cell for cell in made[0].texts()[marks[0]]]
        said, _, rest = headline.format(*cells).removesuffix(".").partition(". ")
        others = [
            f"{title}: {cell}."
            for column, (title, cell) in enumerate(zip(made[0].header, cells, strict=True))
            if f"{{{column}}}" not in headline
        ]
        detail = " ".join([*others, f"{rest}." if rest else note.text])
        return Answer(said, detail, {"row": cells}, [note], picture=picture)

    return Calculator(title, title, (key, *also), solve, switches)


LOOKUPS = {
    "move-table": _lookup(
        "Speed to distance",
        _SPEED,
        [lambda scale, edition: distances(scale or edition.speed.distance.scale, edition)],
        Step("Move by the speed at which the turn began.", "distance"),
        "{1} in · {2} cm",
        unlisted="This speed has no row. The Distance calculator takes any speed.",
        also=(Text("scale", "Scale", "", lambda text, _: Scale.parse(text), group="Another scale"),),
        switches=("speed-table",),
    ),
    "speed-table": _lookup(
        "Speed and Maneuvering",
        _SPEED,
        [speed_and_maneuvering],
        Step("These are daylight penalties.", "speed-penalty"),
        "{0} mph · penalty {1}",
        switches=("bands",),
    ),
    "bend-table": _lookup(
        "Bends",
        Number("angle", "Bend angle", None, 1, HALF_TURN, unit="°", step=5),
        [bends],
        Step("Add the penalties for speed and the road, and mind the Max. Bend.", "bend"),
    ),
    "braking-table": _lookup(
        "Braking",
        Number("shed", "Speed shed", None, 0, limits.MPH, unit="mph", step=5),
        [braking],
        Step(_PLUS_PENALTIES, "braking"),
    ),
    "crash-table-1": _lookup(
        "Crash Table 1",
        _TOTAL,
        [crash_table_1],
        Step("The Crash calculator does the rest.", "crash-tables"),
    ),
    "crash-table-2": _lookup(
        "Crash Table 2", _TOTAL, [crash_table_2], Step("The rear of the car swings.", "fishtails")
    ),
    "skid-table": _lookup(
        "Skids",
        Choice("skid", "Skid", "", lambda e: {grade: skid_name(grade, e) for grade in e.crashes.skids}),
        [skids, skid_angles, regaining],
        Step("The angle gives the tire damage and the penalty to hit.", "skids"),
        "{0} · {1} at {2}",
    ),
    "hazard-table": _lookup(
        "Collision hazards",
        Number("damage", "Damage taken", None, 0, limits.LARGEST),
        [collision_hazards],
        Step(_PLUS_PENALTIES, "damage-hazards"),
    ),
    "weight-table": _lookup(
        "Ram weight",
        Number("weight", "Weight", None, 1, limits.LARGEST, unit="lb", step=500),
        [weights],
        Step("Multiply the ram damage by this.", "ram-damage"),
        switches=("ram-weight",),
    ),
    "targeting-table": _lookup(
        "Targeting",
        Number("net-speed", "Net speed", None, 0, 2 * limits.MPH, unit="mph", step=5),
        [targeting],
        Step("Add every other condition that applies.", "targeting"),
        "{1} to hit",
        unlisted="This net speed makes no difference to a shot.",
    ),
    "engine-table": _lookup(
        "Engine damage",
        Number("total", "Modified roll", None, -limits.LARGEST, limits.LARGEST),
        [engine_damage],
        Step("Only a gasoline engine rolls here.", "engine-damage"),
    ),
    "dropped-table": _lookup(
        "Dropped weapons",
        Number("feet", "Distance when dropped", None, 0, limits.LARGEST, unit="ft", step=5),
        [dropped_distances],
        Step("Speed and the road add to this.", "avoiding"),
    ),
}
