"""The tables and pictures of the Dark Future chapter."""

from dataclasses import replace

from ballistic.calculators.kit import Chart, bar
from ballistic.calculators.kit.shapes import WIDTH, box, label, line, picture
from ballistic.companions.dark_future.damage import (
    Drive,
    turn_odds,
    wheel_effect,
)
from ballistic.core.edition import Edition
from ballistic.core.markup import Html
from ballistic.core.numbers import signed
from ballistic.show.parts import chart, figure, table
from ballistic.show.shown import Shown


def terrain(edition: Edition) -> Shown:
    rows = [
        (row.name, f"{row.damage_speed} mph", signed(row.handling), f"{signed(row.cornering)} mph")
        for row in edition.dark_future.terrain.values()
    ]
    return table("Terrain", ("Ground", "Damage Speed", "Handling", "Safe Speed"), rows)


def modifiers(edition: Edition) -> Shown:
    caption = "What speed adds to the damage check. A speed on a boundary belongs to the slower band."
    return figure(caption, _speed_bands(edition))


def harm_by_speed(drive: Drive, edition: Edition) -> Shown:
    ground = edition.dark_future.terrain[drive.terrain]
    step = edition.dark_future.damage_check.step
    speeds = range(ground.damage_speed, ground.damage_speed + 6 * step, step)
    odds = {mph: turn_odds(replace(drive, speed=mph), edition) for mph in speeds}
    rows = [bar(str(mph), each.wheel + each.floor, True) for mph, each in odds.items()]
    return chart(Chart("odds.columns", f"Chance each turn that {ground.name.lower()} ground strikes, by mph", rows))


def wheels(edition: Edition) -> Shown:
    rows = [(span, wheel_effect(row).capitalize()) for span, row in edition.dark_future.wheel_criticals.spans(1)]
    return table("Wheel criticals", ("Die", "Result"), rows)


def tires(edition: Edition) -> Shown:
    rows = []
    for row in edition.dark_future.tires.values():
        usual = "As usual" if row.every_turn is None else f"Every turn, at {signed(row.every_turn)}"
        rows.append(
            (row.name, "None" if row.immune else usual, f"{row.cornering} mph less" if row.cornering else "In full")
        )
    return table("Tires", ("Tires", "Wheel criticals", "Corner penalty"), rows)


def suspension(edition: Edition) -> Shown:
    rows = [
        (
            row.name,
            "None" if row.immune else f"At {signed(row.floor)}" if row.floor else "As usual",
            "None" if row.immune else f"{row.handling} less" if row.handling else "In full",
        )
        for row in edition.dark_future.suspension.values()
    ]
    return table("Off-road suspension", ("Kind", "Floor hits", "Handling penalty"), rows)


def hazards(edition: Edition) -> Shown:
    rows = [
        (
            row.name,
            "Oil does nothing" if row.oil is None else f"{signed(row.oil)} mph",
            "As usual" if row.spikes is None else f"{row.spikes} mph",
        )
        for row in edition.dark_future.terrain.values()
    ]
    return table("Safe speeds over oil and spikes", ("Ground", "Oil", "Spikes"), rows)


def _speed_bands(edition: Edition) -> Html:
    """Each terrain's safe speeds, and the modifier in each band past them."""
    rules = edition.dark_future
    zero = 50
    marks = []
    words = []
    step = rules.damage_check.step
    top = max(ground.damage_speed for ground in rules.terrain.values()) + 3 * step
    per_mph = (WIDTH - zero - 14) / top
    foot = 32 * len(rules.terrain) + 2
    for row, ground in enumerate(rules.terrain.values()):
        y = 32 * row + 2
        safe = ground.damage_speed * per_mph
        marks += [label((0, y + 18), ground.name, "strong", "start"), box((zero, y), safe - 1, 27, "road", 3)]
        marks.append(label((zero + safe / 2, y + 18), "No check"))
        for modifier, speed in enumerate(range(ground.damage_speed, top - step + 1, step), 1):
            marks.append(box((zero + speed * per_mph, y), step * per_mph - 1, 27, "yellow", 3))
            marks.append(label((zero + (speed + step / 2) * per_mph, y + 18), f"+{modifier}", "on-yellow"))
        words.append(f"{ground.name}: no check up to {ground.damage_speed} mph")
    for speed in range(0, top + 1, step):
        x = zero + speed * per_mph
        marks += [line((x, foot - 3), (x, foot + 2), style="measure"), label((x, foot + 15), str(speed), "muted")]
    return picture(f"{'; '.join(words)}.", foot + 20, marks, label((0, foot + 15), "mph", "muted", "start"))
