"""The life of a fire, turn by turn."""

from ballistic.calculators.kit.shapes import WIDTH, ahead, box, car, label, line, picture
from ballistic.combat.fire import aged, does_damage
from ballistic.combat.state import Fire
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, number, tag

_FLAME = "M0 0c-9 0-12-9-7-16 1 3 2 4 4 4-2-7 1-12 6-16 0 7 8 10 8 19 0 6-5 9-11 9z"


def timeline(fire: Fire, edition: Edition) -> Html:
    """One panel for each turn, up to the explosion."""
    last = edition.combat.fire.explodes_at
    width, marks, told = WIDTH / last, list[Content](), []
    for turn in range(1, last + 1):
        x, hurts, fire = width * (turn - 0.5), does_damage(fire, edition), aged(fire)
        marks += [box((x - width / 2 + 2, 20), width - 4, 64, "road", 4), label((x, 13), f"Turn {turn}", "muted")]
        if turn == last:
            notes = ["Explodes"]
            marks.append(
                line(*(ahead((x, 52), 18 * point, 12 if point % 2 else 26) for point in range(20)), style="hot")
            )
        else:
            notes = [str(fire.damage) if hurts else "No harm", *["Out?"] * (fire.burn_time == 0)]
            place = f"translate({number(x)} 60) scale({1.2 if hurts else 0.55})"
            marks += [car((x, 68), 90, 44), tag("path.hot", d=_FLAME, transform=place)]
        marks += [label((x, 100 + 16 * row), note, "muted" if row else "strong") for row, note in enumerate(notes)]
        told.append(f"Turn {turn}: {', '.join(notes)}")
    return picture("; ".join(told), 122, marks)
