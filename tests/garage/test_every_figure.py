"""Change each figure of each part in turn. The sheet or a fight must change too, unless the card says otherwise."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache

import pytest

from ballistic import load_edition
from ballistic.calculators.garage.part_figures import UNPLAYED, left_to_referee
from ballistic.core.dice import DiceSum
from ballistic.core.lookup import Index
from ballistic.core.rulebook import packaged_rulebook
from ballistic.core.tables.parts import Listing
from ballistic.garage.sheet import work_out
from tests.garage.trials import fitted, results, scripts, started

# What may go with what, which the tests of legality cover.
COMBINING = {field.name for field in fields(Listing)} | {
    *("options", "for_", "units", "unit_count", "tank", "loads", "fits", "refuses", "types", "zone", "any_zone"),
    *("kind", "vehicle_part", "fires", "ammunition", "drum", "short_name", "nose", "max_layers", "max_rof", "max_uses"),
    *("salvage", "slings", "chosen_facing", "loaded"),
}
# What a part takes from its buyer. A change in these is no effect, and nothing else may be seen through them.
BURDENS = {
    *("cost", "cost_share", "cost_per_rof", "cost_per_space", "cost_per_weapon", "round_cost", "list_price"),
    *("least_cost", "weight", "weight_share", "modest_weight_share", "weight_per_space", "round_weight", "per_layer"),
    *("spaces", "spaces_per_use", "per_box", "bulk", "spare", "free_copy", "facings"),
}
SWAPS = {"cargo_to": "cargo", "hit_from": "left", "acts_as": "kevlar", "slick_load": "smoke", "facing": "left"}
# For each figure, the scripts that have shown it before, which are tried first.
# Figures that belong to something that a card leaves to the referee.
PART_OF = {"smoke_turns": UNPLAYED["blocks"], "thrown": UNPLAYED["slick_area"]}
SEEDS = 1, 2, 5
TELLING = defaultdict(list)


def figures(thing, path=()):
    """The path and value of each figure that is given, down to each member of a list and each row of a table."""
    if isinstance(thing, Mapping):
        for key, value in thing.items():
            yield from figures(value, (*path, key))
    elif is_dataclass(thing) and not isinstance(thing, DiceSum):
        for field in fields(thing):
            value = getattr(thing, field.name)
            if field.name not in COMBINING and value != field.default:
                yield from figures(value, (*path, field.name))
    elif isinstance(thing, tuple) and isinstance(thing[0], str):
        yield from (((*path, word), word) for word in thing)
    else:
        yield path, thing


def others(path, value):
    """Values that are far enough from this one to show."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, DiceSum):
        return [DiceSum(value.dice, value.plus + 9), DiceSum(value.dice, value.plus - 9)]
    if isinstance(value, tuple):
        return [tuple(3 - it if isinstance(it, int) else (1, 1) for it in value)]
    if isinstance(value, str):
        return [SWAPS.get(path[-1], "") if value != "left" else "right"]
    if path[0] == "skill_bonus" or path[-1].endswith(("to_hit", "pierce", "size")):
        return [value + 9, value - 9]
    return [
        type(value)(other) for other in dict.fromkeys([int(path[0] != "pouches"), value * 3 + 20]) if other != value
    ]


def changed(thing, path, value):
    """A copy that skips the checks of a whole table, which would take most of the time."""
    if not path:
        return value
    if isinstance(thing, tuple):
        return tuple(word for word in thing if word != path[0])
    if isinstance(thing, Mapping):
        return Index({**thing, path[0]: changed(thing[path[0]], path[1:], value)})
    copy = object.__new__(type(thing))
    vars(copy).update({field.name: getattr(thing, field.name) for field in fields(thing)})
    vars(copy)[path[0]] = changed(getattr(thing, path[0]), path[1:], value)
    return copy


