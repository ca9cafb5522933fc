"""Matchups against odds worked out apart from the rules' code."""

from fractions import Fraction

import icepool
import pytest

from ballistic.advice.matchup import TURNS, assault
from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.core.errors import InputError
from ballistic.fight.actions import NextTurn, Shoot, Start
from ballistic.fight.fight import Fight
from ballistic.garage.files import parse_cars
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of

TARGET = """body: subcompact
powerplant: micro
armor: {front: [1 kevlar, 1 steel], left: [1 kevlar, reactive], right: 1 kevlar}"""
# Each facing's layers from the outside in, as (HP, DV).
LAYERS = {"front": [(10, 3), (30, 5)], "rear": [], "left": [(10, 3)], "right": [(10, 3)]}
HULL = 25


def sheet(text, edition):
    return sheet_of(parse_cars(f"format: 1\n{text}", "car.yaml", edition)[0], edition)


def test_fewer_turns_give_the_first_of_the_same_chances(edition):
    car, rival = (sheet_of(sample_car(name, edition), edition) for name in ("typhoon", "skeeter"))
    whole, short = (assault(car, rival, 60, 20, edition, turns).wreck for turns in (TURNS, 2))
    assert short == {facing: chances[:2] for facing, chances in whole.items()}
    assert any(chances[1] for chances in short.values())


def shooter(weapons, edition):
    return sheet(f"body: sedan\npowerplant: large\n{weapons}", edition)


