"""Everything about a fight that a step can change, in plain values that can be saved."""

from dataclasses import dataclass
from functools import cached_property

from ballistic.combat.dropped import Patch
from ballistic.combat.hits import Thing
from ballistic.combat.state import CarState, Fire, Held
from ballistic.combat.turns import Due
from ballistic.combat.volley import Blast
from ballistic.core.json_files import compact
from ballistic.core.lookup import Index
from ballistic.core.numbers import Exact
from ballistic.core.plain import plain
from ballistic.core.tables.money import Split
from ballistic.core.tables.speed import Scale
from ballistic.crew.occupant import Occupant
from ballistic.fight.positions import Arena, Lie


@dataclass(frozen=True)
class Salvaged:
    """An attempt on the holding of `car` whose key is `item`. What is taken is sold unless it is `kept`."""

    car: str
    item: str
    taken: bool
    kept: bool = False


@dataclass(frozen=True)
class MoneyLine:
    """A line of the referee's: income, or a bill if negative."""

    label: str
    amount: int


@dataclass(frozen=True)
class Books:
    """One driver's accounts. `cash`, `fame` and `career_kills` are as the fight began; `events` count lines of fame.

    `pays_healing`, `hull_price` and a league's own `prize` are None until the table agrees on them.
    """

    cash: Exact = 0
    fame: int = 0
    career_kills: int = 0
    place: int = 0
    events: Index[int] = Index()  # noqa: RUF009
    salvage: tuple[Salvaged, ...] = ()
    pays_healing: bool | None = None
    hull_price: int | None = None
    prize: int | None = None
    lines: tuple[MoneyLine, ...] = ()


@dataclass(frozen=True)
class Entrant:
    """A car. `code` is its design, as in a link, and `hit_by` is whoever last harmed it while it could fight.

    That blow may have been struck `on_foot`, and have found it `helpless`. `deeds` are lines of the fame table
    that its crew has earned. `remains` is the HP of its wreck, or of each piece of its junk, once those are struck.
    """

    name: str
    code: str
    state: CarState
    hit_by: str = ""
    on_foot: bool = False
    helpless: bool = False
    deeds: tuple[str, ...] = ()
    remains: tuple[int, ...] | None = None
    books: Books = Books()

    @cached_property
    def text(self) -> str:
        """Its JSON, kept so that a save writes out only the cars that have changed."""
        return compact(plain(self))


@dataclass(frozen=True)
class Walker:
    """Someone on foot. One who got out of a `car` had that `seat` in its crew.

    They have so many turns left of `choking` on gas, `stuck` in a slick, or `aloft` under a paraglider, in which they
    stay `harnessed` until they get out of it.
    """

    person: Occupant
    hands: tuple[Held, ...] = ()
    fires: tuple[Fire, ...] = ()
    points_spent: int = 0
    choking: int = 0
    car: str = ""
    seat: int = 0
    stuck: int = 0
    aloft: int = 0
    harnessed: bool = False
    hit_by: str = ""

    @property
    def name(self) -> str:
        return self.person.name


@dataclass(frozen=True)
class Laid:
    """Something on the road. It ages as each turn of `clock` opens, and `by` dropped it, if anyone did.

    It has a `lie` only in an arena.
    """

    patch: Patch
    clock: str
    by: str = ""
    damage: int = 0
    lie: Lie | None = None


@dataclass(frozen=True)
class Attacked:
    """An attack of this turn that has not been answered."""

    target: str
    by: str


@dataclass(frozen=True)
class Burst:
    """A blast of this turn, which was `by`'s doing, and the pedestrians that it has already `caught`."""

    blast: Blast
    by: str = ""
    caught: tuple[str, ...] = ()


@dataclass(frozen=True)
class Starter:
    """The car called `name` is that `car` of a league's `driver`. They came with this `damage` and these `wounds`.

    The holdings `stripped` in earlier fights play as destroyed, with all that they held, which adds `overbilled` to
    the bill.
    """

    name: str
    driver: int
    car: int
    damage: Index[int] = Index()  # noqa: RUF009
    wounds: int = 0
    stripped: tuple[str, ...] = ()
    overbilled: Exact = 0


@dataclass(frozen=True)
class Fixture:
    """What makes a fight one of a `league`'s. The league records each `key` only once."""

    league: str
    key: str
    division: str
    split: Split
    starters: tuple[Starter, ...]


@dataclass(frozen=True)
class State:
    """Round 0 is the set-up. `turn` names whose turn it is, and `due` is what they have yet to settle.

    `edition` is a place in the fight's list of editions, and each of `switches` reads `ruling=choice`.
    `objects` have been damaged and still stand. Those `detonating` have paid, this turn, to set off their mines.
    """

    scale: Scale
    edition: int = 0
    switches: tuple[str, ...] = ()
    night: bool = False
    weather: str = "clear"
    terrain: str = "road"
    cars: tuple[Entrant, ...] = ()
    walkers: tuple[Walker, ...] = ()
    laid: tuple[Laid, ...] = ()
    objects: tuple[Thing, ...] = ()
    order: tuple[str, ...] = ()
    round: int = 0
    turn: str = ""
    due: tuple[Due, ...] = ()
    speed_set: bool = False
    attacks: tuple[Attacked, ...] = ()
    bursts: tuple[Burst, ...] = ()
    detonating: tuple[str, ...] = ()
    over: bool = False
    arena: Arena | None = None
    fixture: Fixture | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return (*(car.name for car in self.cars), *(walker.name for walker in self.walkers))
