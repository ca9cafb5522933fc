"""What is timed: each calculator on ordinary inputs, and on large ones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ballistic.calculators.kit.calculator import calculator_names, find_calculator
from ballistic.calculators.kit.inputs import Choice, Input, Number
from ballistic.core.edition import Edition
from ballistic.widgets.links import Link

FRAME = 16
_SOUGHT = "rocket", "armor", "tire", "engine", "laser", "smoke"
_OWN_GOALS = {"matchup": 300}


class Workload(NamedTuple):
    """From `inputs`, and after any `taps`, input `changed` runs through `values`."""

    title: str
    calculator: str
    inputs: dict[str, str]
    changed: str
    values: list[str]
    command: list[str]
    taps: tuple[tuple[str, str], ...] = ()
    goal: int = FRAME

    @property
    def root(self) -> str:
        return self.calculator.replace(" ", "-")

    @property
    def link(self) -> str:
        return str(Link({self.root: self.inputs}))


def form(title: str, calculator: str, changed: str, values: Iterable[object], **given: object) -> Workload:
    texts = list(map(str, values))
    inputs = {name.replace("_", "-"): str(value) for name, value in given.items()} | {changed: texts[-1]}
    command = [*calculator.split(), *(f"--{name}={text}" for name, text in inputs.items())]
    return Workload(title, calculator, inputs, changed, texts, command)


def edit(title: str, tab: str, changed: str, values: Iterable[int], *opened: str) -> Workload:
    """An edit to the sample with the most parts. No value is one that the builder has just previewed."""
    inputs = {"sample": "paladin", "tab": tab}
    command = ["car", "data/cars/paladin.yaml"]
    taps = tuple(("open", path) for path in opened)
    return Workload(title, "car", inputs, f"set:{changed}", list(map(str, values)), command, taps)


def volley(title: str, shots: int, linked: int) -> Workload:
    """Each change is to another row of the targeting table, and the rows outnumber the cached sums."""
    speeds = [row + extra for extra in range(10) for row in range(20, 70, 10)]
    guns = {"weapon": "gatling-gun", "shots": shots, "linked": linked}
    return form(title, "attack", "net-speed", speeds, gunnery=0, car="typhoon", **guns)


def every_calculator(edition: Edition) -> Iterator[Workload]:
    """Each one's first number swept around its default, and then around ten times that, as far as it goes."""
    for name in calculator_names():
        calculator = find_calculator(name)
        shown = [field for field in calculator.inputs if field.applies(calculator.complete({}))]
        field = next((f for f in shown if isinstance(f, Number) and f.default), shown[0])
        for size, values in _sweeps(field, edition).items():
            # A refusal would flatter the figure.
            taken = [v for v in values if calculator.reply(calculator.complete({field.name: str(v)}), edition).answer]
            if taken:
                yield form(f"{name}, {size}", name, field.name, taken)._replace(goal=_OWN_GOALS.get(name, FRAME))


def _sweeps(field: Input, edition: Edition) -> dict[str, Iterable[object]]:
    if not isinstance(field, Number):
        return {"usual": field.options(edition) if isinstance(field, Choice) else [field.default, *edition.cars]}
    usual = max(abs(int(field.default)), 1)
    tops = {"usual": usual * 3 // 2 + 1, "ten times": usual * 15}
    ends = {size: min(field.high, top) for size, top in tops.items()}
    return {
        size: range(max(field.low, top - 40, min(top // 3, int(field.default))), top + 1) for size, top in ends.items()
    }


WORKLOADS = [
    form("Scale converter", "distance", "speed", range(0, 1000, 7)),
    form("Maneuver", "maneuver", "speed", range(10, 100), kind="bend", angle=25, dice=3),
    form("Maneuver, up to 200 dice", "maneuver", "dice", range(101, 201), kind="bend", angle=5, speed=200),
    form("Crash, fishtail into skid", "crash", "speed", range(30, 130), table=2, dice=2, roll="4,6,2,3,4"),
    form("Part finder, typing", "catalogue", "find", [word[:end] for word in _SOUGHT for end in range(len(word) + 1)]),
    form("Part finder, sorting it all", "catalogue", "sort", ["name", "weight", "book", "hp", "damage", "cost"]),
    volley("Attack, one shot", 1, 1),
    volley("Attack, 20-shot burst", 20, 1),
    volley("Attack, five linked Gatling guns", 20, 5)._replace(goal=100),
    edit("Builder, largest sample: fuel", "power", "fuel.count", range(200, 0, -2)),
    edit(
        "Builder, largest sample: ammunition",
        "parts",
        "exterior.0.holds.0.ammo.0.count",
        range(401, 501),
        "exterior.0",
        "exterior.0.holds.0",
    ),
    Workload(
        "Referee's screen, longest table",
        "referee",
        {"open": "speed-table", "speed": "60"},
        "speed",
        list(map(str, range(10, 200, 2))),
        ["maneuver", "--speed=60"],
    ),
    form(
        "Wild Talents, 10 dice against 10", "wild-talents force", "dice", [*range(2, 11)] * 10, rival_dice=10
    )._replace(goal=100),
    form(
        "Aberrant, up to 100 dice", "aberrant attack", "dice", range(1, 101), damage=100, dodge_dice=100, area=3
    )._replace(goal=100),
]
