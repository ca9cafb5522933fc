"""What passes between the referee's phone and a player's: a driver and car out, and a refitted car back."""

import json
from dataclasses import dataclass, replace
from typing import TypeVar

from ballistic.core.edition import Edition
from ballistic.core.errors import FileError, InputError
from ballistic.core.json_files import checksum, compact
from ballistic.core.lookup import Index
from ballistic.core.nodes import Node, node_of
from ballistic.core.numbers import Amount, Count, Exact
from ballistic.core.packing import DAMAGED, packed, unpacked_code
from ballistic.core.plain import plain
from ballistic.core.structure import structure
from ballistic.core.tables.leagues import Division, Format
from ballistic.garage.car import Car
from ballistic.garage.link import link_code, read_link
from ballistic.league import workshop
from ballistic.league.entries import Buy, Refit
from ballistic.league.league import League
from ballistic.league.reports import standings
from ballistic.league.state import NO_DAMAGE, Damage, Design, OwnedCar

T = TypeVar("T")
_VERSION = 1
# Text that the compressor may refer to. Changing it breaks every link, unless _VERSION changes too.
_COMMON = (
    b'{"league":"league-name":"driver":"name":"skills":{"drive":"gunnery":"repair":0,"first-aid":0,"small-arms":0,'
    b'"unarmed-combat":0},"cash":"fame":"kills":"wounds":"experience":"points":"rank":"division":{"name":"Amateur",'
    b'"budget":"hull-price":"pays-healing":true,"car":"design":{"code":"1.","price":"was":"damage":{"hull":'
    b'"front-armor:hp":"rear-armor:hp":"left-armor:hp":"right-armor:hp":-ammunition:rounds":"tires:front-left":'
    b'"tires:front-right":"tires:rear-left":"tires:rear-right":"crew#1:'
)


@dataclass(frozen=True, kw_only=True)
class Card:
    """A driver and one car as they stand, which a player can read without the league. `car` is 0 for none."""

    league: str
    league_name: str
    driver: int
    name: str
    skills: Index[Count]
    cash: Exact
    fame: int = 0
    kills: int = 0
    wounds: Amount = 0
    dead: bool = False
    experience: int = 0
    points: int = 0
    rank: int
    division: Division
    hull_price: Amount
    pays_healing: bool
    car: int = 0
    design: Design | None = None
    damage: Damage = NO_DAMAGE

    @property
    def owned(self) -> OwnedCar | None:
        return OwnedCar(self.car, self.design, self.damage) if self.design else None

    def format(self, edition: Edition) -> Format:
        """A format with the league's own prices, for `jobs_on` and `refit_of`."""
        usual = next(iter(edition.leagues.formats.values()))
        return replace(usual, hull_price=self.hull_price, pays_healing=self.pays_healing)


@dataclass(frozen=True)
class _Returned:
    """`was` is the checksum of the design that the player began from."""

    league: str
    driver: int
    code: str
    car: int = 0
    was: str = ""


def card_code(league: League, driver: int, car: int = 0) -> str:
    """For the link to a player."""
    it = league.driver(driver)
    owned = it.car(car) if car else None
    state = league.state
    own = {key: getattr(it, key) for key in ("name", "skills", "cash", "fame", "kills", "wounds", "dead", "points")}
    card = Card(
        league=league.id,
        league_name=state.name,
        driver=driver,
        experience=it.experience,
        rank=next(row.rank for row in standings(league) if row.driver is it),
        division=state.current_division,
        hull_price=state.format.hull_price,
        pays_healing=state.format.pays_healing,
        **own,
    )
    return _code(replace(card, car=car, design=owned.design, damage=owned.damage) if owned else card)


def read_card(code: str) -> Card:
    return _read(code, Card, "the driver's link")


def return_code(card: Card, car: Car, edition: Edition, *, new: bool = False) -> str:
    """For the link back to the referee: a refit of the card's car or, if it is `new` or there is none, one to buy."""
    returned = _Returned(card.league, card.driver, link_code(car, edition))
    if card.design and not new:
        returned = replace(returned, car=card.car, was=checksum(card.design.code))
    return _code(returned)


def league_of(code: str) -> str:
    """The id of the league that a returned car is for."""
    return _read(code, _Returned, "the car's link").league


def take_back(league: League, code: str) -> Refit | Buy:
    """The quote for a returned car, against the league as it is now, whatever the player's phone showed."""
    returned = _read(code, _Returned, "the car's link")
    if returned.league != league.id:
        raise InputError(f"That car is for another league, not {league.state.name}.")
    driver = league.driver(returned.driver)
    car = read_link(returned.code, league.edition)
    if not returned.car:
        bought = workshop.buy(league, driver.id, car)
        if any(owned.design.code == bought.design.code for owned in driver.cars):
            return replace(bought, objections=(*bought.objections, f"{driver.name} has that car already."))
        return bought
    if not any(owned.id == returned.car for owned in driver.cars):
        raise InputError(f"{driver.name} no longer has the car that this link refits. Send them a new link.")
    entry = workshop.refit(league, driver.id, returned.car, car)
    if checksum(entry.was) != returned.was:
        stale = f"The car has been refitted since {driver.name}'s link was sent, and this would undo that."
        return replace(entry, objections=(*entry.objections, stale))
    return entry


def _code(payload: object) -> str:
    return f"{_VERSION}.{packed(compact(plain(payload)), _COMMON)}"


def _read(code: str, kind: type[T], name: str) -> T:
    here = Node(None, "")
    try:
        return structure(node_of(json.loads(unpacked_code(code, _VERSION, _COMMON)), name), kind)
    except InputError as error:
        here.refuse("", f"{name} is {error}")
    except FileError as error:
        raise FileError(error.faults[:1]) from None
    except (ValueError, RecursionError):
        here.refuse("", f"{name} is {DAMAGED}")
