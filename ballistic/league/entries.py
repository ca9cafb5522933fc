"""The entries of a league. Each holds its own prices and rolls, so none needs an edition to be worked out again."""

import json
from dataclasses import dataclass
from functools import cached_property

from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.house_rules import HouseRules
from ballistic.core.json_files import compact
from ballistic.core.lookup import Index
from ballistic.core.numbers import Amount, Count, Exact, Positive, Size
from ballistic.core.plain import plain
from ballistic.core.tables.leagues import Format
from ballistic.core.tables.money import Milestone
from ballistic.crew.settling import milestone_fame, prize_shares, sponsored
from ballistic.league.damage import piece_of
from ballistic.league.state import (
    NO_DAMAGE,
    Damage,
    Design,
    Driver,
    Line,
    Moment,
    Outcome,
    OwnedCar,
    Salvage,
    State,
    total,
)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """The league gives it its `id`. `objections` are rules that it breaks, which only the referee can allow."""

    id: Amount = 0
    date: str = ""
    title: str
    notes: tuple[str, ...] = ()
    objections: tuple[str, ...] = ()

    def apply(self, state: State) -> Outcome:
        """Raises `InputError` if it does not hold in that state."""
        raise NotImplementedError

    @cached_property
    def text(self) -> str:
        """One line of JSON, kept so that a save writes out only what is new."""
        return compact({"entry": type(self).__name__, **plain(self)})


@dataclass(frozen=True, kw_only=True)
class Rules(Entry):
    """The league's name and rules, from here on. `file` is its house-rule file, as JSON."""

    name: str
    format: Format
    division: str
    switches: Index[str] = Index()  # noqa: RUF009
    file: str = ""

    def __post_init__(self) -> None:
        if self.division not in self.format.divisions:
            raise InputError("is not one of the format's divisions", "division")
        try:
            json.loads(self.file or "null")
        except (ValueError, RecursionError):
            raise InputError("is not a house-rule file in JSON", "file") from None

    def opening(self) -> State:
        return State(self.name, self.format, self.division, HouseRules(self.switches, self.file), {})

    def apply(self, state: State) -> Outcome:
        return Outcome(self.opening()._replace(drivers=state.drivers, fights=state.fights))


@dataclass(frozen=True, kw_only=True)
class Join(Entry):
    name: str
    skills: Index[Count]
    computer: str = ""

    def apply(self, state: State) -> Outcome:
        if len(state.drivers) >= limits.LEAGUE_DRIVERS:
            raise InputError(f"A league can have {limits.LEAGUE_DRIVERS} drivers at most.")
        cash = state.format.starting_cash
        driver = Driver(self.id, self.name, self.skills, self.computer, cash)
        moment = Moment(self.id, self.date, self.title, driver, (Line("Starting money", cash, "league-format"),))
        return Outcome(state.with_drivers(driver), (moment,))


@dataclass(frozen=True, kw_only=True)
class Dealing(Entry):
    """One driver's business between fights. `lines` are its yen."""

    driver: int
    lines: tuple[Line, ...] = ()

    @property
    def total(self) -> Exact:
        return total(self.lines)

    def change(self, driver: Driver) -> Driver:
        """All that it does, but for the money."""
        raise NotImplementedError

    def apply(self, state: State) -> Outcome:
        before = state.driver(self.driver)
        driver = self.change(before)._replace(cash=before.cash + self.total)
        fame = (Line(self.title, driver.fame - before.fame),) if driver.fame != before.fame else ()
        return Outcome(state.with_drivers(driver), (Moment(self.id, self.date, self.title, driver, self.lines, fame),))


@dataclass(frozen=True, kw_only=True)
class Buy(Dealing):
    design: Design

    def change(self, driver: Driver) -> Driver:
        if len(driver.cars) >= limits.LEAGUE_CARS:
            raise InputError(f"A driver can own {limits.LEAGUE_CARS} cars at most.")
        return driver._replace(cars=(*driver.cars, OwnedCar(self.id, self.design)))


