"""Business between fights. Each function is a quote: it gives the entry, with its price, for `League.add` to take."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.names import check_known, slug
from ballistic.core.numbers import Exact, check_range, counted, yen
from ballistic.core.tables.leagues import Format
from ballistic.crew.occupant import MAX_SKILL, Occupant, new_occupant
from ballistic.crew.settling import MAX_COUNT, MAX_YEN, Item, resale
from ballistic.crew.skills import SkillCheck, install_difficulty, job_difficulty, repair_check, roll_skill
from ballistic.fight.ending import sale
from ballistic.garage.car import Car, Character
from ballistic.garage.crew import member_of
from ballistic.garage.link import link_code
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import Sheet
from ballistic.league.damage import Layout, layout, piece_of
from ballistic.league.entries import (
    Adjust,
    Buy,
    Dealing,
    Heal,
    Join,
    Refit,
    Repair,
    Replace,
    Sell,
    SellPart,
    Train,
    living,
)
from ballistic.league.jobs import Job, cost_new, doctor, jobs, jobs_on, payable, worth
from ballistic.league.league import NAME_LETTERS, League, checked_text
from ballistic.league.state import Design, Driver, Line, OwnedCar

E = TypeVar("E", bound=Repair)


def join(league: League, name: str, skills: Mapping[str, int] | None = None, computer: str = "") -> Join:
    """With no `skills`, they have a stock driver's. `computer` names the computer driver that plays the seat."""
    name, levels, objections = _newcomer(league, name, skills)
    if computer:
        from ballistic.advice.drivers.roster import DRIVERS

        DRIVERS.pick("computer", computer)
    return Join(title=f"{name} joins", name=name, skills=levels, computer=slug(computer), objections=objections)


def replace_driver(league: League, driver: int, name: str, skills: Mapping[str, int] | None = None) -> Replace:
    """Someone who is alive may retire."""
    old = league.driver(driver)
    name, levels, objections = _newcomer(league, name, skills)
    title = f"{name} takes over from {old.name}"
    return Replace(title=title, driver=driver, name=name, skills=levels, retires=not old.dead, objections=objections)


def _newcomer(league: League, name: str, skills: Mapping[str, int] | None) -> tuple[str, Index[int], tuple[str, ...]]:
    name = checked_text(name, "name", NAME_LETTERS)
    if any(other.name.casefold() == name.casefold() for other in league.drivers):
        raise InputError(f"The league has a driver called {name} already.", "name")
    edition = league.edition
    given = new_occupant(name, edition, skills=skills).skills
    levels = Index((key, given.get(key, 0)) for key in edition.gear.skills)
    return name, levels, tuple(map(str, member_of(Character(name, levels), "driver", None, edition).warnings))


def design_of(car: Car | str, edition: Edition) -> tuple[Design, tuple[str, ...]]:
    """A design or a sample as a league keeps it, and what is against it."""
    code = link_code(sample_car(car, edition) if isinstance(car, str) else car, edition)
    sheet = layout(code, edition).new.sheet
    hired = (step for member in sheet.crew[1:] for step in member.warnings if "start-skills" in step.rulings)
    name = " ".join(sheet.car.name.split())[:NAME_LETTERS].strip() or "Car"
    return Design(code, checked_text(name, "name"), sheet.cost), tuple(map(str, (*sheet.broken, *hired)))


def buy(league: League, driver: int, car: Car | str) -> Buy:
    """A design or a sample, with its crew's gear. The league's driver takes the place of the design's."""
    edition = league.edition
    design, objections = design_of(car, edition)
    gear = cost_new(design.code, edition) - design.price
    lines = payable([Item(design.name, -design.price, "league-workshop"), Item("Crew's gear", -gear)], edition)
    return Buy(title=f"{design.name} bought", driver=driver, design=design, lines=lines, objections=objections)


