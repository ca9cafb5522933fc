"""Pictures for Top Secret/S.I."""

from functools import cache

from ballistic.calculators.kit.shapes import WIDTH, arrow, box, car, label, line, measure, picture
from ballistic.companions.top_secret.checks import Check, Ending, Plan, passes
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, tag

_ACROSS = WIDTH // 10
_DOWN = 18
_GRID = 10 * _DOWN


def _corner(roll: int) -> tuple[int, int]:
    return roll % 10 * _ACROSS, roll // 10 * _DOWN


@cache
def _number(roll: int, style: str) -> Html:
    x, y = _corner(roll)
    return label((x + _ACROSS / 2, y + 13), f"{roll:02}", style)


def _meaning(following: Plan, passed: bool) -> tuple[str, str]:
    """The key's words for a roll, and its color."""
    if isinstance(following, Ending) and following.crash is not None:
        return "Pass + crash" if passed else "Fail + crash", "hot.wash"
    return ("Pass", "yellow") if passed else ("Fail", "road")


def roll_grid(check: Check, rolled: int | None, edition: Edition) -> Html:
    """All hundred rolls, colored by what each would mean, with a ring around the one that was made."""
    target = check.target.number
    cells = dict[tuple[str, str], list[str]]()
    numbers = []
    for roll in range(100):
        meaning = _meaning(check.then(roll), passes(roll, target, edition))
        (x, y) = _corner(roll)
        cells.setdefault(meaning, []).append(f"M{x + 1} {y + 1}h{_ACROSS - 2}v{_DOWN - 2}h{2 - _ACROSS}z")
        numbers.append(_number(roll, "on-yellow" if meaning[1] == "yellow" else "small"))
    marks = [tag(f"path.{style}", d="".join(squares)) for (_, style), squares in cells.items()]
    left = 1
    for (name, style), squares in cells.items():
        key = f"{name}: {len(squares)}"
        marks += [box((left, _GRID + 8), 14, 14, style), label((left + 19, _GRID + 20), key, anchor="start")]
        left += 32 + 6 * len(key)
    if rolled is not None:
        x, y = _corner(rolled)
        marks.append(tag("rect.line", x=x + 1, y=y + 1, width=_ACROSS - 2, height=_DOWN - 2, rx=3, stroke_width=2.5))
    counts = "; ".join(f"{name}: {len(squares)}" for (name, _), squares in cells.items())
    return picture(f"The hundred rolls for {check.purpose}. {counts}.", _GRID + 26, marks, numbers)


def leap(reach: int, gap: int, ramp: bool) -> Html:
    """From the side: the farthest that the car can fly, over the gap that it must cross."""
    edge = 60
    ground = 66
    per_foot = (WIDTH - edge - 40) / max(reach, gap)
    far = edge + gap * per_foot
    down = edge + reach * per_foot
    lip = ground - (14 if ramp else 0)
    path = [(edge + (down - edge) * t / 16, lip + (ground - lip) * t / 16 - 0.55 * t * (16 - t)) for t in range(17)]
    return picture(
        f"A car that can fly {reach} ft, at a gap of {gap} ft.",
        122,
        box((0, ground), edge, 14, "solid"),
        box((far, ground), WIDTH - far, 14, "solid"),
        tag("path.solid", d=f"M{edge - 44} {ground}H{edge}V{lip}z") if ramp else None,
        arrow(*path, style="path" if reach >= gap else "danger") if reach else None,
        label((max(edge + 10, (edge + down) / 2), 14), f"Reach {reach} ft", "strong"),
        measure((edge, 90), (far, 90)),
        label(((edge + far) / 2, 107), f"Gap {gap} ft"),
    )


def _panel(left: int, name: str, *marks: Html) -> Html:
    road = box((4, 0), 98, 130, "road", 4)
    return tag("g", road, join(*marks), label((53, 147), name, "strong"), transform=f"translate({left} 0)")


def stunts() -> Html:
    return picture(
        "A bootleg ends facing back, a braking skid ends side-on, and a swerve ends aside but facing ahead.",
        154,
        _panel(
            0,
            "Bootleg",
            car((32, 106), style="ghost"),
            arrow((32, 84), (32, 44), (38, 26), (54, 20), (70, 26), (74, 42)),
            car((74, 66), 180),
        ),
        _panel(107, "Braking skid", car((53, 106), style="ghost"), arrow((53, 84), (53, 44)), car((53, 28), 90)),
        _panel(
            214, "Swerve", car((34, 106), style="ghost"), arrow((34, 84), (34, 76), (72, 58), (72, 46)), car((72, 24))
        ),
    )


def contacts() -> Html:
    return picture(
        "A bump strikes the victim's rear, and a push strikes its side.",
        154,
        _panel(40, "Bump", car((53, 32), style="rival"), car((53, 69)), arrow((53, 122), (53, 94))),
        _panel(
            174,
            "Push",
            car((56, 52), style="rival"),
            car((33, 62), 14),
            line((22, 120), (27, 86), style="path"),
            arrow((70, 52), (94, 40), style="danger"),
        ),
    )
