import pytest

from ballistic import BallisticError
from ballistic.garage.samples import compare, printed_car, sample_car
from ballistic.garage.sheet import sheet_of

# Each car's body and option, from chapter 8.
SAMPLES = {
    "skeeter": ("subcompact", None),
    "firebug": ("subcompact", "hatchback"),
    "hyena": ("subcompact", None),
    "stiletto": ("compact", None),
    "thrasher": ("compact", "truck"),
    "pioneer": ("compact", "hatchback"),
    "vulture": ("midsize", None),
    "coyote": ("midsize", None),
    "typhoon": ("midsize", None),
    "sidewinder": ("midsize", "truck"),
    "warhawk": ("sedan", None),
    "carnivore": ("sedan", None),
    "boomslang": ("sedan", "station-wagon"),
    "hannibal": ("sedan", "truck"),
    "penumbra": ("luxury", None),
    "tyrant": ("luxury", "truck"),
    "cutthroat": ("luxury", None),
    "paladin": ("luxury", "station-wagon"),
}
REPAIRED = {"skeeter": (110, 20), "firebug": (80, 20), "pioneer": (110, 20), "vulture": (120, 20), "typhoon": (125, 20)}


def test_the_books_eighteen_cars_are_all_there(edition):
    assert set(edition.cars) == set(edition.catalogue.samples) == set(SAMPLES)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_legal_and_has_the_books_body(edition, name):
    sheet = sheet_of(sample_car(name, edition), edition)
    assert (sheet.car.name, sheet.car.body, sheet.car.option) == (name.title(), *SAMPLES[name])
    assert sheet.broken == ()
    assert not any(member.warnings for member in sheet.crew)
    assert all(item.shots for item in sheet.items if item.is_weapon)


def test_each_new_design_nearly_fills_a_budget_of_its_own(edition):
    budgets = {name: sample.budget for name, sample in edition.catalogue.samples.items() if not sample.printed}
    assert len(set(budgets.values())) == 13
    for name, budget in budgets.items():
        assert 0.9 * budget < sheet_of(sample_car(name, edition), edition).cost <= budget, name


@pytest.mark.parametrize("name", REPAIRED)
def test_a_printed_car_can_be_had_as_printed_and_as_repaired(edition, case, name):
    assert sheet_of(printed_car(name, edition), edition).bill == sheet_of(case(name), edition).bill
    repaired = sheet_of(sample_car(name, edition), edition)
    assert (repaired.top_speed, repaired.acceleration) == REPAIRED[name]
    assert len(compare(name, edition)) >= 5


def test_printed_figures_stand_beside_recomputed_ones(edition):
    rows = {row.figure: row[1:] for row in compare("typhoon", edition)}
    assert rows["cost"] == (24685, 28455, 29455)
    assert rows["weight"] == (3366, 4038, 4588)
    assert rows["handling-bonus"] == (5, 5, 5)


def test_a_new_design_has_no_printed_form(edition):
    with pytest.raises(BallisticError, match="no printed design"):
        printed_car("hyena", edition)
