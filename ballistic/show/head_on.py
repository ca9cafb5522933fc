"""One head-on crash, through each game that has a rule for it."""

from fractions import Fraction
from typing import NamedTuple

from ballistic.calculators.kit import Chart, Line, Sum, bar
from ballistic.calculators.kit.shapes import arrow, box, car, label, picture
from ballistic.combat.impact import Party, impact, injury
from ballistic.companions.aberrant.attacks import ram
from ballistic.companions.aberrant.damage import as_target, blow_steps, loss_odds, mean_loss, state_of
from ballistic.companions.top_secret.crashes import crash, wounds_taken
from ballistic.companions.wild_talents import collisions, vehicles
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, nearest, signed
from ballistic.show.parts import chart, example, figure, table
from ballistic.show.shown import Shown

_KM_PER_MILE = Fraction("1.609344")


class Verdict(NamedTuple):
    """What one game makes of the crash: in a few words, and in full."""

    game: str
    short: str
    story: str
    working: list[Line]
    odds: Chart | None = None


def scene(mph: int) -> Shown:
    marks = (
        box((0, 0), 320, 60, "road", 4),
        car((40, 30), 90, 48),
        arrow((72, 30), (150, 30)),
        label((110, 20), f"{mph} mph", "strong"),
        car((280, 30), 270, 48, "rival"),
        arrow((248, 30), (170, 30)),
        label((210, 20), f"{mph} mph", "strong"),
    )
    return figure("Nobody swerves.", picture(f"Two cars drive at each other, each at {mph} mph.", 60, marks))


def summary(*verdicts: Verdict) -> Shown:
    return table("One crash, game by game", ("Game", "What happens"), [(v.game, v.short) for v in verdicts])


def told(verdict: Verdict, edition: Edition) -> Shown:
    return example(verdict.story, verdict.working, edition)


def odds(verdict: Verdict) -> Shown:
    assert verdict.odds, f"{verdict.game} rolls no damage that we can chart"
    return chart(verdict.odds)


def ballistic(mph: int, weight: int, edition: Edition) -> Verdict:
    crunch = impact("head-on", Party(mph, weight), Party(mph, weight), edition)
    blows = crunch.odds()
    least = min(blows).dealt
    most = max(blows).dealt
    mean = nearest(sum(blow.dealt * chance for blow, chance in blows.items()))
    story = (
        f"Two cars of {decimal(weight)} lb each take between {least} and {most} damage, and about {mean} on average. "
        f"That average crash also deals {injury(mean, edition)} to anyone inside who has no safety seat."
    )
    return Verdict("Ballistic", f"About {mean} damage to each car", story, list(crunch.steps))


def top_secret(mph: int, wounds: int, edition: Edition) -> Verdict:
    due = crash(2 * mph, edition)
    location = edition.top_secret.safety.bag_locations[-1]
    left = wounds_taken(wounds, location, edition, belt=True, bag=True)
    modifier = signed(due.crash or 0)
    story = (
        f"The speeds add up to {2 * mph} mph, so each driver rolls on the Crash Table at {modifier}. Suppose that it "
        f"gives {wounds} wounds to hit location {location}. A seat belt and an air bag would cut that to {left.taken}."
    )
    return Verdict("Top Secret/S.I.", f"A Crash Table roll at {modifier}", story, [due.step, Sum("Wounds", left.sum)])


def wild_talents(band: str, width: int, edition: Edition) -> Verdict:
    sedan = vehicles.make_car(edition)
    rules = edition.wild_talents.collisions
    hit = collisions.collide("head-on", width, sedan, band, sedan, band, edition)
    belted, loose = (collisions.injury(rules.jolt, belt) for belt in (True, False))
    story = (
        f"Two average cars meet at {rules.speeds[band].name.lower()} speed, on a set of Width {width}. Each takes "
        f"{hit.target.damage}. Everyone inside takes {belted} to every location, and {hit.area_dice.total} Area dice "
        f"on top. With no seat belt that is {loose}, and the Area dice deal Killing too."
    )
    working: list[Line] = [Sum("Killing", hit.target.killing), *hit.target.steps, Sum("Area dice", hit.area_dice)]
    return Verdict("Wild Talents", f"{hit.target.damage} to each car", story, working)


def aberrant(mph: int, vehicle: str, edition: Edition) -> Verdict:
    sedan = edition.aberrant.vehicles.pick("vehicle", vehicle)
    speed = nearest(mph * _KM_PER_MILE)
    hit = ram(sedan, as_target(sedan), speed, edition).to_target
    lost = loss_odds({hit.blow: Fraction(1)}, edition)
    states = dict[str, Fraction]()
    for levels, chance in lost.items():
        name = state_of(levels, sedan.levels, edition).name
        states[name] = states.get(name, 0) + chance
    loses = f"{decimal(mean_loss(lost), 1)} of its {sedan.levels} health levels"
    story = (
        f"One {sedan.name.lower()} rams another at {speed} km/h. Each takes {hit.damage}, which means "
        f"{hit.damage.dice} dice of {hit.damage.kind} and {hit.damage.adds} automatic levels. "
        f"On average each loses {loses}."
    )
    rows = [bar(name, chance, chance == max(states.values())) for name, chance in states.items()]
    working: list[Line] = [Sum("Dice", hit.dice), Sum("Adds", hit.adds), *blow_steps(hit.blow, edition)]
    plot = Chart("odds.rows", "The state of each car afterward", rows)
    return Verdict("Aberrant 2.0", f"Each car loses {loses}, on average", story, working, plot)
