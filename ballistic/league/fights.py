"""A league's fights: opening one with the cars as they stand, and making the entry for one that has ended."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import FileError, Forbidden, InputError
from ballistic.core.lookup import Index
from ballistic.core.names import check_known, slug, unknown
from ballistic.core.numbers import check_range
from ballistic.core.tables.scenarios import Scenario
from ballistic.crew.occupant import new_occupant
from ballistic.crew.settling import MAX_COUNT, MAX_YEN, Item, event_fame, kills_in, sponsor_threshold
from ballistic.fight import ending
from ballistic.fight.board import Board, fighting
from ballistic.fight.fight import Fight
from ballistic.fight.holdings import bill
from ballistic.fight.salvage import salvageable
from ballistic.fight.state import Books, Entrant, Fixture, Salvaged, Starter
from ballistic.fight.validation import check_board
from ballistic.garage.car import Character
from ballistic.garage.link import what_it_needs
from ballistic.league.damage import HULL, STRIPPED, damage_of, damaged, layout, stripped
from ballistic.league.entries import Fought, Result, living
from ballistic.league.jobs import lines_of, means, payable, whole
from ballistic.league.league import LABEL_LETTERS, League, checked_text, new_key
from ballistic.league.state import Damage, Driver, OwnedCar, Salvage, over_the_cap, total


class Stripped(NamedTuple):
    """On paper, `driver` took that `piece` off the car of `owner`, and sold it unless it was `kept`."""

    driver: int
    owner: int
    piece: str
    kept: bool = False


def unfit(league: League, driver: int, car: int, division: str = "") -> list[str]:
    """Why that driver may not start in that car."""
    it = league.driver(driver)
    faults = car_faults(league, it.car(car), division)
    if it.dead:
        return [f"{it.name} is dead.", *faults]
    return [f"{it.name} is too badly hurt to drive.", *faults] if too_hurt(it, league.edition) else faults


def too_hurt(driver: Driver, edition: Edition) -> bool:
    return new_occupant(driver.name, edition).max_hp - driver.wounds <= edition.characters.wounds.dying_at


def car_faults(league: League, owned: OwnedCar, division: str = "") -> list[str]:
    """Why that car may not start, whoever drives it."""
    edition = league.edition
    limit = league.state.format.divisions.pick("division", division or league.state.division)
    name = owned.design.name
    try:
        plan = layout(owned.design.code, edition)
    except FileError as error:
        return [f"{name} cannot be built under these rules: {what_it_needs(error)}"]
    faults = list(over_the_cap(name, plan.new.sheet.cost, limit))
    if not damaged(plan, owned.damage).numbers("engine", "motor"):
        faults.append(f"{name} has no working powerplant.")
    for key in stripped(owned.damage):
        # A fight has no way to play a car without one of these.
        if key in plan.pieces and plan.pieces[key].key.startswith(("upgrade", "fuel", "firelink")):
            faults.append(f"{name} needs its {plan.pieces[key].name} replaced.")
    return faults


def open_fight(
    league: League,
    cars: Mapping[int, int],
    scenario: Scenario | str | None = None,
    division: str = "",
    *,
    overrule: bool = False,
) -> Fight:
    """A fight that is ready for `Start`, given each driver's car by their ids. With a `scenario`, it has an arena."""
    check_range("drivers", len(cars), 1, limits.CARS)
    edition = league.edition
    drivers = [living(league.driver(driver)) for driver in cars]
    for driver in drivers:
        # No referee can allow a car that the edition cannot build.
        layout(driver.car(cars[driver.id]).design.code, edition)
    objections = [text for driver, car in cars.items() for text in unfit(league, driver, car, division)]
    if objections and not overrule:
        raise Forbidden(" ".join(objections))
    if scenario is None:
        fight = Fight.new(edition)
    else:
        from ballistic.arena.opening import open_arena

        fight = open_arena(edition, scenario)
    starters = []
    for driver in drivers:
        owned = driver.car(cars[driver.id])
        name = f"{driver.name}'s {owned.design.name}"
        design = layout(owned.design.code, edition).new.sheet.car
        first, *hired = design.crew or (Character(),)
        skills = {key: driver.skills.get(key, 0) for key in edition.gear.skills}
        fight = fight.add(replace(design, crew=(Character(driver.name, skills, first.gear), *hired)), name=name)
        entrant = _as_it_stands(fight.state.cars[-1], driver, owned, league, fight.edition)
        board = fight.board.with_entrant(entrant)
        if board.state.arena:
            board = board.with_token(replace(board.token(entrant.name), driver=driver.computer))
        fight = replace(fight, state=board.state)
        starters.append(_starter(entrant, driver, owned, fight.edition))
    division = slug(division) or league.state.division
    fixture = Fixture(league.id, new_key(), division, league.state.format.prize, tuple(starters))
    # The log begins here, so Undo cannot take the cars away.
    fight = replace(fight, state=replace(fight.state, fixture=fixture), steps=(), done=0)
    check_board(fight.board)
    return fight


