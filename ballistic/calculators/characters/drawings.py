"""Pictures about characters: their health, the reach of a skill, and ways out of a car."""

from ballistic.calculators.kit.shapes import WIDTH, arrow, box, car, label, line, measure, picture
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import counted, decimal
from ballistic.crew.harm import wits
from ballistic.crew.occupant import Occupant
from ballistic.crew.skills import SkillCheck

_MARGIN = 4
_SPAN = WIDTH - 2 * _MARGIN

# A name, the last number that it covers, and its style.
_Zone = tuple[str, int, str]


def health_track(person: Occupant, edition: Edition) -> Html:
    """Where someone stands on the track of wounds, and on that of stun if they have any."""
    rules = edition.characters
    top = person.max_hp + max((item.hp_bonus for item in person.items(edition)), default=0)
    zones = [("Armor", person.max_hp + 1, "cool"), ("Fighting", rules.wounds.dying_at + 1, "solid")]
    zones += [("Dying", rules.wounds.dead_at + 1, "yellow"), ("Dead", rules.wounds.dead_at, "hot")]
    at = person.hp + person.armor_hp
    marks = [_track(0, "HP, with armor" if top > person.max_hp else "HP", top, zones, at)]
    words = f"A track of hit points, marked at {decimal(at)}."
    if person.stun:
        zones = [("Clear-headed", rules.stun.stunned_at + 1, "solid"), ("Stunned", rules.stun.out_at + 1, "yellow")]
        marks.append(_track(78, "HP less stun", top, [*zones, ("Out", rules.stun.out_at, "hot")], wits(person)))
        words += f" Less stun, that is {decimal(wits(person))}."
    return picture(words, 78 * len(marks) - 6, marks)


def _track(y: int, title: str, top: int, zones: list[_Zone], at: int) -> Html:
    """Cells count down from `top`. The last zone is one cell, drawn wide enough for its name."""
    last = 36
    bottom = zones[-1][1]
    cell = (_SPAN - last) / max(top - bottom, 1)
    marks = [label((_MARGIN, y + 14), f"{title}: {decimal(at)}", "strong", "start")]
    start = top
    for name, end, style in zones:
        if end > start:
            continue
        left = _MARGIN + (top - start) * cell
        width = last if end == bottom else (start - end + 1) * cell
        marks += [box((left, y + 22), width - 1, 24, f"{style}.wash"), box((left, y + 46), width - 1, 4, style)]
        marks.append(label((left + width / 2, y + 65), name, "muted.small"))
        start = end - 1
    for value in range(top, bottom - 1, -1):
        left = _MARGIN + (top - value) * cell
        width = last if value == bottom else cell
        if here := value == max(at, bottom):
            marks.append(box((left, y + 22), width - 1, 24, "yellow", 3))
        marks.append(label((left + width / 2 - 0.5, y + 38), decimal(value), "on-yellow.strong" if here else "small"))
    return tag("g", marks)


def reach(check: SkillCheck) -> Html:
    """The difficulties that a skill passes with no roll, with a roll, and never."""
    difficulty = check.difficulty.total
    skill = check.skill.value
    best = max(check.roll.dice * FACES[-1] + check.roll.plus + check.bonus, skill)
    end = max(best + 4, difficulty + 1)
    unit = _SPAN / (end + 1)
    zones = [
        ("No roll", 0, skill, "cool", f"up to D{skill}", _MARGIN, "start"),
        (f"Roll {check.roll}", skill + 1, best, "yellow", f"up to D{best}", WIDTH / 2, "middle"),
        ("Out of reach", best + 1, end, "hot", f"from D{best + 1}", WIDTH - _MARGIN, "end"),
    ]
    marks = [
        (
            box((_MARGIN + low * unit, 34), max((high - low + 1) * unit - 1, 0), 12, style),
            label((x, 64), name, "strong", anchor),
            label((x, 80), span, "muted", anchor),
        )
        for name, low, high, style, span, x, anchor in zones
    ]
    at = _MARGIN + (difficulty + 0.5) * unit
    job = label((min(max(at, 46), WIDTH - 46), 12), f"This job: D{difficulty}", "strong"), arrow((at, 18), (at, 31))
    words = " ".join(f"{zone[0]} {zone[4]}." for zone in zones)
    return picture(f"This job is D{difficulty}. {words}", 86, marks, job)


def glide_path(feet: int, turns: int) -> Html:
    """From the side, with a dot for the end of each turn."""
    left = 40
    right = WIDTH - 24
    top = 26
    ground = 108
    dots = [
        tag("circle.cool", cx=left + (right - left) * turn / turns, cy=top + (ground - top) * turn / turns, r=4)
        for turn in range(1, turns + 1)
    ]
    return picture(
        f"The seat fires straight up, and its rider glides {decimal(feet)} ft in {counted(turns, 'turn')}.",
        146,
        line((4, ground), (WIDTH - 4, ground), style="measure"),
        tag("path.yellow", d=f"M{left - 20} {ground - 3}v-8l9-2l5-7h13l6 7l7 2v8z"),
        (tag("circle.solid", cx=left + dx, cy=ground - 4, r=4) for dx in (-11, 11)),
        arrow((left, ground - 24), (left, top + 4), style="danger"),
        tag("path.yellow", d=f"M{left - 16} {top - 8}q16-20 32 0l-16 7z"),
        line((left, top), (right, ground), style="faint"),
        dots,
        label((right, 40), f"{counted(turns, 'turn')} in the air", "strong", "end"),
        measure((left, ground + 12), (right, ground + 12)),
        label(((left + right) / 2, ground + 31), f"{decimal(feet)} ft"),
    )


def wheel_grab(edition: Edition) -> Html:
    rules = edition.characters.driver_loss
    middle = WIDTH / 2
    lost = ("Driver out", "No power", f"Crash Table {rules.crash_table}")
    saved = ("Next seat", f"D{rules.takeover} check", f"−{rules.handling_lost} handling")
    return picture(
        f"{', '.join(lost)}. {', '.join(saved)}.",
        150,
        car((middle, 75), length=140),
        tag("circle.hot", cx=middle - 14, cy=90, r=9),
        tag("circle.cool", cx=middle + 14, cy=90, r=9),
        line((middle - 23, 90), (middle - 56, 70), style="measure"),
        line((middle + 23, 90), (middle + 56, 70), style="measure"),
        (
            label((x, 72 + 18 * row), text, "muted" if row else "strong", anchor)
            for texts, x, anchor in ((lost, middle - 60, "end"), (saved, middle + 60, "start"))
            for row, text in enumerate(texts)
        ),
    )
