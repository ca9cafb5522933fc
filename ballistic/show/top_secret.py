"""The tables and pictures of the Top Secret/S.I. chapter."""

from ballistic.calculators.kit import Chart, bar
from ballistic.calculators.top_secret import drawings
from ballistic.companions.top_secret.checks import success_chance
from ballistic.companions.top_secret.driving import Driver, bootleg, flat_penalty, jump_reach, performance
from ballistic.core.edition import Edition
from ballistic.core.numbers import signed
from ballistic.show.parts import chart, figure, table
from ballistic.show.shown import Shown


def turns(edition: Edition) -> Shown:
    limits = edition.top_secret.turns
    rows = [(f"{span}°", f"At {row.check_from} mph or more") for span, row in limits.spans(1)]
    return table("Turns", ("Angle", "Check"), [*rows, (f"Over {limits[-1].up_to}°", "Special maneuvers only")])


def braking(edition: Edition) -> Shown:
    bands = edition.top_secret.braking.bands
    rows = [(f"{span} mph", "Half check" if row.halved else "Full check") for span, row in bands.spans(1)]
    return table("Braking", ("Over the rating", "Roll"), [*rows, (f"Over {bands[-1].up_to} mph", "Not possible")])


def flats(edition: Edition) -> Shown:
    rows = [(str(n), signed(flat_penalty(n, edition)), f"×{performance(n, edition)}") for n in range(1, 5)]
    return table("Flat tires", ("Flats", "Handling", "Top speed and Acceleration"), rows)


def maneuvers(edition: Edition) -> Shown:
    rules = edition.top_secret.maneuvers
    rows = [
        ("Bootleg", "Minus your speed"),
        ("Braking skid", signed(rules.braking_skid.modifier)),
        ("Downshift", signed(rules.downshift.modifier)),
        ("Swerve", signed(rules.swerve.modifier)),
        ("Bump or push", f"{signed(rules.bump.modifier)}, and Protection"),
        ("Controlled spin", signed(rules.controlled_spin.modifier)),
        ("Unstuck", f"{signed(rules.unstuck.modifier)}, and the ground"),
        ("Jump", signed(rules.jump.modifier)),
        ("Avoid obstacle", " or ".join(signed(row.modifier) for row in rules.obstacles.values())),
    ]
    return table("Special maneuvers", ("Maneuver", "Modifier"), rows)


def stunts() -> Shown:
    return figure("Where a passed check leaves the car. The outlined car is where it began.", drawings.stunts())


def contacts() -> Shown:
    return figure("The blue car is the victim. A push gives it only one chance.", drawings.contacts())


def bootleg_odds(driver: Driver, edition: Edition) -> Shown:
    least = edition.top_secret.maneuvers.bootleg.least_speed
    speeds = range(least, least + 61, 10)
    rows = [bar(str(mph), success_chance(bootleg(driver, mph, edition), edition), True) for mph in speeds]
    caption = f"Chance of a bootleg by speed in mph, with skill {driver.skill} and Handling {signed(driver.handling)}"
    return chart(Chart("odds.columns", caption, rows))


def jumps(edition: Edition) -> Shown:
    rules = edition.top_secret.maneuvers.jump
    rows = [
        (f"{mph} mph", *(f"{jump_reach(mph, ramp, edition).total} ft" for ramp in (False, True)))
        for mph in range(rules.least_speed, rules.least_speed + 8 * rules.step, rules.step)
    ]
    return table("The widest gap", ("Speed", "Plain jump", "Raised ramp"), rows)


def sizes(edition: Edition) -> Shown:
    listed = edition.top_secret.shooting.sizes.values()
    rows = [(row.name, "Halved" if row.halved else signed(row.modifier)) for row in listed]
    return table("Size of the target", ("Target", "Attack"), rows)


def movement(edition: Edition) -> Shown:
    rules = edition.top_secret.shooting
    rows = [(f"{row.name}: {span} mph", signed(row.modifier)) for span, row in rules.movement.spans(1)]
    return table(
        "Movement of the target",
        ("Target", "Attack"),
        [*rows, ("Toward you, away, or the same way", signed(rules.same_line))],
    )


def weapons(edition: Edition) -> Shown:
    rows = [
        (row.name, signed(row.rating) + (" a charge" if row.counts == "charges" else ""))
        for row in edition.top_secret.shooting.weapons.values()
    ]
    return table("Anti-vehicle ratings", ("Weapon", "Rating"), rows)


def cover(edition: Edition) -> Shown:
    rows = [(row.name, row.materials, f"{row.least}–{row.most}") for row in edition.top_secret.cover]
    return table("Hard cover", ("Grade", "Materials", "Protection"), rows)
