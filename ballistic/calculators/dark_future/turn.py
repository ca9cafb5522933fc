"""One turn off the road."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.dark_future.inputs import DRIVE, harm_facts, orders, own_cap, read_drive, speed_step
from ballistic.calculators.kit.answer import Answer, Chart, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Rolls
from ballistic.calculators.kit.shapes import WIDTH, box, label, picture
from ballistic.companions.dark_future.damage import Drive, check_modifier, part_harmed, part_struck, play, turn_odds
from ballistic.core.dice import FACES, RealDice, Request, follow
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import percent

_STYLES = {"wheel": "yellow", "floor": "hot.wash", None: "road"}


def _solve(edition: Edition, roll: RealDice, **given: Any) -> Answer:
    drive = read_drive(edition, **given)
    odds = turn_odds(drive, edition)
    modifier = check_modifier(drive, edition)
    opening = speed_step(drive, edition)
    chain = follow(play(drive, 1, roll, edition))
    wheels = {result: odds.wheels.get(result, Fraction(0)) for result in edition.dark_future.wheel_criticals}
    facts = {
        "modifier": modifier,
        "wheel": odds.wheel,
        "floor": odds.floor,
        "point": odds.point,
        "critical": odds.critical,
        "wheel_odds": {result.id: chance for result, chance in wheels.items()},
        "result": None if chain.needs else harm_facts(chain.events),
    }
    rows = [bar(result.name, chance, True) for result, chance in wheels.items()]
    rows += [bar("Floor: point lost", odds.point, False), bar("Floor: critical", odds.critical, False)]
    answer = Answer(
        f"Wheel {percent(odds.wheel)} · Floor {percent(odds.floor)}",
        opening.text,
        facts,
        [opening, *(event.step for event in chain.events)],
        picture=partial(_faces, drive, roll.rolls[0].value if roll.rolls else None, edition) if modifier else None,
        charts=[Chart("odds.rows", "Chance of each harm this turn", rows)] if odds.wheel or odds.floor else [],
    )
    if chain.needs and not chain.events:
        return answer if modifier else replace(answer, detail=f"{opening.text} These tires still roll every turn.")
    if isinstance(chain.needs, Request):
        return replace(answer, headline=f"Roll {chain.needs.purpose}", detail=chain.events[-1].step.text)
    if marks := orders(chain.events):
        return replace(answer, headline="Damaged", detail=marks, tone="bad")
    return replace(answer, headline="No damage", detail=str(answer.working[-1]), tone="good")


def _faces(drive: Drive, rolled: int | None, edition: Edition) -> Html:
    """What each face of the damage check would do, with a ring around the one that was rolled."""
    across = WIDTH / len(FACES)
    modifier = check_modifier(drive, edition) or 0
    marks = []
    words = []
    for place, face in enumerate(FACES):
        part, left = part_harmed(face, drive, edition), place * across + 2
        word = part.title() if part else "No roll" if part_struck(face, drive, edition) else "Safe"
        middle, ink = left + across / 2 - 2, "on-yellow" if part == "wheel" else ""
        marks += [
            box((left, 2), across - 4, 62, _STYLES[part], 5),
            label((middle, 22), f"Die {face}", f"strong.{ink}"),
            label((middle, 38), f"+{modifier} = {face + modifier}", ink or "small"),
            label((middle, 56), word, f"strong.{ink}"),
        ]
        if face == rolled:
            marks.append(tag("rect.line", x=left, y=2, width=across - 4, height=62, rx=5, stroke_width=2.5))
        words.append(f"{face}: {word.lower()}")
    return picture(f"The damage check, face by face. {'; '.join(words)}.", 66, marks)


CALCULATOR = Calculator("dark-future turn", "A turn off the road", (*DRIVE, Rolls()), _solve, infer=own_cap)