@dataclass(frozen=True, kw_only=True)
class Sell(Dealing):
    """It was priced on the design whose code is `was`, with that `damage`."""

    car: int
    was: str
    damage: Damage = NO_DAMAGE

    def change(self, driver: Driver) -> Driver:
        car = driver.car(self.car)
        if car.design.code != self.was or dict(car.damage) != dict(self.damage):
            raise InputError(f"{car.design.name} is not as it was when this sale was priced.", "car")
        return driver.without_car(self.car)


@dataclass(frozen=True, kw_only=True)
class SellPart(Dealing):
    part: str

    def change(self, driver: Driver) -> Driver:
        return driver.without_part(self.part)


@dataclass(frozen=True, kw_only=True)
class Repair(Dealing):
    """`mended` is the damage that it takes away, `used` the salvage that it fits, and `failed` the checks missed."""

    car: int
    mended: Damage = NO_DAMAGE
    used: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()

    def change(self, driver: Driver) -> Driver:
        car = driver.car(self.car)
        if any(car.damage.get(key, 0) < lost for key, lost in self.mended.items()):
            raise InputError(f"{car.design.name} does not have all of that damage.", "car")
        for part in self.used:
            driver = driver.without_part(part)
        car = car.harmed(Index({key: -lost for key, lost in self.mended.items()}))
        return driver.with_car(car)._replace(tried=driver.tried + self.failed)


@dataclass(frozen=True, kw_only=True)
class Refit(Repair):
    """`was` is the code of the design that it changes, and `traded` are the pieces that it takes off or alters."""

    was: str
    design: Design
    traded: tuple[str, ...] = ()

    def change(self, driver: Driver) -> Driver:
        driver = super().change(driver)
        car = driver.car(self.car)
        if car.design.code != self.was:
            raise InputError(f"{car.design.name} is not the design that this refit began from.", "car")
        if any(piece_of(key) in self.traded for key in car.damage):
            raise InputError(f"{car.design.name} has damage on a part that this refit trades in as sound.", "car")
        return driver.with_car(car._replace(design=self.design))


@dataclass(frozen=True, kw_only=True)
class Heal(Dealing):
    wounds: Positive

    def change(self, driver: Driver) -> Driver:
        if living(driver).wounds < self.wounds:
            raise InputError(f"{driver.name} does not have that many wounds.", "wounds")
        return driver._replace(wounds=driver.wounds - self.wounds)


@dataclass(frozen=True, kw_only=True)
class Train(Dealing):
    """The skill goes up to `level`, for that much `experience`."""

    skill: str
    level: Size
    experience: Amount

    def change(self, driver: Driver) -> Driver:
        if living(driver).skills.get(self.skill, 0) != self.level - 1:
            raise InputError(f"{driver.name} does not have the level below that one.", "skill")
        skills = Index({**driver.skills, self.skill: self.level})
        return driver._replace(skills=skills, experience=driver.experience - self.experience)


@dataclass(frozen=True, kw_only=True)
class Replace(Dealing):
    """A new driver takes the seat, with its cash, cars, salvage and points. The old one died, or else `retires`."""

    name: str
    skills: Index[Count]
    retires: bool = False

    def change(self, driver: Driver) -> Driver:
        if not (driver.dead or self.retires):
            raise InputError(f"{driver.name} is alive.", "driver")
        return driver._replace(name=self.name, skills=self.skills, fame=0, kills=0, wounds=0, dead=False, experience=0)


@dataclass(frozen=True, kw_only=True)
class Adjust(Dealing):
    """The referee's own: a fee, a bet, a fine, a sale between players, or a career from before the league."""

    fame: int = 0
    kills: int = 0
    points: int = 0
    experience: int = 0

    def change(self, driver: Driver) -> Driver:
        return driver._replace(
            fame=driver.fame + self.fame,
            kills=max(driver.kills + self.kills, 0),
            points=driver.points + self.points,
            experience=driver.experience + self.experience,
        )


def living(driver: Driver) -> Driver:
    if driver.dead:
        raise InputError(f"{driver.name} is dead.", "driver")
    return driver


