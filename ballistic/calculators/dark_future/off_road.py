"""Driving off the road: a vehicle's grip, and what the ground does to it in a turn or a trip."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit import Answer, Calculator, Chart, Choice, Line, Number, Rolls, Sum, Texts, bar
from ballistic.calculators.kit.shapes import WIDTH, box, label, picture
from ballistic.companions.dark_future import damage
from ballistic.companions.dark_future.damage import LARGEST, MOST_TURNS, Drive, Event
from ballistic.companions.dark_future.grip import corner_speed, off_road_handling, oil_speed, spikes_speed
from ballistic.core import limits
from ballistic.core.dice import FACES, RealDice, Request, follow
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import counted, decimal, percent, signed
from ballistic.core.working import Step

_CAP = "Damage cap"


TERRAIN = Choice("terrain", "Terrain", "rough", lambda e: names_of(e.dark_future.terrain))
GEAR = (
    Choice("tires", "Tires", "standard", lambda e: names_of(e.dark_future.tires)),
    Choice("suspension", "Off-road suspension", "standard", lambda e: names_of(e.dark_future.suspension)),
)
DRIVE = (
    TERRAIN,
    speed_input(45),
    Number("armor", "Floor armor", 3, 0, LARGEST),
    *GEAR,
    Choice("vehicle", "Vehicle", "renegade", lambda e: names_of(e.dark_future.caps) | {"other": "Other"}, group=_CAP),
    Number("cap", "Damage increment", 5, 1, LARGEST, when=only_for("vehicle", "other"), group=_CAP),
    Number("taken", "Off-road points lost", 0, 0, LARGEST, group=_CAP),
)


def own_cap(given: Texts) -> Texts:
    """Infers an unlisted vehicle from a cap of its own."""
    return {"vehicle": "other"} if "cap" in given else {}


def read_drive(edition: Edition, vehicle: str, cap: int, **given: Any) -> Drive:
    return Drive(cap=cap if vehicle == "other" else edition.dark_future.caps[vehicle].points, **given)


def speed_step(drive: Drive, edition: Edition) -> Step:
    ground = edition.dark_future.terrain[drive.terrain]
    modifier = damage.check_modifier(drive, edition)
    limit = f"the Damage Speed of {ground.damage_speed}"
    if modifier is None:
        return Step(f"{drive.speed} mph is within {limit}, so no damage check is due.", "df-damage")
    over = f"{drive.speed} mph is {drive.speed - ground.damage_speed} over {limit}"
    each = f"1 for each {edition.dark_future.damage_check.step} mph or part of it"
    return Step(f"{over}: roll one die at +{modifier}, which is {each}.", "df-damage", ("df-parity",))


def harm_facts(events: Sequence[Event]) -> dict[str, Any]:
    floors = [event.floor for event in events if event.floor]
    return {
        "points_lost": sum(hit.points for hit in floors),
        "floor_criticals": sum(hit.critical for hit in floors),
        "wheel_results": [event.wheel.id for event in events if event.wheel],
    }


def orders(events: Sequence[Event]) -> str:
    """What to mark on the record sheet; blank if nothing."""
    harm = harm_facts(events)
    wheels = Counter(event.wheel for event in events if event.wheel)
    marks = [f"lose {counted(harm['points_lost'], 'point')}"] if harm["points_lost"] else []
    marks += [damage.wheel_effect(result, times) for result, times in wheels.items()]
    marks += [f"roll {counted(harm['floor_criticals'], 'floor critical')}"] if harm["floor_criticals"] else []
    return f"{'; '.join(marks).capitalize()}." if marks else ""


_HAZARDS = "Oil and spikes: safe speeds on the road"


def _solve_grip(
    edition: Edition,
    terrain: str,
    tires: str,
    suspension: str,
    handling: int,
    corner: int,
    oil: int | None,
    spikes: int | None,
) -> Answer:
    """Handling and safe speeds off the road."""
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
    working: list[Line] = [Sum("Handling", grip), Sum("Safe speed for the corner", bend)]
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


GRIP = Calculator(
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
    _solve_grip,
)


_STYLES = {"wheel": "yellow", "floor": "hot.wash", None: "road"}


def _solve_turn(edition: Edition, roll: RealDice, **given: Any) -> Answer:
    """One turn off the road."""
    drive = read_drive(edition, **given)
    odds = damage.turn_odds(drive, edition)
    modifier = damage.check_modifier(drive, edition)
    opening = speed_step(drive, edition)
    chain = follow(damage.play(drive, 1, roll, edition))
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
    modifier = damage.check_modifier(drive, edition) or 0
    marks = []
    words = []
    for place, face in enumerate(FACES):
        part = damage.part_harmed(face, drive, edition)
        left = place * across + 2
        word = part.title() if part else "No roll" if damage.part_struck(face, drive, edition) else "Safe"
        middle = left + across / 2 - 2
        ink = "on-yellow" if part == "wheel" else ""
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


TURN = Calculator("dark-future turn", "A turn off the road", (*DRIVE, Rolls()), _solve_turn, infer=own_cap)


def _solve_trip(edition: Edition, turns: int, roll: RealDice, **given: Any) -> Answer:
    """Several turns off the road at one speed."""
    drive = read_drive(edition, **given)
    each = damage.turn_odds(drive, edition)
    points = damage.points_odds(drive, turns, edition)
    mean = sum((lost * chance for lost, chance in enumerate(points)), Fraction(0))
    wheel = damage.at_least_once(each.wheel, turns)
    critical = damage.at_least_once(each.critical, turns)
    results = {
        result: damage.at_least_once(each.wheels.get(result, Fraction(0)), turns)
        for result in edition.dark_future.wheel_criticals
    }
    chain = follow(damage.play(drive, turns, roll, edition))
    harm = harm_facts(chain.events)
    marks = orders(chain.events)
    facts = {
        "points": dict(enumerate(points)),
        "mean_points": mean,
        "any_wheel": wheel,
        "any_critical": critical,
        "any_wheel_odds": {result.id: chance for result, chance in results.items()},
        "result": None if chain.needs else harm,
    }
    room = f"The ground can take {counted(drive.cap - drive.taken, 'more point')} from this vehicle."
    spread = [
        bar(counted(n, "point"), p, bool(chain.events) and n == harm["points_lost"]) for n, p in enumerate(points)
    ]
    once = [
        *(bar(result.name, chance, False) for result, chance in results.items()),
        bar("Floor critical", critical, False),
    ]
    answer = Answer(
        f"Points lost: {decimal(mean)} on average",
        f"In {counted(turns, 'turn')}: wheel damage {percent(wheel)}, a floor critical {percent(critical)}.",
        facts,
        [speed_step(drive, edition), Step(room, "df-cap", ("df-cap",)), *(event.step for event in chain.events)],
        charts=[
            Chart("odds.rows", "Points lost on the trip", spread[: turns * edition.dark_future.floor.most_points + 1]),
            *([Chart("odds.rows", "Chance that each happens at least once", once)] if wheel or critical else []),
        ],
    )
    if chain.needs and not chain.events:
        return answer
    if chain.needs:
        so_far = f"Turn {chain.events[-1].turn} of {turns}"
        return replace(answer, headline=so_far, detail=f"So far: {marks.lower() or 'no damage.'}")
    if marks:
        return replace(answer, headline="Across, with damage", detail=marks, tone="bad")
    return replace(answer, headline="Across unharmed", detail="There is nothing to mark on the sheet.", tone="good")


TRIP = Calculator(
    "dark-future trip",
    "A trip off the road",
    (*DRIVE, Number("turns", "Turns", 5, 1, MOST_TURNS), Rolls(at_once=True)),
    _solve_trip,
    infer=own_cap,
)