def sell(league: League, driver: int, car: int) -> Sell:
    owned = league.driver(driver).car(car)
    item = sale(owned.design.name, worth(owned, league.state.format, league.edition), league.edition)
    lines = payable([item], league.edition)
    title = f"{owned.design.name} sold"
    return Sell(title=title, driver=driver, car=car, was=owned.design.code, damage=owned.damage, lines=lines)


def sell_part(league: League, driver: int, part: str) -> SellPart:
    kept = league.driver(driver).part(part)
    lines = payable([sale(kept.name, kept.worth, league.edition)], league.edition)
    return SellPart(title=f"{kept.name} sold", driver=driver, part=part, lines=lines)


def repair(
    league: League, driver: int, car: int, only: Collection[str] | None = None, dice: Dice | None = None
) -> Repair:
    """Every job, or `only` those with these keys or of these kinds.

    With `dice` there is no garage, so each job takes a Repair check. One that fails is not done, and costs nothing.
    """
    owner = league.driver(driver)
    needed = jobs(league, driver, car)
    name = owner.car(car).design.name
    known = [*(job.key for job in needed), "ammunition", "armor", "parts", "hull", "crew"]
    for key in only or ():
        check_known("job", key, known, "job")
    chosen = [job for job in needed if only is None or job.key in only or job.kind in only]
    if not chosen:
        raise InputError(f"{name} needs no such work." if needed else f"{name} needs no work.", "job")
    title = f"{name} {'restocked' if all(job.kind == 'ammunition' for job in chosen) else 'repaired'}"
    entry = Repair(title=title, driver=driver, car=car)
    for job in chosen:
        passed = True
        if dice:
            check = check_for(league, driver, car, job.difficulty)
            entry = replace(entry, objections=(*entry.objections, *_untrained(job, check, league.edition)))
            entry, passed = _attempt(entry, owner, f"{car}:{job.key}", job.name, check, dice)
        if passed:
            entry = replace(entry, lines=entry.lines + job.lines, mended=Index({**entry.mended, **job.mends}))
    return entry


def _untrained(job: Job, check: SkillCheck, edition: Edition) -> Iterator[str]:
    can = edition.catalogue.supplies.pick("supply", "armorfill").name
    least = edition.characters.repair.armorfill_skill
    if check.skill.value < least and any(line.label.endswith(can) for line in job.lines):
        yield f"{job.name} needs {can}, which takes Repair {least}."


def restock(league: League, driver: int, car: int) -> Repair:
    return repair(league, driver, car, ["ammunition"])


def fits(league: League, driver: int, car: int, part: str) -> Job | None:
    """The dearest job on that car that this salvage would serve for."""
    kind = league.driver(driver).part(part).kind
    return max((job for job in jobs(league, driver, car) if job.part == kind), key=lambda job: job.price, default=None)


def fit(league: League, driver: int, car: int, part: str, dice: Dice) -> Repair:
    """Do a job with salvage, whose worth comes off the bill. No garage will, so it takes a Repair check."""
    owner = league.driver(driver)
    kept = owner.part(part)
    name = owner.car(car).design.name
    if not (job := fits(league, driver, car, part)):
        raise InputError(f"{name} needs no {kept.kind}. To add one, refit the car.", "part")
    entry = Repair(title=f"{kept.name} fitted to {name}", driver=driver, car=car)
    entry, passed = _attempt(entry, owner, part, kept.name, check_for(league, driver, car, job.difficulty), dice)
    if not passed:
        return replace(entry, title=f"{kept.name} would not fit {name}")
    credit = payable([Item(f"From stock: {kept.name}", min(kept.worth, job.price), "league-workshop")], league.edition)
    return replace(entry, lines=job.lines + credit, mended=job.mends, used=(part,))