def _starter(entrant: Entrant, driver: Driver, owned: OwnedCar, edition: Edition) -> Starter:
    plan = layout(entrant.code, edition)
    starter = Starter(entrant.name, driver.id, owned.id, damage_of(entrant.state, plan), driver.wounds)
    gone = tuple(plan.pieces[key].key for key in stripped(owned.damage) if key in plan.pieces)
    if not gone:
        return starter
    as_played = bill(plan.new.sheet, damaged(plan, owned.damage).state, edition)
    as_owned = bill(plan.new.sheet, damaged(plan, owned.damage, bare=False).state, edition, gone)
    overbilled = total(payable(as_owned, edition)) - total(payable(as_played, edition))
    return replace(starter, stripped=gone, overbilled=whole(overbilled))


def _as_it_stands(entrant: Entrant, driver: Driver, owned: OwnedCar, league: League, edition: Edition) -> Entrant:
    car = damaged(layout(entrant.code, edition), owned.damage)
    car = car.with_person(0, replace(car.person(0), wounds=driver.wounds))
    start = entrant.state
    state = replace(car.state, motion=replace(start.motion, tires=car.state.motion.tires))
    rules = league.state.format
    books = Books(driver.cash, driver.fame, driver.kills, pays_healing=rules.pays_healing, hull_price=rules.hull_price)
    return replace(entrant, state=replace(state, start_speed=start.start_speed, terrain=start.terrain), books=books)


def record(league: League, fight: Fight, title: str = "") -> Fought:
    """The entry for a fight that `open_fight` made, once it has ended and any salvage is taken.

    Repairs and healing are left for the workshop. A car that joined in the tracker is a guest, and has no result.
    """
    fixture = fight.state.fixture
    if not fixture or fixture.league != league.id:
        raise InputError("That fight was not opened from this league.")
    ending.must_be_over(fight.board)
    if fixture.key in league.state.fights:
        raise InputError("This fight is recorded already.")
    return _with_floors(league, _entry(league, fight.board, fixture, title))


def _entry(league: League, board: Board, fixture: Fixture, title: str) -> Fought:
    starters = [starter for starter in fixture.starters if any(car.name == starter.name for car in board.state.cars)]
    return Fought(
        title=checked_text(title or f"Fight {len(league.state.fights) + 1}", "title"),
        key=fixture.key,
        division=fixture.division,
        purse=ending.purse(board),
        starters=len(board.state.cars),
        milestones=board.edition.money.milestones,
        results=tuple(_result(board, starter, starters) for starter in starters),
    )


def _with_floors(league: League, entry: Fought) -> Fought:
    rules = league.state.format
    if not rules.floor:
        return entry
    after = entry.apply(league.state).state.drivers
    results = []
    for result in entry.results:
        short = rules.floor - means(after[result.driver], rules, league.edition) if result.driver in after else 0
        results.append(replace(result, floor=whole(max(short, 0))))
    return replace(entry, results=tuple(results))


def _result(board: Board, starter: Starter, starters: Sequence[Starter]) -> Result:
    edition = board.edition
    name = starter.name
    entrant = board.entrant(name)
    car = board.car(name)
    state = ending.regrouped(board, car)
    plan = layout(entrant.code, edition)
    damage = Counter(dict(damage_of(state, plan)))
    damage.subtract(starter.damage)
    gone = {job.item for job in ending.jobs_on(board, name) if job.taken}
    damage.update(f"{key}:{STRIPPED}" for key, thing in plan.pieces.items() if thing.key in gone)
    killer = "" if fighting(car) else board.side_of(entrant.hit_by)
    sales = (ending.sale(it.name, it.worth, edition) for it in ending.taken(board, name, kept=False))
    deeds = Counter(dict(entrant.books.events))
    deeds.subtract(ending.deeds_of(_as_on_paper(board, starters), name))
    earned = ending.record_of(board, name)
    in_order = Index((key, earned.events[key]) for key in edition.money.events if key in earned.events)
    return Result(
        starter.driver,
        starter.car,
        place=earned.place,
        beaten_by=next((other.driver for other in starters if other.name == killer != name), 0),
        wrecked=car.wrecked,
        dead=state.crew[0].state == "dead",
        wounds=state.crew[0].wounds - starter.wounds,
        damage=Index((key, lost) for key, lost in damage.items() if lost and not car.wrecked),
        deeds=Index((key, count) for key, count in deeds.items() if count),
        lines=payable([*sales, *(Item(line.label, line.amount) for line in entrant.books.lines)], edition),
        kept=tuple(Salvage(it.name, it.part.name, whole(it.worth)) for it in ending.taken(board, name, kept=True)),
        kills=kills_in(earned, edition),
        fame=lines_of(event_fame(replace(earned, events=in_order), ending.purse(board), edition)),
        sponsor_at=sponsor_threshold(earned.accessories, edition) if earned.won else 0,
    )


def _as_on_paper(board: Board, starters: Sequence[Starter]) -> Board:
    """With only what a `Result` tells, so that the deeds that do not follow from that can be kept beside it."""
    cars = []
    for starter in starters:
        entrant = board.entrant(starter.name)
        state = ending.regrouped(board, board.car(starter.name))
        cars.append(Entrant(entrant.name, entrant.code, state, board.side_of(entrant.hit_by), books=entrant.books))
    return board.with_state(replace(board.state, cars=tuple(cars), walkers=()))