def computed(sheet, burdens):
    """The sheet's sums. Its copies of a figure, such as a weapon's attack or a tire's HP, are left out."""
    sums = [working.total for working in sheet.working.values()]
    sums += [(boost.power.total, boost.top_speed.total) for boost in sheet.boosts]
    sums += [len(sheet.broken), len(sheet.warnings)]
    sums += [space.available for space in sheet.zones.values()]
    sums += [(member.bulk, member.max_bulk) for member in sheet.crew]
    if burdens:
        sums += [sheet.cost, sheet.weight, *(space.used for space in sheet.zones.values())]
        sums += [(member.cost, member.weight) for member in sheet.crew]
    return sums


def on_sale(edition):
    yield from edition.catalogue.parts()
    for shelf in "weapons", "equipment":
        yield from ((shelf, key, item) for key, item in getattr(edition.gear, shelf).items())


SHELVES = list(dict.fromkeys(shelf for shelf, _, _ in on_sale(load_edition(packaged_rulebook()))))


class Trial:
    """One part on its car."""

    def __init__(self, shelf, key, part, edition, at="roof"):
        self.shelf, self.key, self.edition = shelf, key, edition
        self.car = fitted(shelf, key, part, edition, at)
        self.sheet = work_out(self.car, edition)
        self.fight = cache(lambda: started(self.car, edition))
        self.scripts = cache(lambda: scripts(self.fight().car("Us"), key))
        self.usual = cache(lambda name, seed: list(results(self.fight(), self.scripts()[name], seed)))

    def edited(self, path, value):
        section = "gear" if self.shelf in ("weapons", "equipment") else "catalogue"
        tables, shelf = getattr(self.edition, section), self.shelf.replace("-", "_")
        row = (shelf, self.key) if isinstance(getattr(tables, shelf), Index) else (shelf,)
        return self.edition.with_sections({section: changed(tables, (*row, *path), value)})

    def shows(self, path, value):
        editions = [self.edited(path, other) for other in others(path, value)]
        burden = path[0] in BURDENS
        for edition in editions:
            if computed(work_out(self.car, edition), burden) != computed(self.sheet, burden):
                return "sheet"
        fights, telling = [cache(lambda e=e: started(self.car, e)) for e in editions], TELLING[path]
        for name, seed in dict.fromkeys([*telling, *((name, seed) for seed in SEEDS for name in self.scripts())]):
            for fight in fights:
                if list(results(fight(), self.scripts()[name], seed)) != self.usual(name, seed):
                    telling.insert(0, (name, seed))
                    return name
        return ""


def idle_figures(shelf, key, part, edition):
    """Those that change nothing, and that the part's card does not leave to the referee."""
    trial = cache(lambda at: Trial(shelf, key, part, edition, at))
    for path, value in figures(part):
        marked = UNPLAYED.get(path[0]) or UNPLAYED.get(".".join(map(str, path[:2]))) or PART_OF.get(path[0])
        if part.referee or (marked and marked in left_to_referee(part)):
            continue
        if path == ("rof",) and getattr(part, "capacity", 0) == 1:
            continue  # it holds no second shot
        if path == ("attack", "blast") and part.attack.stun:
            continue  # a blast shakes cars, and stun does nothing to a car
        if not trial(path[1] if path[0] == "positions" else "roof").shows(path, value):
            yield key, *path


@pytest.mark.parametrize("shelf", SHELVES)
@pytest.mark.slow
def test_every_figure_changes_a_sheet_or_a_fight(shelf, edition):
    rules = edition.with_switches({"light-chassis": "modest"}) if shelf == "chassis" else edition
    parts = [(key, part) for on, key, part in on_sale(rules) if on == shelf]
    idle = [figure for key, part in parts for figure in idle_figures(shelf, key, part, rules)]
    # That switch puts the modest figure in place of the printed one, which the default rules show.
    if shelf == "chassis":
        printed = list(idle_figures(shelf, "light", edition.catalogue.chassis["light"], edition))
        idle = [figure for figure in idle if figure[0] != "light" or figure in printed]
    assert parts
    assert not idle


def test_a_figure_that_no_rule_reads_is_caught(edition):
    part = replace(edition.catalogue.accessories["sunroof"], cocoon_turns=3)
    rules = edition.with_sections({"catalogue": changed(edition.catalogue, ("accessories", "sunroof"), part)})
    assert list(idle_figures("accessories", "sunroof", part, rules)) == [("sunroof", "cocoon_turns")]
