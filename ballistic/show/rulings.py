"""The page of all rulings."""

from ballistic.core.edition import Edition
from ballistic.core.markup import tag
from ballistic.show.parts import ruling_box
from ballistic.show.shown import Shown


def listed(edition: Edition, area: str) -> Shown:
    """Every ruling of one file in `data/rulings/`, each with a link to its place in the rules."""
    chosen = {name: ruling for name, ruling in edition.rulings.items() if ruling.area == area}
    boxes = (ruling_box(name, edition, home=False) for name in chosen)
    return Shown(tag("div.rulings", boxes), "\n".join(ruling.title for ruling in chosen.values()))
