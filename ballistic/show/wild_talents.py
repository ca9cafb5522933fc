"""The tables and pictures of the Wild Talents chapter."""

from ballistic.calculators.kit import Chart, bar
from ballistic.calculators.wild_talents import drawings
from ballistic.companions.wild_talents.pools import HEIGHTS, Pool, best_set, success_chance
from ballistic.companions.wild_talents.vehicles import heavy_armor, light_armor, make_car
from ballistic.core.edition import Edition
from ballistic.core.lookup import Bands
from ballistic.core.numbers import signed
from ballistic.show.parts import chart, figure, table
from ballistic.show.shown import Shown


def sample_roll(edition: Edition, *faces: int) -> Shown:
    pool = Pool(len(faces))
    rolled = [faces.count(height) for height in HEIGHTS]
    best = best_set(pool, rolled, edition)
    caption = f"A roll of {pool}, sorted by face. The widest set is {best}: Width {best.width}, Height {best.height}."
    return figure(caption, drawings.stacks(pool, rolled, best))


def set_odds(edition: Edition) -> Shown:
    rules = edition.wild_talents.dice
    sizes = range(rules.narrowest, rules.most + 1)
    rows = [bar(f"{dice}d", success_chance(Pool(dice), edition), True) for dice in sizes]
    return chart(Chart("odds.rows", "Chance of at least one set", rows))


def qualities(edition: Edition) -> Shown:
    rules = edition.wild_talents
    sums = [signed(row.up_to or 0) for row in rules.quality[:-1]]
    sums = [f"{sums[0]} or less", *sums[1:], f"{signed((rules.quality[-2].up_to or 0) + 1)} or more"]
    rows = [(total, row.name, row.means) for total, row in zip(sums, rules.quality, strict=True)]
    return table("Quality", ("Sum", "Quality", "In short"), rows)


def armor(edition: Edition) -> Shown:
    stats = edition.wild_talents.stats
    cars = [make_car(edition, durability=value) for value in range(stats.lowest, stats.highest + 1)]
    rows = [(signed(car.durability), light_armor(car, edition), heavy_armor(car)) for car in cars]
    return table("A car's armor", ("Durability", "LAR", "HAR"), rows)


def locations(edition: Edition) -> Shown:
    rows = [
        (span, row.name, f"{row.boxes or '—'}{' + Durability' if row.durable else ''}")
        for span, row in Bands(edition.wild_talents.locations.values()).spans(HEIGHTS[0])
    ]
    return table("Hit locations", ("Height", "Location", "Hit boxes"), rows)


def crashes(edition: Edition) -> Shown:
    return figure("The rammer, in yellow, chooses where the target is struck.", drawings.crashes(edition))


def speeds(edition: Edition) -> Shown:
    rows = [(row.name, signed(row.killing), f"{row.area}d") for row in edition.wild_talents.collisions.speeds.values()]
    return table("Speed in a collision", ("Speed", "Killing to both cars", "Area dice"), rows)
