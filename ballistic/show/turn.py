"""The tables and pictures of Dice and the turn."""

from collections.abc import Sequence
from typing import NamedTuple

from ballistic.calculators.kit.shapes import WIDTH, Point, box, label, line, picture
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import read_whole
from ballistic.core.paths import value_at
from ballistic.core.tables.turn import SampleObject
from ballistic.show.parts import figure, table
from ballistic.show.shown import Shown

_ROW = 58
_DIE = 22


def two_rolls() -> Shown:
    faces = (2, 5, 4)
    return figure("The same three dice, read both ways.", _summed_dice(faces, 2), _separate_dice(faces, 4))


def phases(edition: Edition) -> Shown:
    rows = [(phase.name, phase.does) for phase in edition.turn.phases.values()]
    return table("The phases of your turn, in order", ("Phase", "What you do"), rows)


def one_round() -> Shown:
    moments = [
        _Moment("Slag's turn opens", "His handling pool refills", 4, True),
        _Moment("His Speed Phase", "He speeds up, which is free", 4, True),
        _Moment("His Action Phase", "He fires, and bends with 2 dice", 2, True),
        _Moment("Joe's turn", "Slag evades a shot with 1 die", 1, False),
        _Moment("Drophead's turn", "Rammed, Slag spends his last die", 0, False),
        _Moment("Slag's next turn opens", "All his dice come back", 4, True),
    ]
    caption = "One round, as Slag sees it. The dice that he saves on his own turn are all that he has on the others."
    return figure(caption, _round_timeline(moments, moments[0].left))


def actions(edition: Edition) -> Shown:
    rows = [
        (action.name, action.example + ("" if action.allows_maneuvers else " (no maneuvers this turn)"), action.points)
        for action in edition.turn.actions.values()
    ]
    return table("Actions", ("Action", "Example", "Points"), rows)


def hit_points(edition: Edition) -> Shown:
    def hp(thing: SampleObject) -> int | None:
        return read_whole(value_at(thing.play, edition)) if thing.play else thing.hp

    things = sorted(edition.turn.objects.values(), key=lambda thing: (hp(thing) is None, hp(thing) or 0))
    rows = [(thing.name, hp(thing) or thing.note) for thing in things]
    return table("Sample hit points, frailest first", ("Object", "HP"), rows)


def hit_ratings(edition: Edition) -> Shown:
    targets = edition.turn.hit_ratings
    # The samples include several cars, which need only one row while they are rated alike.
    cars = {key: target.hr for key, target in targets.items() if "car" in key.split("-")}
    alike = len(set(cars.values())) == 1
    rows = [("Any car, whatever its armor", hr) for hr in set(cars.values()) if alike]
    rows += [(target.name, target.hr) for key, target in targets.items() if not (alike and key in cars)]
    return table("Sample Hit Ratings", ("Target", "HR"), rows)


class _Moment(NamedTuple):
    """Something that happens in a round, and the handling dice `left` after it."""

    title: str
    note: str
    left: int
    own_turn: bool


def _round_timeline(moments: Sequence[_Moment], pool: int) -> Html:
    marks = [
        label((WIDTH - 4, 12), "Dice left", "muted.small", "end"),
        line((12, 40), (12, 40 + _ROW * (len(moments) - 1)), style="measure"),
    ]
    for row, moment in enumerate(moments):
        y = 40 + _ROW * row
        marks += [
            tag(f"circle.{'yellow' if moment.own_turn else 'cool'}", cx=12, cy=y, r=8),
            label((28, y - 3), moment.title, "strong", "start"),
            label((28, y + 14), moment.note, "muted", "start"),
        ]
        for die in range(pool):
            corner = (WIDTH - 18 * (pool - die), y - 7)
            marks.append(box(corner, 14, 14, "yellow" if die < moment.left else "faint", 3))
    words = " ".join(f"{moment.title}. {moment.note}. Dice left: {moment.left}." for moment in moments)
    return picture(words, _ROW * len(moments) + 8, marks)


def _summed_dice(faces: Sequence[int], drive: int) -> Html:
    total = sum(faces) + drive
    x = 4 + (_DIE + 20) * len(faces)
    marks = [
        (_die((4 + (_DIE + 20) * i, 28), face), label((36 + (_DIE + 20) * i, 44), "+")) for i, face in enumerate(faces)
    ]
    return picture(
        f"Handling dice are added up: {' + '.join(map(str, faces))} + Drive {drive} = {total}.",
        76,
        label((4, 14), "Handling dice: add them up", "strong", "start"),
        marks,
        label((x, 44), f"Drive {drive}  =  {total}", "", "start"),
        label((4, 68), "One total, against one difficulty", "muted", "start"),
    )


def _separate_dice(faces: Sequence[int], needs: int) -> Html:
    verdicts = ["hit" if face >= needs else "miss" for face in faces]
    marks = [
        (
            _die((8 + (_DIE + 20) * i, 28), face),
            label((19 + (_DIE + 20) * i, 68), verdict, "good" if face >= needs else "muted"),
        )
        for i, (face, verdict) in enumerate(zip(faces, verdicts, strict=True))
    ]
    return picture(
        f"Attack dice are read one by one. If each needs {needs}, {verdicts.count('hit')} of these {len(faces)} hit.",
        76,
        label((4, 14), "Attack dice: read each one", "strong", "start"),
        marks,
        label((8 + (_DIE + 20) * len(faces), 44), f"if each needs {needs}+", "", "start"),
    )


def _die(corner: Point, face: int) -> Html:
    return tag(
        "g", box(corner, _DIE, _DIE, "panel", 4), label((corner[0] + _DIE / 2, corner[1] + 16), str(face), "strong")
    )