@dataclass(frozen=True)
class Result:
    """One driver's fight. `place` is 0 for none, and `beaten_by` is the driver who scored the kill, if one did.

    `wounds` and `damage` are what this fight added. `deeds` count lines of the fame table beyond those that follow
    from who beat whom. `lines` are salvage sold and the referee's sums, and `kept` is the other salvage.
    The league fills in the rest: the `kills` and `fame` earned, the fame that a sponsor wanted, and any `floor` paid.
    """

    driver: int
    car: int
    place: Count = 0
    beaten_by: int = 0
    wrecked: bool = False
    dead: bool = False
    wounds: int = 0
    damage: Damage = NO_DAMAGE
    deeds: Index[int] = Index()  # noqa: RUF009
    lines: tuple[Line, ...] = ()
    kept: tuple[Salvage, ...] = ()
    kills: Amount = 0
    fame: tuple[Line, ...] = ()
    sponsor_at: int = 0
    floor: Exact = 0


@dataclass(frozen=True, kw_only=True)
class Fought(Entry):
    """`starters` counts every car, guests too. Each driver's result stands or lapses by itself."""

    key: str
    division: str
    purse: Amount
    starters: Size
    milestones: tuple[Milestone, ...]
    results: tuple[Result, ...]

    def __post_init__(self) -> None:
        if len({result.driver for result in self.results}) < len(self.results):
            raise InputError("A driver can be in a fight only once.", "results")

    def apply(self, state: State) -> Outcome:
        if self.key in state.fights:
            raise InputError("This fight is recorded already.")
        if len(state.fights) >= limits.LEAGUE_FIGHTS:
            raise InputError(f"A league can have {limits.LEAGUE_FIGHTS:,} fights at most.")
        moments = []
        problems = []
        for result in self.results:
            try:
                driver = living(state.driver(result.driver))
            except InputError as error:
                problems.append(f"{error} Their result does not count.")
                continue
            try:
                car = driver.car(result.car).harmed(result.damage)
                driver = driver.without_car(car.id) if result.wrecked else driver.with_car(car)
            except InputError as error:
                problems.append(f"{error} Its damage does not count.")
            moments.append(self._settled(driver, result, state.format))
        after = state.with_drivers(*(moment.driver for moment in moments))._replace(fights=(*state.fights, self.key))
        return Outcome(after, tuple(moments), tuple(problems))

    def _settled(self, driver: Driver, result: Result, rules: Format) -> Moment:
        won = result.place == 1
        shares = prize_shares(result.place, self.starters, self.purse, rules.prize)
        money = [Line(item.name, item.amount, item.rule) for item in shares if item.amount]
        if won and (pay := sponsored(driver.fame, result.sponsor_at, rules.prize.sponsor_limit)):
            money.append(Line("Sponsor", pay, "sponsors"))
        money += result.lines
        if result.floor:
            money.append(Line("From the promoter", result.floor, "league-format"))
        reached = milestone_fame(driver.kills, result.kills, self.milestones)
        fame = (*result.fame, *(Line(term.label, term.value, term.rule) for term in reached))
        kept = self._stock(result.kept)
        driver = driver._replace(
            cash=driver.cash + total(tuple(money)),
            fame=driver.fame + int(total(fame)),
            kills=driver.kills + result.kills,
            wounds=max(driver.wounds + result.wounds, 0),
            dead=result.dead,
            experience=driver.experience + rules.experience.of(result.place, result.kills),
            points=driver.points + rules.points.of(result.place, result.kills),
            fights=driver.fights + 1,
            wins=driver.wins + won,
            stock=Index({**driver.stock, **kept}) if kept else driver.stock,
            tried=(),
        )
        return Moment(self.id, self.date, self.title, driver, tuple(money), fame)

    def _stock(self, kept: tuple[Salvage, ...]) -> dict[str, Salvage]:
        """A key names the kind, so that after a correction a later sale cannot fall on some other part."""
        stock = {}
        for place, part in enumerate(kept):
            number = sum(other.kind == part.kind for other in kept[: place + 1])
            stock[f"{self.id}-{'-'.join(part.kind.lower().replace(':', ' ').split())}-{number}"] = part
        return stock


ENTRIES: Index[type[Entry]] = Index(
    (kind.__name__, kind)
    for kind in (Rules, Join, Buy, Sell, SellPart, Repair, Refit, Heal, Train, Replace, Adjust, Fought)
)