def volley(salvo, facing, taken):
    """Every shot of an attack meets the layer that was outermost when it began."""
    depths = [(sum(hp for hp, _ in LAYERS[facing][: n + 1]), dv) for n, (_, dv) in enumerate(LAYERS[facing])]
    dv = next((dv for depth, dv in depths if taken < depth), None)
    attack = salvo.attack
    share = Fraction(1, 2) if attack.blast and facing == "left" and dv else 1

    def shot(to_hit, to_deflect, rolled):
        deflected = dv and to_deflect >= min(max(dv + attack.pierce, 2), 6)
        kept = (Fraction(1, 2) if attack.blast else 0) if deflected else 1
        return max(rolled + attack.damage.plus, 0) * kept * share * (to_hit >= salvo.needs)

    one = icepool.map(shot, icepool.d6, icepool.d6, attack.damage.dice @ icepool.d6)
    return (salvo.shots @ one).map(lambda total: total // 1)


def brute_force(plan, facing):
    whole, taken, chances = HULL + sum(hp for hp, _ in LAYERS[facing]), icepool.Die([0]), []
    for turn in plan:
        for (salvo,) in (burst.salvos for burst in turn):
            dice = {depth: volley(salvo, facing, depth) for depth in (0, 10, 40)}
            taken = taken.map(lambda n, dice=dice: n + dice[max(d for d in dice if d <= n)]).clip(0, whole)
        chances.append(taken.probability(whole))
    return tuple(chances)


def shots(plan):
    return [[sum(salvo.shots for salvo in burst.salvos) for burst in turn] for turn in plan]


@pytest.mark.parametrize(
    ("weapons", "fired"),
    [
        ("interior: {item: hmg, rof: 4, ammo: 14}", [[4], [4], [4], [2], []]),
        ("exterior: 7 light-rocket", [[5, 2], [], [], [], []]),
        ("interior: {item: 2 mmg, rof: 4, link: a, ammo: 12 armor-piercing}", [[8], [8], [8], [], []]),
        # The driver has actions for two of the three guns, and turns to the third when those are empty.
        ("interior: {item: 3 mmg, rof: 4, ammo: 8}", [[4, 4], [4, 4], [4], [4], []]),
    ],
)
def test_the_odds_equal_brute_force(weapons, fired, edition):
    result = assault(shooter(weapons, edition), sheet(TARGET, edition), 200, 35, edition)
    for facing in LAYERS:
        assert shots(result.plans[facing]) == fired
        assert result.wreck[facing] == brute_force(result.plans[facing], facing)
    assert any(0 < chance < 1 for chance in result.wreck["front"])


def burned_and_shot(plan, facing, outside):
    """Follows armor and hull apart. Flames are dealt a point at a time: hull, armor, then each item outside."""
    full = sum(hp for hp, _ in LAYERS[facing])

    def flame(lost, hull, rolled, to_deflect):
        takers = ["hull", *(["armor"] if lost < full else []), *["item"] * outside]
        points = [takers[point % len(takers)] for point in range(rolled)]
        dv = 3 if lost < 10 else 5
        return worn(lost, hull + points.count("hull"), 0 if to_deflect >= dv else points.count("armor"))

    def worn(lost, hull, damage):
        hull += max(lost + damage - full, 0)
        return (full, HULL) if hull >= HULL else (min(lost + damage, full), hull)

    car, chances = icepool.Die([(0, 0)]), []
    for turn in plan:
        for salvo in (salvo for burst in turn for salvo in burst.salvos):
            if salvo.attack.fire:
                car = car.map(lambda at, rolled, die: flame(*at, rolled, die), 2 @ icepool.d6, icepool.d6, star=False)
            else:
                dice = {depth: volley(salvo, facing, depth) for depth in (0, 10, 40)}
                by_lost = [dice[max(d for d in dice if d <= lost)] for lost in range(full + 1)]
                car = car.map(lambda at, by=by_lost: by[at[0]].map(lambda n: worn(*at, n)), star=False)
        chances.append(car.probability((full, HULL)))
    return tuple(chances)


@pytest.mark.parametrize(
    ("weapons", "fired", "outside"),
    [
        ("interior: {item: flamethrower, ammo: 4}", [[1], [1], [1], [1], []], 0),
        ("interior: [{item: flamethrower, ammo: 3}, {item: hmg, rof: 2, ammo: 4}]", [[1, 2], [1, 2], [1], [], []], 1),
    ],
)
def test_the_odds_of_flames_equal_brute_force(weapons, fired, outside, edition):
    target = sheet(TARGET + "\nexterior: turret" * outside, edition)
    result = assault(shooter(weapons, edition), target, 60, 35, edition)
    for facing in "front", "rear", "right":
        assert list(map(sorted, shots(result.plans[facing]))) == fired
        assert result.wreck[facing] == burned_and_shot(result.plans[facing], facing, outside)
    assert 0 < result.wreck["right"][-1] < 1


def first_wreck(fight, dice):
    """The turn in which two guns, fired for as long as they have rounds, wreck the target from behind."""
    for turn in range(1, TURNS + 1):
        for gun in fight.car("Gunner").numbers("gun"):
            if any(fight.car("Gunner").state.parts[gun].rounds):
                fight = fight.begin(Shoot("Gunner", str(gun), target="Target", side="rear", feet=30))
                while needs := fight.preview.needs:
                    fight = fight.spend(0) if isinstance(needs, Question) else fight.roll(dice)
                fight = fight.apply()
                if fight.car("Target").wrecked:
                    return turn
        fight = fight.do(NextTurn()).do(NextTurn())
    return TURNS + 1


def test_the_odds_agree_with_seeded_fights(edition):
    # From behind, no hit reaches the driver or the motor, and at a crawl none causes a crash.
    gunner = shooter("interior: [{item: hmg, rof: 4, ammo: 4}, {item: lmg, rof: 6, ammo: 24}]", edition)
    target = sheet("body: subcompact\npowerplant: micro\narmor: {rear: [1 kevlar, 1 steel]}", edition)
    fight = Fight.new(edition).add(gunner.car, 5, "Gunner").add(target.car, 5, "Target").do(Start(), 6, 1)
    dice, runs = RandomDice(9), 150
    turns = [first_wreck(fight, dice) for _ in range(runs)]
    chances = assault(gunner, target, 30, 0, edition).wreck["rear"]
    assert sum(0.1 < chance < 0.9 for chance in chances) >= 2
    for turn, chance in enumerate(chances, 1):
        spread = (chance * (1 - chance) / runs) ** 0.5
        assert abs(sum(first <= turn for first in turns) / runs - chance) <= 3 * spread + 1 / runs


def test_it_fires_from_its_best_side_and_with_every_gunner(edition):
    guns = "interior: [{item: lmg, rof: 6, ammo: 99}, {item: 3 hmg, rof: 4, facing: rear, ammo: 99}"
    target = sheet(TARGET, edition)
    alone = assault(shooter(f"{guns}]", edition), target, 30, 0, edition).plans["front"]
    crewed = shooter(f"{guns}, gun-controls, passenger-seat]\ncrew: [{{name: A}}, {{name: B}}]", edition)
    assert {burst.order.toward for turn in alone for burst in turn} == {"rear"}
    assert shots(alone) == [[4, 4]] * TURNS
    assert shots(assault(crewed, target, 30, 0, edition).plans["front"]) == [[4, 4, 4]] * TURNS


def test_range_and_net_speed_make_a_wreck_less_likely(edition):
    cars = shooter("exterior: 7 light-rocket", edition), sheet(TARGET, edition)
    near, far, fast = (assault(*cars, *terms, edition).wreck["rear"][0] for terms in ((30, 0), (900, 0), (30, 120)))
    assert near > max(far, fast)


def test_what_is_left_out_is_named_or_refused(edition):
    firebug = sheet_of(sample_car("firebug", edition), edition)
    assert assault(firebug, firebug, 10, 0, edition).unused == ("the fires that its Flamethrower starts",)
    assert assault(firebug, firebug, 80, 0, edition).unused == ()
    with pytest.raises(InputError, match="penetration"):
        assault(firebug, firebug, 10, 0, edition.with_switches({"pen-vs-deflect": "penetration"}))
    with pytest.raises(InputError, match="feet"):
        assault(firebug, firebug, -1, 0, edition)
