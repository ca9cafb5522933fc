"""Chases and races."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ballistic.companions.wild_talents.pools import NO_SET, Pool, Set, all_rolls, best_set_ways
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range

LONGEST_RACE = 50
# A race can stall forever, so its odds stop at this many rounds, or once this little is left undecided.
_ROUNDS = 100
_NEGLIGIBLE = 10_000


class Driver(NamedTuple):
    """`speed` only breaks ties, being in the pool already. `penalty` is Width lost to a hazard, this round only."""

    pool: Pool
    speed: int = 0
    penalty: int = 0


def gained(found: Set, penalty: int) -> Set:
    """What is left of a set after a hazard's penalty."""
    return Set(found.width - penalty, found.height) if found.width > penalty else NO_SET


def _gains(driver: Driver, edition: Edition) -> Counter[Set]:
    stats = edition.wild_talents.stats
    ways = Counter[Set]()
    check_range("speed", driver.speed, stats.lowest, stats.highest)
    check_range("penalty", driver.penalty, 0, edition.wild_talents.dice.most)
    for found, count in best_set_ways(driver.pool, edition).items():
        ways[gained(found, driver.penalty)] += count
    return ways


def _by_width(gains: Counter[Set]) -> Counter[int]:
    widths = Counter[int]()
    for found, count in gains.items():
        widths[found.width] += count
    return widths


def _edge(chaser: Driver, quarry: Driver, edition: Edition) -> int:
    return edition.wild_talents.chase.edge * ((quarry.speed > chaser.speed) - (quarry.speed < chaser.speed))


def gap_change(chaser: Driver, chasing: Set, quarry: Driver, fleeing: Set, edition: Edition) -> int:
    """What one round's sets add to the gap."""
    chasing = gained(chasing, chaser.penalty)
    fleeing = gained(fleeing, quarry.penalty)
    return _edge(chaser, quarry, edition) if chasing == fleeing != NO_SET else fleeing.width - chasing.width


def gap_change_odds(chaser: Driver, quarry: Driver, edition: Edition) -> dict[int, Fraction]:
    chasing = _gains(chaser, edition)
    fleeing = _gains(quarry, edition)
    ways = Counter[int]()
    for lost, first in _by_width(fleeing).items():
        for won, second in _by_width(chasing).items():
            ways[lost - won] += first * second
    identical = sum(count * fleeing[found] for found, count in chasing.items() if found.width)
    ways[0] -= identical
    ways[_edge(chaser, quarry, edition)] += identical
    rolls = all_rolls(chaser.pool) * all_rolls(quarry.pool)
    return {change: Fraction(ways[change], rolls) for change in sorted(ways) if ways[change]}


def new_gap(gap: int, change: int, edition: Edition) -> int:
    return min(max(gap + change, 0), edition.wild_talents.chase.escape)


def chase_odds(chaser: Driver, quarry: Driver, gap: int, edition: Edition) -> tuple[Fraction, Fraction]:
    """The chances that the chaser draws level first and that the quarry escapes first, from the next round on."""
    escape = edition.wild_talents.chase.escape
    check_range("gap", gap, 0, escape - 1)

    def moves(start: int, changes: dict[int, Fraction]) -> list[Fraction]:
        row = [Fraction(0)] * (escape + 1)
        for change, chance in changes.items():
            row[new_gap(start, change, edition)] += chance
        return row

    later = gap_change_odds(chaser._replace(penalty=0), quarry._replace(penalty=0), edition)
    rows = [*(moves(start, later) for start in range(1, escape)), moves(gap, gap_change_odds(chaser, quarry, edition))]
    # Take out each gap in turn, sending whatever reaches it on to wherever it would go next.
    for middle in range(1, escape):
        onward = rows.pop(0)
        leaves = 1 - onward[middle]
        for row in rows if leaves else ():
            share = row[middle] / leaves
            row[:] = [Fraction(0) if at == middle else now + share * onward[at] for at, now in enumerate(row)]
    return rows[0][0], rows[0][escape]


def race_result(totals: tuple[int, int], first: Driver, second: Driver, goal: int) -> str:
    """One of "first", "second", "dead-heat", or "racing" while both totals are short of the goal."""
    if max(totals) < goal:
        return "racing"
    ours = (totals[0], first.speed)
    theirs = (totals[1], second.speed)
    return "first" if ours > theirs else "second" if theirs > ours else "dead-heat"


def race_odds(
    first: Driver, second: Driver, totals: tuple[int, int], goal: int, edition: Edition
) -> tuple[dict[str, Fraction], int]:
    """The chance of each result within some number of rounds, and that number."""
    check_range("goal", goal, 1, LONGEST_RACE)
    for total in totals:
        check_range("Width so far", total, 0, goal - 1)
    ways = dict.fromkeys(("first", "second", "dead-heat", "racing"), 0)
    rolls = 1
    each_round = all_rolls(first.pool) * all_rolls(second.pool)
    runs = _finishes(first, totals[0], goal, edition), _finishes(second, totals[1], goal, edition)
    for rounds, (ours, theirs) in enumerate(zip(*runs, strict=True), 1):
        ways = {result: count * each_round for result, count in ways.items()}
        rolls = rolls * each_round
        ways["racing"] = 0
        for our_total, our_ways in ours.items():
            for their_total, their_ways in theirs.items():
                ways[race_result((our_total, their_total), first, second, goal)] += our_ways * their_ways
        if ways["racing"] * _NEGLIGIBLE < rolls or rounds == _ROUNDS:
            break
    return {result: Fraction(count, rolls) for result, count in ways.items()}, rounds


def _finishes(driver: Driver, total: int, goal: int, edition: Edition) -> Iterator[dict[int, int]]:
    """For each round, the ways to cross the line then with each total, and under 0 the ways to be still short."""
    widths, later = (_by_width(_gains(each, edition)) for each in (driver, driver._replace(penalty=0)))
    short = {total: 1}
    while True:
        reached: dict[int, int] = {}
        for before, ways in short.items():
            for width, count in widths.items():
                reached[before + width] = reached.get(before + width, 0) + ways * count
        short = {now: ways for now, ways in reached.items() if now < goal}
        widths = later
        yield {0: sum(short.values())} | {now: ways for now, ways in reached.items() if now >= goal}
