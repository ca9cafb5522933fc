"""A driver's pool, rolled alone or against a rival's."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.kit import Answer, Calculator, Chart, Choice, Number, bar
from ballistic.calculators.wild_talents import inputs
from ballistic.calculators.wild_talents.drawings import road, stacks, track
from ballistic.calculators.wild_talents.inputs import MOST, ROLL, Stat
from ballistic.companions.wild_talents import pools, pursuit
from ballistic.companions.wild_talents.pools import HEIGHTS, SIDES, Set
from ballistic.companions.wild_talents.pursuit import LONGEST_RACE, Driver
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, percent
from ballistic.core.working import Step


def _solve_pool(edition: Edition, difficulty: int, sets: int, roll: RealDice, **given: int) -> Answer:
    """The odds of a set, and the sets in a real roll."""
    pool = inputs.pool_from(given, "", edition)
    success = pools.success_chance(pool, edition, difficulty=difficulty, sets=sets)
    widths = pools.width_odds(pool, edition, difficulty=difficulty)
    needs = pools.needs_step(difficulty, sets)
    chart = partial(inputs.width_chart, "The widest set that is high enough", widths, "None")
    facts = {"pool": str(pool), "success": success, "widths": widths, "set": None, "passed": None}
    working = [*pools.pool_steps(pool, edition), needs]
    detail = needs.text if sets > 1 or difficulty > HEIGHTS[0] else "Any set will do."
    answer = Answer(f"{pool} · {percent(success)} to succeed", detail, facts, working, charts=[chart(None)])
    try:
        rolled = pools.roll_pool(pool, "the pool", roll)
    except RollNeeded:
        return answer
    best = pools.best_set(pool, rolled, edition, difficulty=difficulty)
    made = pools.count_sets(pool, rolled, difficulty, edition)
    passed = made >= sets
    verdict = "Success" if passed else "Failure"
    return replace(
        answer,
        headline=f"{verdict} · {best if sets == 1 else counted(made, 'set')}" if made else verdict,
        detail=f"Width {best.width}, Height {best.height}." if passed and sets == 1 else needs.text,
        facts=facts | {"set": best._asdict() if best.width else None, "passed": passed},
        tone="good" if passed else "bad",
        picture=partial(stacks, pool, rolled, best),
        charts=[chart(best.width)],
    )


POOL = Calculator(
    "wild-talents pool",
    "Roll a pool",
    (
        Number("dice", "Dice, after modifiers", 6, 0, MOST),
        inputs.height_input("difficulty", "Difficulty", 1),
        Number("sets", "Sets needed", 1, 1, SIDES),
        *inputs.special_dice("", "Special dice and lost wheels"),
        ROLL,
    ),
    _solve_pool,
)


_RESULTS = {"first": "You win", "second": "Your rival wins", "dead-heat": "Dead heat", "racing": "Still racing"}
_RACE = only_for("kind", "race")
_YOURS = "More about your car"
_RIVALS = "More about your rival's"


def _solve_pursuit(edition: Edition, kind: str, gap: int, goal: int, roll: RealDice, **given: Any) -> Answer:
    """A chase or a race: the odds to the end, and one round with real dice."""
    you, rival = (
        Driver(inputs.pool_from(given, who, edition), int(given[f"{who}speed"]), given[f"{who}penalty"])
        for who in ("", "rival_")
    )
    sets = None
    with suppress(RollNeeded):
        ours = pools.best_set(you.pool, pools.roll_pool(you.pool, "your car", roll), edition)
        sets = ours, pools.best_set(rival.pool, pools.roll_pool(rival.pool, "your rival", roll), edition)
    if kind == "race":
        answer = _race(you, rival, (given["so_far"], given["rival_so_far"]), goal, sets, edition)
    else:
        answer = _chase(you, rival, gap, sets, edition)
    steps = [*pools.pool_steps(you.pool, edition), *pools.pool_steps(rival.pool, edition)]
    if you.penalty or rival.penalty:
        text = f"This round, hazards cost you {you.penalty} Width and your rival {rival.penalty}."
        steps.append(Step(text, "wt-races", ("wt-hazard",)))
    detail = f"You rolled {sets[0]}, and your rival {sets[1]}." if sets else answer.detail
    return replace(answer, detail=detail, working=[*steps, *answer.working])


def _moved(change: int) -> str:
    return f"{'Opens' if change > 0 else 'Closes'} by {abs(change)}" if change else "Holds"


def _chase(you: Driver, rival: Driver, gap: int, sets: tuple[Set, Set] | None, edition: Edition) -> Answer:
    caught, escapes = pursuit.chase_odds(you, rival, gap, edition)
    changes = pursuit.gap_change_odds(you, rival, edition)
    shrinks = sum(chance for change, chance in changes.items() if change < 0)
    change = pursuit.gap_change(you, sets[0], rival, sets[1], edition) if sets else None
    now = pursuit.new_gap(gap, change or 0, edition)
    headline = f"{percent(shrinks)} to gain ground"
    if sets:
        headline = {0: "You are level", edition.wild_talents.chase.escape: "Your rival escapes"}.get(now, f"Gap {now}")
    rows = [bar(_moved(by), chance, by == change if sets else by < 0) for by, chance in changes.items()]
    return Answer(
        headline,
        f"In the end you draw level {percent(caught)} of the time, and your rival escapes {percent(escapes)}.",
        {"shrinks": shrinks, "changes": changes, "caught": caught, "escapes": escapes, "gap": now if sets else None},
        [Step("The gap changes by the difference in Width.", "wt-chases", ("wt-chase", "wt-set-choice"))],
        picture=partial(road, now, edition),
        charts=[Chart("odds.rows", "What this round does to the gap", rows)],
    )


def _race(
    you: Driver, rival: Driver, totals: tuple[int, int], goal: int, sets: tuple[Set, Set] | None, edition: Edition
) -> Answer:
    odds, rounds = pursuit.race_odds(you, rival, totals, goal, edition)
    headline = f"{percent(odds['first'])} to win"
    result = None
    if sets:
        ours = pursuit.gained(sets[0], you.penalty)
        theirs = pursuit.gained(sets[1], rival.penalty)
        totals = totals[0] + ours.width, totals[1] + theirs.width
        result = pursuit.race_result(totals, you, rival, goal)
        headline = f"{_RESULTS[result]} · {totals[0]} to {totals[1]}"
    rows = [bar(_RESULTS[end], chance, end == "first") for end, chance in odds.items() if chance]
    return Answer(
        headline,
        f"Your rival is first to {goal} Width {percent(odds['second'])} of the time.",
        {"odds": odds, "rounds": rounds, "totals": totals, "result": result},
        [Step("Each round, add your set's Width to your total.", "wt-races", ("wt-race-tie", "wt-set-choice"))],
        picture=partial(track, totals, goal),
        charts=[Chart("odds.rows", f"How the race stands within {counted(rounds, 'round')}", rows)],
    )


PURSUIT = Calculator(
    "wild-talents pursuit",
    "Chase or race",
    (
        Choice("kind", "You are in a", "chase", {"chase": "Chase", "race": "Race"}),
        Number("gap", "Gap to your rival", 2, 0, MOST, when=only_for("kind", "chase")),
        Number("goal", "Width to win", 10, 1, LONGEST_RACE, when=_RACE),
        Number("dice", "Your dice, with Speed", 5, 0, MOST),
        Number("rival-dice", "Rival's, with Speed", 4, 0, MOST),
        Number("so-far", "Your Width so far", 0, 0, LONGEST_RACE, when=_RACE),
        Number("rival-so-far", "Rival's Width so far", 0, 0, LONGEST_RACE, when=_RACE),
        *(
            field
            for prefix, group in (("", _YOURS), ("rival-", _RIVALS))
            for field in (
                Stat(f"{prefix}speed", "Speed, to break ties", group=group),
                Number(f"{prefix}penalty", "Hazard penalty", 0, 0, MOST, group=group),
                *inputs.special_dice(prefix, group),
            )
        ),
        ROLL,
    ),
    _solve_pursuit,
)
