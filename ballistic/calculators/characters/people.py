"""The inputs and answers that the calculators about characters share."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, get_args

from ballistic.calculators.characters.drawings import health_track
from ballistic.calculators.common.handling import BARS
from ballistic.calculators.kit import Answer, Chart, Choice, Flag, Line, Number, Sum, Texts, bar
from ballistic.core.dice import Dice, DiceSum, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.odds import odds
from ballistic.crew.harm import Change, decline, stun, wound
from ballistic.crew.occupant import Occupant, State, new_occupant
from ballistic.crew.skills import SkillCheck, SkillResult, skill_chance

MOST = 1000


def gear_options(edition: Edition, field: str) -> dict[str, str]:
    """No gear, or any one item that has something in that field."""
    return {"none": "None", **{key: item.name for key, item in edition.gear.equipment.items() if getattr(item, field)}}


def worn(*ids: str) -> list[str]:
    """The gear among these choices."""
    return [key for key in ids if key != "none"]


def body_inputs(when: Callable[[Texts], bool] | None = None) -> tuple[Choice, Flag, Number, Number]:
    return (
        Choice("armor", "Worn armor", "none", partial(gear_options, field="hp_bonus"), when=when),
        Flag("helmet", "Racing helmet", when=when),
        Number("taken", "Damage so far", 0, 0, MOST, when=when, group="Already hurt"),
        Number("stun-taken", "Stun so far", 0, 0, MOST, when=when, group="Already hurt"),
    )


def described_person(name: str, given: Mapping[str, Any], edition: Edition) -> Occupant:
    """The person whom `body_inputs` describe, in a Nomex suit if that is given too."""
    gear = worn(given["armor"])
    if given["helmet"]:
        gear.append("racing-helmet")
    if given.get("nomex"):
        gear.append("nomex-suit")
    wounded = wound(new_occupant(name, edition, gear=gear), given["taken"], "shot", edition).after
    return stun(wounded, given["stun_taken"], "shot", edition).after


def harm_answer(
    person: Occupant,
    amount: DiceSum,
    harm: Callable[[int], Change],
    dice: Dice,
    edition: Edition,
    *,
    driving: bool = False,
) -> Answer:
    """The odds of each state until `amount` is rolled, and then what `harm` makes of it."""
    found = odds(amount.dice, lambda total: harm(max(total + amount.plus, 0)).after.state)
    chances = {state: found[state] for state in get_args(State) if state in found}
    try:
        change = harm(max(dice.total("the damage", amount), 0))
    except RollNeeded:
        change = None
    rows = [
        bar(_word(state).title(), p, change is not None and state == change.after.state) for state, p in chances.items()
    ]
    charts = [Chart("odds.rows", f"What {amount} can do", rows)] if amount.dice else []
    after = change.after if change else person
    picture = partial(health_track, after, edition)
    if change is None:
        out = sum(p for state, p in chances.items() if state not in ("fine", "stunned"))
        detail = f"Roll {amount}. " + ", ".join(f"{percent(p)} {_word(state)}" for state, p in chances.items()) + "."
        waiting = {"odds": chances, "state": None}
        return Answer(f"{percent(out)} to be taken out", detail, waiting, picture=picture, charts=charts)
    facts = {"odds": chances, "state": after.state, "hp": after.hp, "armor_hp": after.armor_hp, "stun": after.stun}
    state = "fights on" if after.state == "fine" else f"is {after.state}"
    headline = f"{person.name} {state}, with {decimal(after.hp)} HP."
    detail = _outlook(after, edition)
    if driving and change.dropped:
        detail += " A driver would lose the wheel."
    elif driving and change.wounded and after.conscious:
        detail += " A driver would make an injury check."
    return Answer(headline, detail, facts, change.steps, "good" if after.state == "fine" else "bad", picture, charts)


def _word(state: State) -> str:
    """Someone can be badly wounded and still be fine, so far as the rules care."""
    return "fighting" if state == "fine" else state


def _outlook(person: Occupant, edition: Edition) -> str:
    match person.state:
        case "stunned":
            points = edition.turn.points_lost_while_stunned
            handling = edition.turn.handling.lost_while_stunned
            return f"Lose {points} action points and {handling} handling for {counted(person.turns or 0, 'turn')}."
        case "unconscious":
            return f"Out cold for {edition.characters.stun.out_turns} turns."
        case "dying":
            return f"Dead in {counted(len(decline(person, edition)), 'turn')} without first aid."
        case "dead":
            return "Beyond help."
    wounds = counted(person.wounds, "wound") if person.wounds else "no wounds"
    return f"That makes {wounds}{f' and {person.stun} stun' if person.stun else ''} in all."


def skill_chart(caption: str, level: int, chance_at: Callable[[int], Fraction]) -> Chart:
    """The chance of passing at the levels around this one, which is marked."""
    first = max(level - BARS // 2, 0)
    return Chart("odds.columns", caption, [bar(str(n), chance_at(n), n == level) for n in range(first, first + BARS)])


def skill_answer(
    check: SkillCheck,
    result: SkillResult | None,
    *,
    waiting: str,
    passed: str,
    failed: str,
    steps: Sequence[Line] = (),
    facts: Mapping[str, object],
) -> Answer:
    """The odds until there is a result. One of the three sentences follows, as the case may be."""
    difficulty = check.difficulty.total
    success = skill_chance(check)
    working = [Sum("Difficulty", check.difficulty), *([result.step] if result else []), *steps]
    known = {"difficulty": difficulty, "success": success, "automatic": check.automatic, **facts}
    known |= {"passed": result.passed if result else None, "margin": result.margin if result else None}
    if result is None:
        headline = f"{percent(success)} to pass"
        detail = f"{_needs(check, success)} {waiting}".strip()
        return Answer(f"D{difficulty} · {headline}", detail, known, working, "plain" if success else "bad")
    if not result.passed:
        return Answer(f"D{difficulty} · Failed by {-result.margin}", failed, known, working, "bad")
    how = f"Passed by {result.margin}" if result.margin else "Passed exactly"
    headline = "No roll needed" if check.automatic else how
    return Answer(f"D{difficulty} · {headline}", passed, known, working, "good")


def _needs(check: SkillCheck, success: Fraction) -> str:
    if success == 1:
        return f"Any roll of {check.roll} will do."
    short = check.difficulty.total - check.bonus
    return f"{check.roll} must make {short} or more." if success else f"{check.roll} cannot make the {short} needed."
