"""Everything about a fight that a step can change, in plain values that can be saved."""

from dataclasses import dataclass
from functools import cached_property

from ballistic.combat.dropped import Patch
from ballistic.combat.state import CarState, Fire, Held
from ballistic.combat.turns import Due
from ballistic.core.plain import plain
from ballistic.core.tables.speed import Scale
from ballistic.crew.occupant import Occupant
from ballistic.fight.books import Books
from ballistic.fight.log import compact


@dataclass(frozen=True)
class Entrant:
    """A car. `code` is its design, as in a link, and `hit_by` is whoever last harmed it while it could fight."""

    name: str
    code: str
    state: CarState
    hit_by: str = ""
    books: Books = Books()  # noqa: RUF009

    @cached_property
    def text(self) -> str:
        """Its JSON, kept so that a save writes out only the cars that have changed."""
        return compact(plain(self))


@dataclass(frozen=True)
class Walker:
    """Someone on foot. One who got out of a `car` had that `seat` in its crew."""

    person: Occupant
    hands: tuple[Held, ...] = ()
    fires: tuple[Fire, ...] = ()
    points_spent: int = 0
    choking: int = 0
    car: str = ""
    seat: int = 0

    @property
    def name(self) -> str:
        return self.person.name


@dataclass(frozen=True)
class Laid:
    """Something on the road. It ages as each turn of `clock` opens, and `by` dropped it, if anyone did."""

    patch: Patch
    clock: str
    by: str = ""


@dataclass(frozen=True)
class State:
    """Round 0 is the set-up. `turn` names whose turn it is, and `due` is what they have yet to settle.

    `edition` is a place in the fight's list of editions, and each of `switches` reads `ruling=choice`.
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
    order: tuple[str, ...] = ()
    round: int = 0
    turn: str = ""
    due: tuple[Due, ...] = ()
    speed_set: bool = False
    over: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return (*(car.name for car in self.cars), *(walker.name for walker in self.walkers))
