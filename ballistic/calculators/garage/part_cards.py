"""Every part and piece of gear as a card, with the measures that it can be compared by."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from ballistic.calculators.garage.part_figures import Figure, figures_of, left_to_referee, names_in
from ballistic.core.dice import FACES
from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.markup import Html, tag
from ballistic.core.numbers import Exact, decimal, signed, yen
from ballistic.core.tables.equipment import Ammunition, Gun
from ballistic.core.tables.gear import GearItem
from ballistic.core.tables.parts import Attack, Listing, Part, RunningGear, Upgrade
from ballistic.garage.car import Character, Entry
from ballistic.garage.crew import member_of, refill_cost
from ballistic.garage.fitted import gun_cost

# What one price buys, and what a price's share is taken from, where a list's cards must say so.
_UNITS = {"fuel-tanks": "gallon", "materials": "layer", "windows": "layer", "component-armor": "layer"}
_UNITS |= {"window-modifiers": "side", "fireproof-insulation": "space", "loads": "use", "firelink": "weapon added"}
_BASES = {
    "upgrades": "powerplant",
    "suspension-modifiers": "suspension",
    "tire-modifiers": "tires",
    "supplies": "tires",
}
_WEIGHED = {"upgrades": "the powerplant's", "chassis": "the body's"}


class Card(NamedTuple):
    """`shelf` is the list in `data/` that it comes from. `measures` holds only those that apply to it.

    `left_to_referee` names each part of its effect that neither the sheet nor a fight plays.
    """

    shelf: str
    id: str
    name: str
    price: str
    summary: str
    details: tuple[Figure, ...]
    referee: bool
    banned: bool
    measures: Index[Exact]
    left_to_referee: str = ""

    @property
    def figures(self) -> tuple[str, ...]:
        return tuple(figure.text for figure in self.details)

    def __str__(self) -> str:
        marks = [f"Referee decides: {self.left_to_referee}."] if self.left_to_referee else []
        if self.banned:
            marks.append("Banned.")
        return " ".join([f"{self.name} ({self.id}): {' · '.join((self.price, *self.figures))}.", self.summary, *marks])


@lru_cache(maxsize=4)
def vehicle_cards(edition: Edition) -> tuple[Card, ...]:
    names = names_in(edition)
    return tuple(_card(shelf, key, part, names, edition) for shelf, key, part in edition.catalogue.parts())


@lru_cache(maxsize=4)
def gear_cards(edition: Edition) -> tuple[Card, ...]:
    """Each one's shelf is its kind."""
    names = names_in(edition)
    cards = []
    for key, item in edition.gear.items.items():
        carried = member_of(Character(gear=(Entry(key),)), "driver", None, edition).gear[0]
        known = replace(item, weight=Fraction(carried.weight), attack=carried.attack, rof=carried.rof)
        if (gun := edition.catalogue.guns.get(item.vehicle_part)) and gun.max_rof:
            figures = list(figures_of(known, names, max_rof=gun.max_rof))
            price = _price("guns", gun)
        else:
            figures = list(figures_of(known, names))
            price = yen(carried.cost)
        figures += _refills(item, edition)
        damage = _average(carried.attack) * (carried.rof or 1) if carried.attack else 0
        measures = _with_value_for_money({"weight": carried.weight, "damage": damage}, carried.cost)
        cards.append(_listed(item.kind, key, known, price, figures, {"cost": carried.cost, **measures}))
    return tuple(cards)


def _refills(item: GearItem, edition: Edition) -> Iterator[Figure]:
    if refill := refill_cost(item, edition):
        yield Figure(f"{yen(refill)} a shot", "A shot", yen(refill))
    if spare := edition.gear.spares.get(item.spare):
        yield Figure(f"spare {spare.name.lower()} {decimal(spare.bulk)} BU")


def cards_html(cards: Iterable[Card], home: bool = False) -> Html:
    """In its `home`, a card has an anchor for the search to link to."""
    return tag("ul.part-cards", (_card_html(card, home) for card in cards))


@cache
def _card_html(card: Card, home: bool) -> Html:
    gap = " " if home else ""  # keeps words apart in the search index
    referee = tag("mark" if card.referee else "b", "Referee decides"), f" {card.left_to_referee}."
    return tag(
        "li",
        tag("p.card-head", tag("b", card.name), gap, tag("span.price", card.price), gap),
        tag("p", card.summary, gap),
        bool(card.figures) and tag("p.card-figures", ((tag("span", figure), gap) for figure in card.figures)),
        bool(card.left_to_referee) and tag("p.card-referee", referee, gap),
        tag("p.card-foot", tag("code", card.id), gap, card.banned and (tag("mark", "Banned"), gap)),
        id=f"part-{card.shelf}-{card.id}" if home else None,
    )


