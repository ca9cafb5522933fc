"""What a computer driver does between fights. It uses the workshop as a player would, and never overspends."""

import re
from functools import lru_cache

from ballistic.core.edition import Edition
from ballistic.core.numbers import Exact
from ballistic.league import workshop
from ballistic.league.entries import Entry, Join
from ballistic.league.fights import car_faults, too_hurt, unfit
from ballistic.league.jobs import cost_new, jobs, worth
from ballistic.league.league import NAME_LETTERS, League
from ballistic.league.state import NO_DAMAGE

_SKILLS = ("gunnery", "drive")
_URGENCY = ("parts", "ammunition", "hull", "armor", "crew")
# A computer driver takes one of this many of the dearest cars that it can afford, so that a field is mixed.
_CHOICES = 3
# It trades a sound car in only for one that costs this many times as much.
_TRADE_UP = 1.5


def upkeep(league: League, date: str = "") -> League:
    """The league after every computer seat has got ready for the next fight. A second call changes nothing."""
    for seat in league.drivers:
        while seat.computer and (entry := next_entry(league, seat.id)):
            league = league.add(entry, date=date)
    return league


def pick_car(league: League, driver: int, division: str = "") -> int | None:
    """The id of the car that is worth most, of those in which that driver may start."""
    ready = [car for car in league.driver(driver).cars if not unfit(league, driver, car.id, division)]
    best = max(ready, key=lambda car: worth(car, league.state.format, league.edition), default=None)
    return best.id if best else None


def next_entry(league: League, driver: int) -> Entry | None:
    """Getting to the start comes first, then the rest of the repairs, the doctor, and training."""
    it = league.driver(driver)
    if it.stock:
        return workshop.sell_part(league, driver, next(iter(it.stock)))
    if it.dead:
        return _successor(league, driver)
    if entry := _for_a_car(league, driver):
        return entry
    if too_hurt(it, league.edition):
        enough = (n for n in range(it.wounds, 0, -1) if not too_hurt(it._replace(wounds=it.wounds - n), league.edition))
        cures = (_allowed(league, workshop.heal(league, driver, wounds)) for wounds in enough)
        return next(filter(None, cures), None) or _successor(league, driver)
    wishes: list[Entry | None] = [_repairs(league, driver, car) if (car := pick_car(league, driver)) else None]
    wishes += (workshop.heal(league, driver, wounds) for wounds in range(it.wounds, 0, -1))
    skills = [key for key in _SKILLS if key in league.edition.gear.skills]
    skill = min(skills, key=lambda key: it.skills.get(key, 0), default="")
    if skill and it.skills.get(skill, 0) < league.state.format.top_level:
        wishes.append(workshop.train(league, driver, skill))
    return next((wish for wish in wishes if wish and _allowed(league, wish)), None)


def _allowed(league: League, entry: Entry) -> Entry | None:
    return None if league.objections(entry) else entry


def _successor(league: League, driver: int) -> Entry:
    """Rex is followed by Rex 2, with the skills that Rex began with."""
    first = league.entry(driver)
    assert isinstance(first, Join)
    last = league.driver(driver).name
    numbered = re.fullmatch(r"(.+) ([0-9]{1,3})", last)
    family, count = numbered.groups() if numbered else (last, 1)
    taken = {other.name.casefold() for other in league.drivers}
    names = (f"{family[: NAME_LETTERS - 5]} {int(count) + step}" for step in range(1, len(taken) + 2))
    name = next(name for name in names if name.casefold() not in taken)
    skills = {key: level for key, level in first.skills.items() if key in league.edition.gear.skills}
    allowed = _allowed(league, workshop.replace_driver(league, driver, name, skills))
    return allowed or workshop.replace_driver(league, driver, name)


def _for_a_car(league: League, driver: int) -> Entry | None:
    """The next step toward a car that is fit to start, and worth starting in."""
    it = league.driver(driver)
    rules = league.state.format
    edition = league.edition
    # What it must still pay the doctor goes on a car only if there is no other way to start.
    cash = it.cash + (workshop.heal(league, driver).total if it.wounds else 0)
    if not it.cars:
        sample = _choice(league, driver, cash) or _choice(league, driver, it.cash)
        return workshop.buy(league, driver, sample[1]) if sample else None
    car = max(it.cars, key=lambda car: (not car_faults(league, car), worth(car, rules, edition)))
    sale = workshop.sell(league, driver, car.id)
    other = _choice(league, driver, cash + sale.total)
    if not car_faults(league, car):
        # What it would be worth after all the repairs that it can pay for.
        best = min(worth(car, rules, edition) + max(cash, 0), cost_new(car.design.code, edition))
        return sale if other and other[0] > _TRADE_UP * best else None
    if not car_faults(league, car._replace(damage=NO_DAMAGE)):
        mending = _allowed(league, workshop.repair(league, driver, car.id, _vital(league, driver, car.id)))
        if mending:
            return mending
    return sale if len(it.cars) > 1 or _choice(league, driver, it.cash + sale.total) else None


def _vital(league: League, driver: int, car: int) -> list[str]:
    """The jobs that the car cannot start without."""
    owned = league.driver(driver).car(car)
    needed = jobs(league, driver, car)
    vital = [job for job in needed if car_faults(league, owned._replace(damage=job.mends))]
    return [job.key for job in vital or needed]


def _repairs(league: League, driver: int, car: int) -> Entry | None:
    """As many jobs as it can pay for, the most urgent first."""
    cash = league.driver(driver).cash
    chosen = []
    for job in sorted(jobs(league, driver, car), key=lambda job: _URGENCY.index(job.kind)):
        if job.price <= max(cash, 0):
            chosen.append(job.key)
            cash -= job.price
    return workshop.repair(league, driver, car, chosen) if chosen else None


def _choice(league: League, driver: int, cash: Exact) -> tuple[Exact, str] | None:
    """The cost and id of the sample that it would buy."""
    budget = league.state.current_division.budget
    allowed = [(cost, key) for cost, price, key in _samples(league.edition) if budget is None or price <= budget]
    within = [(cost, key) for cost, key in allowed if cost <= cash]
    best = [sample for sample in within[-_CHOICES:] if sample[0] * _TRADE_UP >= within[-1][0]]
    return best[list(league.state.drivers).index(driver) % len(best)] if best else None


@lru_cache(maxsize=4)
def _samples(edition: Edition) -> list[tuple[Exact, int, str]]:
    """The legal samples, cheapest first: each one's cost with its crew's gear, its list price, and its id."""
    found = []
    for key in edition.cars:
        design, objections = workshop.design_of(key, edition)
        if not objections:
            found.append((cost_new(design.code, edition), design.price, key))
    return sorted(found)
