"""How dice are read, and how a pool of them lasts through a round."""

from collections.abc import Sequence
from typing import NamedTuple

from ballistic.calculators.kit.shapes import WIDTH, Point, box, label, line, picture
from ballistic.core.markup import Html, tag

_ROW, _DIE = 58, 22


class Moment(NamedTuple):
    """Something that happens in a round, and the handling dice `left` after it."""

    title: str
    note: str
    left: int
    own_turn: bool


def round_timeline(moments: Sequence[Moment], pool: int) -> Html:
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


def summed_dice(faces: Sequence[int], drive: int) -> Html:
    total, x = sum(faces) + drive, 4 + (_DIE + 20) * len(faces)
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


def separate_dice(faces: Sequence[int], needs: int) -> Html:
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