def _listed(
    shelf: str, key: str, part: Listing, price: str, figures: Iterable[Figure], measures: Mapping[str, Exact]
) -> Card:
    marks = part.referee, part.banned
    return Card(
        shelf, key, part.name, price, part.summary, tuple(figures), *marks, Index(measures), left_to_referee(part)
    )


def _card(shelf: str, key: str, part: Part, names: Mapping[str, str], edition: Edition) -> Card:
    whose = f"of {_WEIGHED.get(shelf, 'its')}"
    figures = [each._replace(text=each.text.replace("of its", whose)) for each in figures_of(part, names)]
    if isinstance(part, Upgrade) and part.turbo:
        table = edition.catalogue.performance
        gains = ", then ".join(map(signed, table.turbo_power))
        figures[:0] = Figure(f"power {gains}", "Power", gains), Figure(f"{signed(table.turbo_mpg)} MPG")
    if isinstance(part, RunningGear) and part.list_price:
        figures.append(Figure(f"{yen(part.list_price)} to replace"))
    if shelf == "windows":
        figures = [Figure(f"{each.text} for each layer") if each.text.endswith("to hit") else each for each in figures]
    price = _price(shelf, part)
    if shelf == "ammo-types":
        rounds = _round_prices(key, part, edition)
        figures += [Figure(f"{name} {cost}", name, cost) for name, cost in rounds.items()]
        if not (part.cost or part.cost_share):
            price = f"{next(iter(rounds.values()))} a shot" if len(rounds) == 1 else "The round's usual price"
    return _listed(shelf, key, part, price, figures, dict(_measures(shelf, part)))


def _round_prices(key: str, kind: Part, edition: Edition) -> dict[str, str]:
    """What one round of this type costs, in each family that has it."""
    families = (family for family in edition.catalogue.ammunition.values() if key in family.types)
    return {family.name: yen(family.round_cost + kind.cost_on(family.round_cost)) for family in families}


def _price(shelf: str, part: Part) -> str:
    if shelf == "wheelguards":
        return "As armor"
    rates = {
        "× ROF": getattr(part, "cost_per_rof", 0),
        "each" if getattr(part, "per_box", 0) == 1 else "a round": getattr(part, "round_cost", 0),
        "a space": getattr(part, "cost_per_space", 0),
        "a weapon aboard": getattr(part, "cost_per_weapon", 0),
    }
    unit = _UNITS.get(shelf, "")
    if shelf == "treatments":
        unit = "layer" if getattr(part, "per_layer", False) else "facing"
    added = "+" if shelf in ("rocket-modifiers", "load-modifiers") and part.cost > 0 else ""
    terms = [added + yen(part.cost) + (f" a {unit}" if unit else "")] if part.cost else []
    terms += [f"{yen(rate)} {per}" for per, rate in rates.items() if rate]
    if share := part.cost_share * 100:
        terms.append(f"{decimal(share)}% of {_BASES[shelf]}" if shelf in _BASES else f"{signed(share)}%")
    least = getattr(part, "least_cost", None)
    free = "No extra cost" if shelf.endswith("-modifiers") else "Free"
    return (" + ".join(terms) or free) + (f", at least {yen(least)}" if least else "")


def _measures(shelf: str, part: Part) -> Iterator[tuple[str, Exact]]:
    """A machine gun is measured at its lowest ROF. A price that depends on the rest of the car is no measure."""
    cost: Exact = gun_cost(part, part.rof) if isinstance(part, Gun) else part.cost
    cost = part.round_cost if isinstance(part, Ammunition) else cost
    varies = any(getattr(part, rate, 0) for rate in ("cost_share", "cost_per_space", "cost_per_weapon"))
    if not (varies or shelf in ("wheelguards", "ammo-types")):
        yield "cost", cost
    power = getattr(part, "power", 0)
    damage = Fraction(0)
    if shelf in ("guns", "rockets", "loads") and (attack := getattr(part, "attack", None)):
        damage = _average(attack) * (part.rof if isinstance(part, Gun) else 1)
    measures = {"weight": part.weight, "spaces": part.spaces, "hp": part.hp, "power": power, "damage": damage}
    yield from _with_value_for_money(measures, cost).items()


def _average(attack: Attack) -> Fraction:
    return attack.damage.dice * Fraction(sum(FACES), len(FACES)) + attack.damage.plus


def _with_value_for_money(measures: Mapping[str, Exact], cost: Exact) -> dict[str, Exact]:
    known = {name: value for name, value in measures.items() if value}
    priced = [name for name in ("hp", "power", "damage") if name in known and cost > 0]
    return known | {f"{name}-for-money": Fraction(known[name] * 1000, cost) for name in priced}