def on_paper(
    league: League,
    results: Sequence[Result],
    salvage: Iterable[Stripped] = (),
    *,
    title: str = "",
    division: str = "",
    purse: int | None = None,
    like: Fought | None = None,
) -> Fought:
    """The entry for a fight that was played without the tracker. With no `purse`, the prize is the book's.

    To correct a fight, give the league `before` it, its changed results, and the old entry as `like`.
    """
    if len({result.driver for result in results}) < len(results):
        raise InputError("A driver can be in a fight only once.", "driver")
    places = [result.place for result in results if result.place]
    if len(set(places)) < len(places):
        raise InputError("Only one driver can take each place.", "place")
    if like:
        title = title or like.title
        division = division or like.division
        purse = like.purse if purse is None else purse
    cars = {result.driver: result.car for result in results}
    board = open_fight(league, cars, division=division, overrule=True).board
    fixture = board.state.fixture
    assert fixture
    names = {starter.driver: starter.name for starter in fixture.starters}
    for result in results:
        board = _after(board, result, names, league.driver(result.driver).car(result.car).damage)
    for result in results:
        name = names[result.driver]
        events = Counter(dict(ending.deeds_of(board, name)))
        events.update(result.deeds)
        books = replace(board.entrant(name).books, place=result.place, events=Index(+events), prize=purse)
        board = board.with_books(name, books)
    entered = {(result.driver, piece) for result in results for piece in stripped(result.damage)}
    for job in salvage:
        if (job.owner, job.piece) in entered:
            cause = "That part is stripped already. To change it, first strike out its lines for both drivers."
            raise InputError(cause, "salvage")
        board = _with_salvage(board, job, names)
    check_board(board)
    entry = _entry(league, board, replace(fixture, key=like.key if like else fixture.key), title)
    guests = max(like.starters - len(like.results), 0) if like else 0
    merged = tuple(map(_with_given, entry.results, results))
    return _with_floors(league, replace(entry, results=merged, starters=len(results) + guests))


def _with_given(worked: Result, given: Result) -> Result:
    """With what a fight's board cannot hold: sums and salvage that are priced already, and parts stripped for them."""
    for line in given.lines:
        checked_text(line.label, "label", 2 * LABEL_LETTERS)
        check_range("amount", line.amount, -MAX_YEN, MAX_YEN)
    gone = {} if worked.wrecked else {f"{key}:{STRIPPED}": 1 for key in stripped(given.damage)}
    damage = Index({**worked.damage, **gone})
    return replace(worked, damage=damage, lines=given.lines + worked.lines, kept=given.kept + worked.kept)


def _after(board: Board, result: Result, names: dict[int, str], before: Damage) -> Board:
    """With one car as the fight left it."""
    entrant = board.entrant(names[result.driver])
    plan = layout(entrant.code, board.edition)
    for key, lost in result.damage.items():
        check_known("damage", key, plan.gauges, "damage")
        check_range(key, lost, -limits.LARGEST, limits.LARGEST)
    if result.beaten_by and (result.beaten_by not in names or result.beaten_by == result.driver):
        raise InputError("A car can be beaten only by another in the same fight.", "beaten-by")
    damage = Counter(dict(before))
    damage.update({key: lost for key, lost in result.damage.items() if plan.gauges[key].path})
    car = damaged(plan, Index(damage))
    for gauge in plan.gauges.values():
        match gauge.path:
            case ("crew", seat, "wounds") if damage[gauge.key] > gauge.full:
                car = car.with_person(seat, replace(car.person(seat), state="dead"))
    wounds = entrant.state.crew[0].wounds + result.wounds
    check_range("wounds", wounds, 0, MAX_COUNT)
    person = replace(car.person(0), wounds=wounds)
    dead = result.dead or person.hp <= board.edition.characters.wounds.dead_at
    state = car.with_person(0, replace(person, state="dead" if dead else "fine")).state
    if result.wrecked or result.damage.get(HULL, 0) >= entrant.state.hull:
        state = replace(state, hull=0)
    if result.beaten_by:
        state = replace(state, gone=tuple(range(len(state.crew))))
    return board.with_entrant(replace(entrant, state=state, hit_by=names.get(result.beaten_by, "")))


def _with_salvage(board: Board, job: Stripped, names: dict[int, str]) -> Board:
    if job.driver not in names or job.owner not in names:
        raise InputError("Salvage must go from one car in the fight to another.", "salvage")
    owner = names[job.owner]
    pieces = layout(board.entrant(owner).code, board.edition).pieces
    left = {thing.key for thing in salvageable(board, owner)}
    if job.piece not in pieces or pieces[job.piece].key not in left:
        raise InputError(unknown("part", job.piece, [key for key, it in pieces.items() if it.key in left]), "salvage")
    books = board.entrant(names[job.driver]).books
    taken = Salvaged(owner, pieces[job.piece].key, True, job.kept)
    return board.with_books(names[job.driver], replace(books, salvage=(*books.salvage, taken)))
