"""Pictures for Wild Talents."""

from collections.abc import Sequence

from ballistic.calculators.kit.shapes import WIDTH, arrow, box, car, label, line, picture
from ballistic.companions.wild_talents.pools import HEIGHTS, Pool, Set
from ballistic.companions.wild_talents.vehicles import Car, boxes
from ballistic.core.edition import Edition
from ballistic.core.lookup import Bands
from ballistic.core.markup import Content, Html

_ROW = 25
_BOX = 17
_BOXES_FROM = 132


def stacks(pool: Pool, rolled: Sequence[int], best: Set) -> Html:
    """A roll sorted by face, with the set to use picked out."""
    marks = list[Content]()
    columns = []
    for height, count in zip(HEIGHTS, rolled, strict=True):
        dice = [str(height)] * count + (["hd"] * pool.hard if height == HEIGHTS[-1] else [])
        columns.append(dice + ["wd"] * pool.wiggle if height == best.height else dice)
    ground = 26 * max(1, *map(len, columns)) + 2
    across = WIDTH / len(HEIGHTS)
    for place, (height, dice) in enumerate(zip(HEIGHTS, columns, strict=True)):
        x = across * (place + 0.5)
        used = height == best.height
        marks.append(label((x, ground + 16), str(height), "strong" if used else "muted"))
        for level, text in enumerate(dice, 1):
            marks.append(box((x - 12, ground - 26 * level), 24, 24, "yellow" if used else "panel", 4))
            marks.append(label((x, ground - 26 * level + 16), text, "on-yellow" if used else "small"))
    return picture(f"{pool} sorted by face gives {best}.", ground + 22, marks, line((0, ground), (WIDTH, ground)))


def _square(x: float, y: float, strokes: int) -> Content:
    """One stroke is Shock, and two are Killing."""
    slashes = ((x + 3, y + 12), (x + 12, y + 3)), ((x + 3, y + 3), (x + 12, y + 12))
    style = "danger" if strokes > 1 else "path"
    return box((x, y), 15, 15, "panel", 2), [line(*ends, style=style) for ends in slashes[:strokes]]


def hit_boxes(cars: Sequence[tuple[str, Car]], edition: Edition, *, marked_only: bool = False) -> Html:
    """Each car's damage track under its title."""
    locations = edition.wild_talents.locations
    marks = list[Content]()
    words = []
    y = 0
    spans = dict(zip(locations, (span for span, _ in Bands(locations.values()).spans(HEIGHTS[0])), strict=True))
    for title, shown in cars:
        marks.append(label((2, y + 16), title, "strong", "start"))
        y += _ROW
        for at, row in locations.items():
            room = boxes(shown, at, edition)
            damage = shown.marks(at)
            if marked_only and not any(damage):
                continue
            strokes = [2] * damage.killing + [1] * damage.shock + [0] * (room - sum(damage))
            marks += [label((16, y + 12), spans[at], "muted"), label((40, y + 12), row.name, anchor="start")]
            marks += [_square(_BOXES_FROM + _BOX * place, y, count) for place, count in enumerate(strokes)]
            if room:
                words.append(f"{title}, {row.name}: {room} boxes, {damage}.")
            else:
                marks.append(label((_BOXES_FROM, y + 12), "someone inside", "muted", "start"))
            y += _ROW
    for x, name, count in (_BOXES_FROM, "Shock", 1), (_BOXES_FROM + 76, "Killing", 2):
        marks += [_square(x, y + 4, count), label((x + 20, y + 16), name, "muted", "start")]
    return picture(" ".join(words), y + 24, marks)


def road(gap: int, edition: Edition) -> Html:
    """A chase, with the gap measured from the chaser."""
    escape = edition.wild_talents.chase.escape
    step = (WIDTH - 90) / escape
    marks = []
    for at in range(escape + 1):
        x = 62 + step * at
        marks += [line((x, 46), (x, 52)), label((x, 67), str(at), "strong" if at == gap else "")]
    ends = label((62, 82), "level", "muted"), label((62 + step * escape, 82), "gone", "muted")
    cars = car((22, 24), 90), car((62 + step * gap, 24), 90, style="rival")
    return picture(
        f"The gap is {gap}. At {escape} the quarry escapes.", 88, box((0, 2), WIDTH, 44, "road"), marks, ends, cars
    )


def track(totals: tuple[int, int], goal: int) -> Html:
    """A race, with each car at its total Width."""
    step = (WIDTH - 80) / max(goal, *totals)
    finish = label((WIDTH - 2, 86), f"Finish at {goal}", "strong", "end")
    lanes = [
        (car((22 + step * total, y), 90, style=style), label((WIDTH - 4, y + 4), str(total), "strong", "end"))
        for total, y, style in zip(totals, (19, 53), ("", "rival"), strict=True)
    ]
    tape = line((40 + step * goal, 2), (40 + step * goal, 70), style="danger")
    middle = line((0, 36), (WIDTH, 36), style="faint")
    text = f"You have {totals[0]} Width and your rival has {totals[1]}, of {goal}."
    return picture(text, 92, box((0, 2), WIDTH, 68, "road"), middle, tape, lanes, finish)


def crashes(edition: Edition) -> Html:
    """The three ways to ram."""
    rules = edition.wild_talents
    closing = arrow((244, 86), (244, 56)), arrow((290, 16), (290, 46))
    scenes: dict[str, tuple[int, Content]] = {
        "rear-end": (53, [car((53, 70)), car((53, 32), style="rival"), arrow((30, 86), (30, 56))]),
        "sideswipe": (160, [car((150, 58), 14), car((170, 48), style="rival"), arrow((124, 76), (131, 46))]),
        "head-on": (267, [car((267, 70)), car((267, 32), 180, style="rival"), closing]),
    }
    marks = list[Content]()
    words = []
    for kind, (x, scene) in scenes.items():
        row = rules.collisions.kinds[kind]
        struck = rules.locations[row.location].name
        marks += [box((x - 50, 4), 100, 94, "road", 4), scene, label((x, 114), row.name, "strong")]
        marks.append(label((x, 130), struck, "muted"))
        if row.chassis_share:
            marks.append(label((x, 146), "and Chassis", "muted"))
        words.append(f"{row.name}: {struck}{' and Chassis' if row.chassis_share else ''}.")
    return picture(" ".join(words), 152, marks)