def check_for(league: League, driver: int, car: int, difficulty: int) -> SkillCheck:
    """The Repair check of that car's best mechanic."""
    owner = league.driver(driver)
    first, *hired = layout(owner.car(car).design.code, league.edition).new.state.crew
    crew: list[Occupant] = [replace(first, skills=Index() if owner.dead else owner.skills), *hired]
    best = max(crew, key=lambda person: person.skill("repair"))
    return repair_check(best, job_difficulty(difficulty), league.edition)


def _attempt(entry: E, owner: Driver, key: str, name: str, check: SkillCheck, dice: Dice) -> tuple[E, bool]:
    if key in owner.tried:
        entry = replace(entry, objections=(*entry.objections, f"{name} has had its one try until the next fight."))
    result = roll_skill(check, dice)
    failed = entry.failed if result.passed else (*entry.failed, key)
    return replace(entry, notes=(*entry.notes, f"{name}: {result.step}"), failed=failed), result.passed


def refit(
    league: League, driver: int, car: int, design: Car, salvage: Collection[str] = (), dice: Dice | None = None
) -> Refit:
    """Change the design, and pay the difference. `salvage` stands in for parts that it adds, each on a Repair check."""
    owner = league.driver(driver)
    edition = league.edition
    entry = refit_of(driver, owner.car(car), design, league.state.format, edition)
    old = layout(entry.was, edition).pieces
    new = layout(entry.design.code, edition).pieces
    added = {key: thing.worth - (old[key].worth if key in old else 0) for key, thing in new.items()}
    for part in dict.fromkeys(salvage):
        kept = owner.part(part)
        places = [key for key, price in added.items() if price > 0 and new[key].part.name == kept.kind]
        if not places:
            raise InputError(f"This refit adds no {kept.kind}.", "salvage")
        if not dice:
            raise InputError("Fitting salvage takes a Repair check, so give the dice.", "dice")
        key = max(places, key=added.__getitem__)
        check = check_for(league, driver, car, install_difficulty(new[key].part).total)
        entry, passed = _attempt(entry, owner, part, kept.name, check, dice)
        if passed:
            fitted = min(kept.worth, added[key])
            added[key] -= fitted
            # Past the bill it earns only the shop's share, or a refit would beat the shop's price.
            covered = min(fitted, max(-entry.total, 0))
            credit = covered + resale(fitted - covered, edition)
            lines = payable([Item(f"From stock: {kept.name}", credit, "league-workshop")], edition)
            entry = replace(entry, lines=entry.lines + lines, used=(*entry.used, part))
    return entry


def refit_of(driver: int, owned: OwnedCar, car: Car, rules: Format, edition: Edition) -> Refit:
    """The quote alone, which needs no league. Its `notes` say what changes."""
    design, objections = design_of(car, edition)
    old = layout(owned.design.code, edition)
    new = layout(design.code, edition)
    if design.code == owned.design.code:
        raise InputError(f"That is {design.name} as it is already.", "car")
    if car.body != old.new.sheet.car.body:
        objections += ("Another body is another car: sell this one, and buy that.",)
    extra = cost_new(design.code, edition) - cost_new(owned.design.code, edition)
    item = (
        Item("Refit", -extra, "league-workshop") if extra > 0 else Item("Old parts", resale(-extra, edition), "resale")
    )
    lines = payable([item], edition)
    # Damage stays on a piece that is left alone. One that is changed is traded in, so it must be made good first.
    mended = {key: lost for key, lost in owned.damage.items() if key not in old.gauges}
    traded = tuple(key for key in old.pieces if _as_bought(old, key) != _as_bought(new, key))
    # Other armor may have the same price, and yet be cheaper to mend.
    afterward = {job.key: job.price for job in jobs_on(owned._replace(design=design), rules, edition)}
    for job in jobs_on(owned, rules, edition):
        same = afterward.get(job.key) == job.price and not any(piece_of(key) in traded for key in job.mends)
        if not (same and all(key in new.gauges for key in job.mends)):
            lines += job.lines
            mended |= job.mends
    return Refit(
        title=f"{owned.design.name} refitted",
        driver=driver,
        car=owned.id,
        was=owned.design.code,
        design=design,
        traded=traded,
        lines=lines,
        mended=Index(mended),
        notes=tuple(_changes(old.new.sheet, new.new.sheet)),
        objections=objections,
    )


