"""The part finder: the catalogue, filtered, sorted and compared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ballistic.calculators.garage.part_cards import Card, cards_html, gear_cards, vehicle_cards
from ballistic.calculators.kit import Answer, Calculator, Chart, Choice, Flag, Text
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, join, tag
from ballistic.core.names import quoted, slug
from ballistic.core.numbers import counted, decimal, yen

_BARS = 14
_UNFOLDED = 8
_SHORTEST_STEM = 4
# Each kind's name, and the lists in `data/catalogue/` or the kinds of personal gear that it covers.
KINDS = {
    "bodies": ("Bodies and chassis", ("bodies", "options", "layouts", "chassis")),
    "powerplants": ("Motors and engines", ("motors", "engines")),
    "upgrades": ("Upgrades and fuel", ("upgrades", "fuel-tanks")),
    "running-gear": ("Suspension and tires", ("suspensions", "suspension-modifiers", "tires", "tire-modifiers")),
    "armor": ("Armor", ("materials", "treatments")),
    "protection": (
        "Other protection",
        ("windows", "window-modifiers", "wheelguards", "component-armor", "fireproof-insulation"),
    ),
    "guns": ("Guns", ("guns",)),
    "ammunition": ("Ammunition", ("ammunition", "ammo-types", "drums")),
    "rockets": ("Rockets", ("rockets", "rocket-modifiers")),
    "dropped-weapons": ("Dropped weapons", ("dispensers", "loads", "load-modifiers")),
    "mounts": ("Mounts and links", ("mounts", "firelink")),
    "accessories": ("Accessories", ("accessories",)),
    "supplies": ("Garage supplies", ("supplies",)),
    "hand-weapons": ("Hand weapons", ("pistol", "long-gun", "shotgun", "launcher", "grenade")),
    "personal-gear": ("Other personal gear", ("worn", "other")),
}
_KIND_OF = {shelf: kind for kind, (_, shelves) in KINDS.items() for shelf in shelves}
_LEAST_FIRST = {"cost": "Cost", "weight": "Weight", "spaces": "Spaces"}
_MEASURES = _LEAST_FIRST | {
    "hp": "HP",
    "power": "Power",
    "damage": "Average damage",
    "hp-for-money": "HP per ¥1,000",
    "power-for-money": "Power per ¥1,000",
    "damage-for-money": "Damage per ¥1,000",
}


@dataclass(frozen=True)
class _List(Answer):
    cards: Sequence[Card] = ()

    def __str__(self) -> str:
        return "\n".join([self.headline, self.detail, *(f"  {card}" for card in self.cards)])


def ranked(cards: Sequence[Card], measure: str, *, reverse: bool = False) -> list[Card]:
    """The best first. Those that the measure does not apply to come last, whichever the direction."""
    measured = [card for card in cards if measure in card.measures]
    measured.sort(key=lambda card: card.measures[measure], reverse=(measure not in _LEAST_FIRST) != reverse)
    return measured + [card for card in cards if measure not in card.measures]


def comparison(cards: Sequence[Card], measure: str) -> Chart:
    """A bar for each of the first cards that have the measure."""
    measured = [card for card in cards if measure in card.measures]
    names = [card.name for card in measured[:_BARS]]
    rows: list[dict[str, str | float]] = []
    for card in measured[:_BARS]:
        value = card.measures[measure]
        label = card.name if names.count(card.name) == 1 else f"{card.name} ({KINDS[_KIND_OF[card.shelf]][0].lower()})"
        unit = " lb" if measure == "weight" else ""
        text = yen(value) if measure == "cost" else decimal(value, 1 if value < 100 else 0) + unit
        rows.append({"label": label, "value": float(value), "text": text})
    caption = _MEASURES[measure] + (f", for the first {_BARS}" if len(measured) > _BARS else "")
    if "damage" in measure:
        caption += ", from one attack in which every shot hits, before armor"
    if any(card.shelf == "guns" for card in measured) and measure not in ("weight", "spaces", "hp"):
        caption += ". Machine guns are at their lowest ROF"
    return Chart("garage.comparison", caption, rows)


@cache
def _searched(card: Card) -> str:
    kind = _KIND_OF[card.shelf]
    also = "personal gear" if kind == "hand-weapons" else ""
    return slug(f"{card} {card.shelf} {kind} {also}").replace("-", " ")


def _stem(word: str) -> str:
    """So that "stuns" finds "stun", and "burning" finds "burns"."""
    stem = word.removesuffix("ing") if word.endswith("ing") else word.removesuffix("s")
    return stem if len(stem) >= _SHORTEST_STEM else word


def _solve(edition: Edition, kind: str, find: str | None, sort: str, reverse: bool) -> Answer:
    words = [_stem(word) for word in slug(find or "").replace("-", " ").split()]
    sold = vehicle_cards(edition) + gear_cards(edition)
    everything = [card for card in sold if all(word in _searched(card) for word in words)]
    cards = [card for card in everything if kind in ("all", _KIND_OF[card.shelf])]
    charts = []
    if sort in _MEASURES:
        cards = ranked(cards, sort, reverse=reverse)
        charts = [chart for chart in [comparison(cards, sort)] if len(chart.rows) > 1]
    elif sort == "name":
        cards.sort(key=lambda card: card.name.lower(), reverse=reverse)
    elif reverse:
        cards.reverse()
    detail = "The whole catalogue" if kind == "all" else KINDS[kind][0]
    detail += f", matching {quoted(find)}." if find else "."
    if words and (others := len(everything) - len(cards)):
        detail += f" Set Kind to Everything for {others} more."
    if cards and sort in _MEASURES and sort not in cards[0].measures:
        detail += f" None has a figure for {_MEASURES[sort]}."
    facts = {"parts": [_facts(card) for card in cards]}
    headline = counted(len(cards), "part") if cards else "No parts"
    return _List(headline, detail, facts, picture=lambda: _shelf(cards), charts=charts, cards=cards)


def _shelf(cards: Sequence[Card]) -> Html:
    """A long list is folded. Another list gets another fold, since making one over into the next takes a frame."""
    if not (rest := cards[_UNFOLDED:]):
        return cards_html(cards)
    summary = tag("summary", counted(len(rest), "more part"))
    key = f"{len(rest)} from {rest[0].id} to {rest[-1].id}"
    return join(cards_html(cards[:_UNFOLDED]), tag("details", summary, cards_html(rest), data_key=key))


@cache
def _facts(card: Card) -> dict[str, object]:
    measures = {name.replace("-", "_"): value for name, value in card.measures.items()}
    described = {"name": card.name, "price": card.price, "summary": card.summary, "figures": card.figures}
    referee = {"referee": card.referee, "left_to_referee": card.left_to_referee}
    return {"list": card.shelf, "id": card.id, **described, **referee, **measures}


CATALOGUE = Calculator(
    "catalogue",
    "Part finder",
    (
        Text("find", "Find a word", "", lambda text, _: text.strip()),
        Choice("kind", "Kind", "all", {"all": "Everything", **{kind: name for kind, (name, _) in KINDS.items()}}),
        Choice("sort", "Sort by", "book", {"book": "Book order", "name": "Name", **_MEASURES}),
        Flag("reverse", "Reverse the order"),
    ),
    _solve,
)
