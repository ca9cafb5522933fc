"""What a damaged car needs, at the prices of a fight's own accounts, and what it and its driver are worth."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from ballistic.combat.car import Combatant
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError
from ballistic.core.lookup import Index
from ballistic.core.numbers import Exact
from ballistic.core.tables.leagues import Format
from ballistic.core.working import Term
from ballistic.crew.settling import Accounts, Item, Record, resale, settle
from ballistic.crew.skills import install_difficulty
from ballistic.fight.holdings import bill, bills_for, holdings
from ballistic.league.damage import HULL, Layout, damaged, layout, piece_of, stripped
from ballistic.league.league import League
from ballistic.league.state import Damage, Driver, Line, OwnedCar, total

Kind = Literal["ammunition", "armor", "parts", "hull", "crew"]
_KINDS: dict[str, Kind] = {"restocking": "ammunition", "armor-repair": "armor"}


class Job(NamedTuple):
    """Making one piece of a car as new. `difficulty` is that of its Repair check, where there is no garage.

    `part` is its name in the catalogue, which salvage must match.
    """

    key: str
    name: str
    kind: Kind
    lines: tuple[Line, ...]
    mends: Damage
    difficulty: int = 0
    part: str = ""

    @property
    def price(self) -> Exact:
        return -total(self.lines)

    @property
    def label(self) -> str:
        """Ammunition goes by what is missing, and not by what a full load is."""
        return self.lines[0].label if self.kind == "ammunition" and len(self.lines) == 1 else self.name


def lines_of(terms: Iterable[Term[int] | Term[Fraction]]) -> tuple[Line, ...]:
    """Whole sums are kept as integers, which add up far faster."""
    return tuple(Line(term.label, whole(term.value), term.rule) for term in terms)


def whole(amount: Exact) -> Exact:
    return amount.numerator if amount.denominator == 1 else amount


def priced(accounts: Accounts, edition: Edition) -> tuple[Line, ...]:
    return lines_of(settle(Record(), 0, accounts, edition).money.terms)


def payable(items: Iterable[Item], edition: Edition) -> tuple[Line, ...]:
    return priced(Accounts(other=tuple(items)), edition)


def doctor(wounds: int, rules: Format, edition: Edition) -> tuple[Line, ...]:
    return priced(Accounts(wounds=wounds if rules.pays_healing else 0), edition)


def jobs(league: League, driver: int, car: int) -> tuple[Job, ...]:
    """All that the car needs."""
    return jobs_on(league.driver(driver).car(car), league.state.format, league.edition)


@lru_cache(maxsize=128)
def jobs_on(owned: OwnedCar, rules: Format, edition: Edition) -> tuple[Job, ...]:
    plan = layout(owned.design.code, edition)
    car = damaged(plan, owned.damage, bare=False)
    harm: dict[str, dict[str, int]] = {}
    for key, lost in owned.damage.items():
        if key in plan.gauges:
            harm.setdefault(piece_of(key), {})[key] = lost
    found = list(_part_jobs(plan, car, harm, stripped(owned.damage), edition))
    if HULL in harm:
        lines = priced(Accounts(hull_damage=car.sheet.hp - car.state.hull, hull_price=rules.hull_price), edition)
        found.append(Job(HULL, "Hull", "hull", lines, Index(harm[HULL]), edition.leagues.hull_difficulty))
    for seat, person in enumerate(car.state.crew):
        if mends := Index(harm.get(key := f"crew#{seat + 1}", {})):
            gear = payable(bill(car.sheet, damaged(plan, mends).state, edition), edition)
            found.append(Job(key, person.name, "crew", gear + doctor(person.wounds, rules, edition), mends))
    return tuple(found)


def _part_jobs(
    plan: Layout, car: Combatant, harm: dict[str, dict[str, int]], gone: list[str], edition: Edition
) -> Iterator[Job]:
    """What was lost with a destroyed part is bought with it, as one job."""
    keys = {thing.key: key for key, thing in plan.pieces.items()}
    found: dict[str, Job] = {}
    for thing in holdings(car, edition):
        own = keys[thing.key]
        key = keys[_lost_with(car, thing.key)]
        if own not in harm and key == own:
            continue
        main = plan.pieces[key]
        kind = _KINDS.get(thing.rule, "parts") if key == own else "parts"
        job = found.get(key) or Job(key, main.name, kind, (), Index(), 0, main.part.name)
        mends = harm.get(own, {})
        troubles = edition.combat.engine.results
        hardest = [troubles[name].repair or 0 for it in mends if (name := it.partition(":")[2]) in troubles]
        found[key] = job._replace(
            lines=job.lines + payable(bills_for(thing, own in gone), edition),
            mends=Index({**job.mends, **mends}),
            difficulty=max(job.difficulty, install_difficulty(thing.part).total, *hardest),
        )
    yield from found.values()


def _lost_with(car: Combatant, key: str) -> str:
    """The key of the outermost destroyed item that this holding went with, or else its own."""
    number, _, lot = key.partition("-ammunition-")
    if not number.isdecimal() or (lot and not car.item(int(number)).lots[int(lot) - 1].with_weapon):
        return key
    mount = car.item(int(number)).mount
    if mount is not None and car.state.parts[mount].hp <= 0:
        return str(mount)
    return number if car.state.parts[int(number)].hp <= 0 else key


def cost_new(code: str, edition: Edition) -> Exact:
    """The car and its crew's gear."""
    sheet = layout(code, edition).new.sheet
    return whole(sheet.cost + sum(member.cost for member in sheet.crew))


def worth(owned: OwnedCar, rules: Format, edition: Edition) -> Exact:
    """Its price less its repairs. One that the edition can no longer build is worth the price that it had."""
    try:
        return max(cost_new(owned.design.code, edition) - sum(job.price for job in jobs_on(owned, rules, edition)), 0)
    except BallisticError:
        return owned.design.price


def means(driver: Driver, rules: Format, edition: Edition) -> Exact:
    """The cash that a driver would have after selling everything to a shop."""
    goods = [*(worth(car, rules, edition) for car in driver.cars), *(part.worth for part in driver.stock.values())]
    return whole(driver.cash + sum(resale(price, edition) for price in goods))