def _as_bought(plan: Layout, piece: str) -> tuple[str, str, Exact] | None:
    thing = plan.pieces.get(piece)
    return (thing.name, thing.part.name, thing.worth) if thing else None


def _changes(old: Sheet, new: Sheet) -> Iterator[str]:
    def parts(sheet: Sheet) -> Counter[tuple[str, Exact]]:
        gear = ((f"{member.role.title()}'s {it.name}", it.cost) for member in sheet.crew for it in member.gear)
        return Counter([*((line.label, line.cost) for line in sheet.bill), *gear])

    changed = {"Off": parts(old) - parts(new), "On": parts(new) - parts(old)}
    for way, found in changed.items():
        yield from (f"{way}: {label}, {yen(cost)}" for label, cost in found.elements())
    if old.car.name != new.car.name:
        yield f"Renamed {new.car.name}"
    for was, now in zip(old.items, new.items, strict=False):
        if was.name == now.name and (was.zone, was.facing, was.link) != (now.zone, now.facing, now.link):
            yield f"Moved: {now.name}"
    if [member.skills for member in old.crew[1:]] != [member.skills for member in new.crew[1:]]:
        yield "The hired crew changes"


def heal(league: League, driver: int, wounds: int | None = None) -> Heal:
    """All of a driver's wounds, or that many."""
    patient = living(league.driver(driver))
    if not patient.wounds:
        raise InputError(f"{patient.name} has no wounds.", "wounds")
    wounds = patient.wounds if wounds is None else wounds
    check_range("wounds", wounds, 1, patient.wounds)
    lines = doctor(wounds, league.state.format, league.edition)
    return Heal(title=f"Healed of {counted(wounds, 'wound')}", driver=driver, wounds=wounds, lines=lines)


def overhaul(league: League, driver: int) -> list[Dealing]:
    """The entries that make all of a driver's cars as new, and heal the driver."""
    it = league.driver(driver)
    repairs = [repair(league, driver, car.id) for car in it.cars if car.damage and jobs(league, driver, car.id)]
    return [*repairs, heal(league, driver)] if it.wounds and not it.dead else [*repairs]


def train(league: League, driver: int, skill: str) -> Train:
    """Raise a skill by one level."""
    edition = league.edition
    rules = league.state.format
    name = edition.gear.skills.pick("skill", skill).name
    key = slug(skill)
    level = living(league.driver(driver)).skills.get(key, 0) + 1
    check_range(key, level, 1, MAX_SKILL)
    objections = []
    if level > rules.top_level:
        objections.append(f"No skill goes above {rules.top_level} in this league.")
    if key == "repair":
        objections.append(f"A level of Repair takes {edition.characters.repair.months_per_level} months as a mechanic.")
    cost = level * rules.level_cost
    title = f"{name} raised to {level}"
    return Train(title=title, driver=driver, skill=key, level=level, experience=cost, objections=tuple(objections))


def adjust(
    league: League, driver: int, label: str, cash: int = 0, *, fame: int = 0, kills: int = 0, points: int = 0,
    experience: int = 0,
) -> Adjust:  # fmt: skip
    """The referee's own line. Each figure is added to the driver's."""
    league.driver(driver)
    label = checked_text(label, "label")
    for name, amount in ("cash", cash), ("fame", fame):
        check_range(name, amount, -MAX_YEN, MAX_YEN)
    for name, amount in ("kills", kills), ("points", points), ("experience", experience):
        check_range(name, amount, -MAX_COUNT, MAX_COUNT)
    lines = (Line(label, cash),) if cash else ()
    return Adjust(title=label, driver=driver, lines=lines, fame=fame, kills=kills, points=points, experience=experience)
