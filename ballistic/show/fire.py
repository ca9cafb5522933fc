"""The tables and pictures of the Fire and engines chapter."""

from ballistic.calculators.fire import wording
from ballistic.calculators.kit.shapes import WIDTH, box, burst, car, label, picture
from ballistic.combat.fire import aged, does_damage, fire_odds
from ballistic.combat.state import Fire
from ballistic.core.dice import DiceSum
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, number, tag
from ballistic.core.numbers import counted, percent
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown

_FLAME = "M0 0c-9 0-12-9-7-16 1 3 2 4 4 4-2-7 1-12 6-16 0 7 8 10 8 19 0 6-5 9-11 9z"


def life(edition: Edition, damage: str, burn_time: int) -> Shown:
    caption = f"A {damage} fire with a Burn Time of {burn_time}. “Out?” marks each roll to see if it goes out."
    return figure(caption, _timeline(Fire("rear", DiceSum.parse(damage), burn_time), edition), rulings=["fire"])


def left_alone(edition: Edition) -> Shown:
    last = edition.combat.fire.explodes_at
    rows = []
    for turns in range(1, last + 1):
        explodes = fire_odds(Fire("rear", DiceSum(0), turns), edition).explodes
        rows.append((counted(turns, "turn") + (" or more" if turns == last else ""), percent(explodes)))
    return table("A fire that nobody fights", ("Burn Time", "Chance of an explosion"), rows, ["fire"])


def _timeline(fire: Fire, edition: Edition) -> Html:
    """One panel for each turn, up to the explosion."""
    last = edition.combat.fire.explodes_at
    width = WIDTH / last
    marks = list[Content]()
    told = []
    for turn in range(1, last + 1):
        x = width * (turn - 0.5)
        hurts = does_damage(fire, edition)
        fire = aged(fire)
        marks += [box((x - width / 2 + 2, 20), width - 4, 64, "road", 4), label((x, 13), f"Turn {turn}", "muted")]
        if turn == last:
            notes = ["Explodes"]
            marks.append(burst((x, 52), 10, 12, 26))
        else:
            notes = [str(fire.damage) if hurts else "No harm"]
            if fire.burn_time == 0:
                notes.append("Out?")
            place = f"translate({number(x)} 60) scale({1.2 if hurts else 0.55})"
            marks += [car((x, 68), 90, 44), tag("path.hot", d=_FLAME, transform=place)]
        marks += [label((x, 100 + 16 * row), note, "muted" if row else "strong") for row, note in enumerate(notes)]
        told.append(f"Turn {turn}: {', '.join(notes)}")
    return picture("; ".join(told), 122, marks)


def engine_table(edition: Edition) -> Shown:
    return shown(wording.engine_damage(edition))
