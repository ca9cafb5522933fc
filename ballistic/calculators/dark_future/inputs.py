"""The inputs that describe a drive off the road, and how its dice read."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit.inputs import Choice, Number, Texts
from ballistic.companions.dark_future.damage import LARGEST, Drive, Event, check_modifier, wheel_effect
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.numbers import counted
from ballistic.core.working import Step

_CAP = "Damage cap"


TERRAIN = Choice("terrain", "Terrain", "rough", lambda e: names_of(e.dark_future.terrain))
GEAR = (
    Choice("tires", "Tires", "standard", lambda e: names_of(e.dark_future.tires)),
    Choice("suspension", "Off-road suspension", "standard", lambda e: names_of(e.dark_future.suspension)),
)
DRIVE = (
    TERRAIN,
    speed_input(45),
    Number("armor", "Floor armor", 3, 0, LARGEST),
    *GEAR,
    Choice("vehicle", "Vehicle", "renegade", lambda e: names_of(e.dark_future.caps) | {"other": "Other"}, group=_CAP),
    Number("cap", "Damage increment", 5, 1, LARGEST, when=only_for("vehicle", "other"), group=_CAP),
    Number("taken", "Off-road points lost", 0, 0, LARGEST, group=_CAP),
)


def own_cap(given: Texts) -> Texts:
    """Infers an unlisted vehicle from a cap of its own."""
    return {"vehicle": "other"} if "cap" in given else {}


def read_drive(edition: Edition, vehicle: str, cap: int, **given: Any) -> Drive:
    return Drive(cap=cap if vehicle == "other" else edition.dark_future.caps[vehicle].points, **given)


def speed_step(drive: Drive, edition: Edition) -> Step:
    ground, modifier = edition.dark_future.terrain[drive.terrain], check_modifier(drive, edition)
    limit = f"the Damage Speed of {ground.damage_speed}"
    if modifier is None:
        return Step(f"{drive.speed} mph is within {limit}, so no damage check is due.", "df-damage")
    over = f"{drive.speed} mph is {drive.speed - ground.damage_speed} over {limit}"
    each = f"1 for each {edition.dark_future.damage_check.step} mph or part of it"
    return Step(f"{over}: roll one die at +{modifier}, which is {each}.", "df-damage", ("df-parity",))


def harm_facts(events: Sequence[Event]) -> dict[str, Any]:
    floors = [event.floor for event in events if event.floor]
    return {
        "points_lost": sum(hit.points for hit in floors),
        "floor_criticals": sum(hit.critical for hit in floors),
        "wheel_results": [event.wheel.id for event in events if event.wheel],
    }


def orders(events: Sequence[Event]) -> str:
    """What to mark on the record sheet; blank if nothing."""
    harm, wheels = harm_facts(events), Counter(event.wheel for event in events if event.wheel)
    marks = [f"lose {counted(harm['points_lost'], 'point')}"] if harm["points_lost"] else []
    marks += [wheel_effect(result, times) for result, times in wheels.items()]
    marks += [f"roll {counted(harm['floor_criticals'], 'floor critical')}"] if harm["floor_criticals"] else []
    return f"{'; '.join(marks).capitalize()}." if marks else ""
