"""The cards and charts of the catalogue and the personal gear chapter."""

from ballistic.calculators.garage.catalogue import comparison, ranked
from ballistic.calculators.garage.part_cards import Card, cards_html, gear_cards, vehicle_cards
from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.numbers import decimal, yen
from ballistic.garage.crew import Member
from ballistic.show.parts import chart, table
from ballistic.show.shown import Shown


def parts(edition: Edition, *shelves: str) -> Shown:
    """The cards of those lists in `data/catalogue/`."""
    return _shown(_on(vehicle_cards(edition), shelves))


def upgrades(edition: Edition, suited_to: str) -> Shown:
    listed = edition.catalogue.upgrades
    return _shown([card for card in _on(vehicle_cards(edition), ("upgrades",)) if listed[card.id].for_ == suited_to])


def gear(edition: Edition, *kinds: str) -> Shown:
    return _shown(_on(gear_cards(edition), kinds))


def compared(edition: Edition, measure: str, *shelves: str) -> Shown:
    return chart(comparison(ranked(_on(vehicle_cards(edition), shelves), measure), measure))


def load(member: Member) -> Shown:
    rows = [(piece.name, yen(piece.cost), decimal(piece.weight), decimal(piece.bulk)) for piece in member.gear]
    total = "Total", yen(member.cost), decimal(member.weight), decimal(member.bulk)
    return table(f"What {member.name} carries", ("Item", "Cost", "lb", "BU"), [*rows, total])


def _on(cards: tuple[Card, ...], shelves: tuple[str, ...]) -> list[Card]:
    stocked = Index((card.shelf, card.shelf) for card in cards)
    wanted = [stocked.pick("list", shelf) for shelf in shelves]
    return [card for shelf in wanted for card in cards if card.shelf == shelf]


def _shown(cards: list[Card]) -> Shown:
    return Shown(cards_html(cards, home=True), "\n".join(map(str, cards)))
