"""Handling and safe speeds off the road."""

from ballistic.calculators.dark_future.inputs import GEAR, TERRAIN
from ballistic.calculators.kit.answer import Answer, Line, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Number
from ballistic.companions.dark_future.damage import LARGEST
from ballistic.companions.dark_future.grip import corner_speed, off_road_handling, oil_speed, spikes_speed
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, signed
from ballistic.core.working import Step

_HAZARDS = "Oil and spikes: safe speeds on the road"


def _solve(
    edition: Edition,
    terrain: str,
    tires: str,
    suspension: str,
    handling: int,
    corner: int,
    oil: int | None,
    spikes: int | None,
) -> Answer:
    ground = edition.dark_future.terrain[terrain]
    grip = off_road_handling(handling, terrain, suspension, edition)
    bend = corner_speed(corner, terrain, tires, edition)
    on_oil = None if oil is None else oil_speed(oil, terrain, edition)
    on_spikes = ground.spikes if spikes is None else spikes_speed(spikes, terrain, edition)
    if ground.oil is None:
        oily = "Oil does nothing here."
    else:
        oily = f"Oil's safe speed is {f'its usual one {signed(ground.oil)}' if on_oil is None else on_oil} mph."
    spiked = "Spikes work as usual." if on_spikes is None else f"Spikes are safe at {on_spikes} mph."
    working: list[Line] = [Sum("Handling", grip), Sum("Corner's safe speed", bend)]
    return Answer(
        f"Handling {decimal(grip.total)} · Corner {bend.total} mph",
        f"{oily} {spiked}",
        {
            "handling": grip.total,
            "corner": bend.total,
            "oil_works": ground.oil is not None,
            "oil": on_oil,
            "spikes": on_spikes,
        },
        [*working, Step(f"{oily} {spiked}", "df-hazards", ("df-hazards",))],
    )


CALCULATOR = Calculator(
    "dark-future grip",
    "Grip off the road",
    (
        TERRAIN,
        *GEAR,
        Number("handling", "Base handling", 4, -LARGEST, LARGEST),
        Number("corner", "Corner on road", 60, 0, limits.MPH, unit="mph", step=5),
        Number("oil", "Oil", None, 0, limits.MPH, unit="mph", step=5, group=_HAZARDS),
        Number("spikes", "Spikes", None, 0, limits.MPH, unit="mph", step=5, group=_HAZARDS),
    ),
    _solve,
)
