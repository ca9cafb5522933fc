"""The attack calculator: what to roll, what it may do, and what it did."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import dropwhile
from typing import Any, Literal, NamedTuple

from ballistic.calculators.common.playing import play
from ballistic.calculators.common.road import surface_of
from ballistic.calculators.damage.shots import INPUTS, firer_of, sight_of, target_of
from ballistic.calculators.garage.wording import attack_text
from ballistic.calculators.kit import Answer, Calculator, Chart, Line, Sum, bar
from ballistic.combat.attack_odds import attack_odds
from ballistic.combat.car import Combatant
from ballistic.combat.hits import AnyTarget, aimed_part, exposure, land, mark_of
from ballistic.combat.lone_gunner import described_salvo
from ballistic.combat.targeting import Sight
from ballistic.combat.volley import Cover, Salvo, armor_dice, factor
from ballistic.combat.volley_odds import Odds, Tally, face_chance
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent, signed
from ballistic.core.working import Step
from ballistic.crew.occupant import Occupant

_BANDS = 5
_AT_ITEMS = ("item", "ammunition")


class _Plan(NamedTuple):
    """All that is known before any die is rolled."""

    salvo: Salvo
    target: AnyTarget
    sight: Sight
    answer: Answer


def _solve(edition: Edition, roll: RealDice, **given: Any) -> Answer:
    salvo, target, sight, before = _plan(tuple(given.items()), edition)
    played = play(lambda scene: land(target, [salvo], sight, scene, edition), roll, surface_of(given), given["dice"])
    if not roll.rolls and (played.needs or not face_chance(salvo.needs)):
        return before
    answer = replace(before, working=[*before.working, *played.working()])
    after = played.now(target)
    if (request := played.needs) and after is target:
        headline = _to_roll(request.dice, request.each_needs) if request.each_needs else f"Roll {request.dice}d"
        last = f"{played.reports[-1].step} " if played.reports else ""
        return replace(answer, headline=headline, detail=f"{last}Now roll for {request.purpose}.")
    armor, hp = _standing(target, target, sight, edition)
    armor_left, hp_left = _standing(after, target, sight, edition)
    changes = []
    if armor != armor_left:
        changes.append(f"Armor {armor} → {armor_left}.")
    if hp != hp_left:
        changes.append(f"{_mark(target, sight)} {hp} → {decimal(hp_left)}.")
    plain = f"{target.name} is {'hit' if changes else 'unharmed'}."
    notes = changes or [str(report.step) for report in played.reports[-1:] if not played.needs]
    headline, detail = played.told([target], edition, plain, *notes)
    later = list(dropwhile(lambda report: not report.car, played.reports))[1:]
    facts = {
        **before.facts,
        "armor_left": armor_left,
        "hp_left": hp_left,
        "follow_ups": [*(str(report.step) for report in later), *filter(None, [played.asks(edition)])],
        "outcome": " ".join(played.sentences(target)),
    }
    tone: Literal["good", "bad"] = "bad" if headline == plain and not changes else "good"
    return replace(answer, headline=headline, detail=detail, facts=facts, tone=tone)


@lru_cache(maxsize=16)
def _plan(inputs: tuple[tuple[str, object], ...], edition: Edition) -> _Plan:
    """Kept, so that entering dice never works out the odds again."""
    given = dict(inputs)
    target = target_of(given, edition)
    sight = sight_of(given, target)
    firer = firer_of(given, edition)
    salvo = described_salvo(firer, target, sight, surface_of(given), edition)
    (cover, hp) = exposure(target, sight, edition)
    odds = attack_odds([salvo], target, sight, edition)
    hit = face_chance(salvo.needs)
    mark = _mark(target, sight)
    end = _end(target, sight)
    armor = odds.armor.mean
    hull = odds.hull.mean
    facts = {
        "dice": salvo.shots,
        "needs": salvo.needs,
        "hit": hit,
        "mean_armor_damage": armor,
        "mean_hull_damage": hull,
        "wreck": odds.wreck,
        "armor_left": None,
        "hp_left": None,
        "follow_ups": None,
    }
    working = list(_working(salvo, target, sight, cover, edition))
    if firer.linked > 1:
        each = counted(salvo.shots // firer.linked, "shot")
        working.insert(0, Step(f"{each} × {firer.linked} linked weapons = {salvo.shots} dice.", "firelinks"))
    if not hit:
        detail = f"Each shot would need {salvo.needs} on one die."
        return _Plan(salvo, target, sight, Answer("No shot can hit", detail, facts, working, "bad"))
    certain = "A certain hit" if salvo.shots == 1 else f"All {salvo.shots} shots hit"
    to_armor = f"{decimal(armor, 1)} to armor and " if cover.hp else ""
    cooks_off = salvo.attack.fire and isinstance(target, Combatant) and _carries_explosives(target)
    caveat = ", not counting cook-offs" if cooks_off else ""
    detail = f"On average, {to_armor}{decimal(hull, 1)} to {mark.lower()}. {end}: {percent(odds.wreck)}{caveat}."
    charts = list(_charts(odds, cover.hp, hp, mark, end))
    answer = Answer(certain if hit == 1 else _to_roll(salvo.shots, salvo.needs), detail, facts, working, charts=charts)
    return _Plan(salvo, target, sight, answer)


def _carries_explosives(car: Combatant) -> bool:
    outside = (item for item in car.sheet.items if item.zone == "exterior")
    return any(item.attack and item.attack.blast for item in outside)


def _to_roll(dice: int, needs: int) -> str:
    return f"{counted(dice, 'die', 'dice')}, {'each ' if dice > 1 else ''}needs {needs}+"


def _mark(target: AnyTarget, sight: Sight) -> str:
    """What loses the HP that get past the armor."""
    if not isinstance(target, Combatant):
        return "HP"
    if sight.aim not in _AT_ITEMS:
        return "Hull" if sight.aim == "body" else sight.aim.title()
    number, lot = aimed_part(target, sight)
    return target.item(number).name if lot is None else "Can"


def _end(target: AnyTarget, sight: Sight) -> str:
    if isinstance(target, Occupant) or sight.aim == "driver":
        return "Down"
    if not isinstance(target, Combatant):
        return "Destroyed"
    if sight.aim in _AT_ITEMS:
        return "Destroyed" if aimed_part(target, sight)[1] is None else "Reached"
    return "Wreck" if sight.aim == "body" else "Blowout"


def _standing(target: AnyTarget, fresh: AnyTarget, sight: Sight, edition: Edition) -> tuple[int, int]:
    """The armor and HP of what was aimed at on the `fresh` target, even once it is destroyed."""
    if isinstance(target, Combatant) and isinstance(fresh, Combatant) and sight.aim in _AT_ITEMS:
        number, lot = aimed_part(fresh, sight)
        part = target.state.parts[number]
        return (part.shell, part.hp) if lot is None else (part.can_armor[lot], int(target.live(number)))
    cover, hp = exposure(target, sight, edition)
    return cover.hp, hp


def _working(salvo: Salvo, target: AnyTarget, sight: Sight, cover: Cover, edition: Edition) -> Iterator[Line]:
    attack = salvo.attack
    if salvo.bonus:
        yield Sum("To hit", salvo.bonus, signed)
        evaded = f", plus {sight.evasion} for evasion" if sight.evasion else ""
        rating = f"The Hit Rating is {mark_of(target, edition).rating}{evaded}."
        needs = "hits with no roll" if face_chance(salvo.needs) == 1 else f"needs {salvo.needs}+"
        yield Step(f"{rating} At {signed(salvo.bonus.total)}, each shot {needs}.", "to-hit", ("natural-one",))
    else:
        yield Step("Flames hit everything in their cone.", "flamethrower", ("flamer",))
    if attack.fire and isinstance(target, Combatant):
        yield Step("Fire damage is shared out like a collision's.", "flamethrower")
    for armor_die in () if attack.fire else armor_dice(attack, cover, edition):
        does = "A hit penetrates" if armor_die.penetration else "Armor deflects a hit"
        yield Step(f"{does} on {max(armor_die.needs, 1)}+.", "deflection", ("pen-vs-deflect",))
    yield Step(f"Each hit deals {attack_text(attack)}.", "damage")
    if (share := factor(attack, cover, edition, stopped=False)) != 1:
        yield Step(f"The target's protection cuts that to {percent(share)}.", "damage")
    if attack.blast and cover.hp:
        share = edition.combat.damage.deflected_blast
        yield Step(f"A deflected blast still deals {percent(share)} of its damage.", "blast")


def _charts(odds: Odds, armor: int, hp: int, mark: str, end: str) -> Iterator[Chart]:
    if armor:
        yield Chart("odds.columns", f"Armor lost, out of {armor}", _bars(odds.armor, armor, "0", "All"))
    if odds.hull.at_least(1):
        yield Chart(
            "odds.rows", f"{mark.removesuffix('HP')} HP lost, out of {hp}".strip(), _bars(odds.hull, hp, "None", end)
        )


def _bars(tally: Tally, whole: int, none: str, end: str) -> list[dict[str, str | float]]:
    """No loss, bands of equal width, and the loss of everything. The last band takes in a long, thin tail."""
    ways = tally.ways[:whole]
    likely = 0
    for total, count in enumerate(ways):
        likely = total if count * 1000 > tally.out_of else likely
    likely = likely or len(ways) - 1
    starts = list(range(1, likely + 1, math.ceil(likely / _BANDS) or 1))
    rows = [bar(none, Fraction(ways[0], tally.out_of), False)]
    for low, past in zip(starts, [*starts[1:], len(ways)], strict=False):
        label = str(low) if past == low + 1 else f"{low}–{past - 1}"
        rows.append(bar(label, Fraction(sum(ways[low:past]), tally.out_of), False))
    if len(tally.ways) > whole:
        rows.append(bar(end, tally.at_least(whole), True))
    return rows


ATTACK = Calculator("attack", "Attack", INPUTS, _solve, switches=("natural-one", "pen-vs-deflect", "bands", "blowout"))
