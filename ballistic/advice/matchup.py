"""The exact chance that one car's fire wrecks another, through each facing, turn by turn."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from math import lcm
from typing import NamedTuple

from ballistic.advice.gunfire import Flames, Plan, Survivors, material_of, plan_of
from ballistic.combat.car import Combatant, combatant
from ballistic.combat.damage import FLANKS, worn_down
from ballistic.combat.targeting import Sight
from ballistic.combat.volley import Cover, Salvo, penetrates
from ballistic.combat.volley_odds import Tally, volley_of
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.tables.parts import SIDES
from ballistic.core.work import Work, finish, stretch
from ballistic.garage.sheet import Sheet

TURNS = 5
_ROWS_PER_STEP = 8
_volley = lru_cache(maxsize=64)(volley_of)


class Assault(NamedTuple):
    """`wreck[facing][n]` is the chance of a wreck within n + 1 turns.

    `left_out` names, by kind, what the attacker is armed with that those chances do not count.
    """

    wreck: Mapping[str, tuple[Fraction, ...]]
    plans: Mapping[str, Plan]
    left_out: Mapping[str, tuple[str, ...]]

    @property
    def unused(self) -> tuple[str, ...]:
        return tuple(chain(*self.left_out.values()))

    @property
    def turns(self) -> int:
        """The fewest in which a wreck is as likely as not through some facing, or else all of them."""
        best = [max(chances) for chances in zip(*self.wreck.values(), strict=True)]
        return next((turn for turn, chance in enumerate(best, 1) if 2 * chance >= 1), len(best))

    @property
    def weakest(self) -> tuple[str, ...]:
        """The facings with the best chance of a wreck in that many turns."""
        chances = {facing: row[self.turns - 1] for facing, row in self.wreck.items()}
        return tuple(facing for facing, chance in chances.items() if chance == max(chances.values()))

    @property
    def average(self) -> Fraction:
        """Over every facing and every number of turns."""
        return sum(chain(*self.wreck.values()), Fraction(0)) / sum(map(len, self.wreck.values()))


def assault(attacker: Sheet, target: Sheet, feet: int, net_speed: int, edition: Edition, turns: int = TURNS) -> Assault:
    """Both cars are moving, on a clear day. The target neither evades nor shoots back, and only its hull counts.

    With fewer `turns`, the plan of fire is the same, and only its first chances are worked out.
    """
    return finish(assaulting(attacker, target, feet, net_speed, edition, turns))


def assaulting(
    attacker: Sheet, target: Sheet, feet: int, net_speed: int, edition: Edition, turns: int = TURNS
) -> Work[Assault]:
    """`assault`, a little at a time."""
    if penetrates(edition):
        raise InputError("matchups are worked out for deflection only, so turn off the penetration house rule")
    car = combatant(attacker, edition)
    mark = combatant(target, edition)
    wreck: dict[str, tuple[Fraction, ...]] = {}
    plans: dict[str, Plan] = {}
    known: dict[object, tuple[Plan, tuple[Fraction, ...]]] = {}
    for done, facing in enumerate(SIDES):
        alike = facing in FLANKS, _covers(mark, facing)
        if alike not in known:
            plan = plan_of(car, mark, Sight(facing, feet, net_speed), TURNS, edition)
            span = Fraction(done, len(SIDES)), Fraction(done + 1, len(SIDES))
            known[alike] = plan, (yield from stretch(_wreck_chances(plan[:turns], mark, facing, edition), *span))
        plans[facing], wreck[facing] = known[alike]
    return Assault(wreck, plans, _left_out(car, plans, edition))


def _left_out(car: Combatant, plans: Mapping[str, Plan], edition: Edition) -> dict[str, tuple[str, ...]]:
    fired = [salvo for plan in plans.values() for turn in plan for burst in turn for salvo in burst.salvos]
    kinds = {
        "fires": [f"the fires that its {salvo.name} starts" for salvo in fired if salvo.attack.burn_time],
        "dropped weapons": [car.item(number).name for number in car.numbers("dispenser")],
        "rams": [part.name for _, part in car.accessories() if part.ram],
        "hand weapons": [edition.gear.items[held.id].name for hands in car.state.hands for held in hands],
    }
    return {kind: tuple(dict.fromkeys(names)) for kind, names in kinds.items() if names}


def _covers(car: Combatant, facing: str) -> tuple[tuple[Cover, int], ...]:
    """What an attack meets as the damage mounts, and for how many points: each material, and then the bare hull."""
    covers = []
    lost = 0
    for run in car.sheet.facings[facing].armor:
        covers.append((material_of(worn_down(car, facing, lost), facing), run.hp))
        lost += run.hp
    return *covers, (Cover(), max(car.state.hull, 0))


def _wreck_chances(plan: Plan, target: Combatant, facing: str, edition: Edition) -> Work[tuple[Fraction, ...]]:
    """Shots come off the armor and then the hull, so their total is all that one attack leaves for the next."""
    *armor, (bare, hull) = _covers(target, facing)
    flames = Flames(target, facing, edition)
    survivors: Survivors = {0: Tally((1,), 1)}
    chances = []
    for turn, attacks in enumerate(plan):
        share = Fraction(turn, len(plan))
        for burst in attacks:
            if shots := tuple(salvo for salvo in burst.salvos if not salvo.attack.fire):
                for burnt, totals in survivors.items():
                    survivors[burnt] = yield from _struck(totals, shots, [*armor, (bare, hull - burnt)], share, edition)
            for salvo in burst.salvos:
                for _ in range(salvo.shots if salvo.attack.fire else 0):
                    survivors = flames.after(survivors, salvo)
                    yield share
        chances.append(1 - sum((totals.at_least(0) for totals in survivors.values()), Fraction(0)))
    return tuple(chances)


def _struck(
    survivors: Tally, salvos: tuple[Salvo, ...], covers: Sequence[tuple[Cover, int]], share: Fraction, edition: Edition
) -> Work[Tally]:
    met: list[tuple[Tally, int]] = []
    start = 0
    for cover, points in covers:
        if any(reached := survivors.ways[start : start + points]):
            volley = _volley(salvos, cover, edition).damage
            met += [(volley, start + more) for more, ways in enumerate(reached) if ways]
            yield share
        start += points
    out_of = lcm(*(volley.out_of for volley, _ in met))
    after = [0] * start
    for row, (volley, taken) in enumerate(met):
        scaled = survivors.ways[taken] * (out_of // volley.out_of)
        for total, ways in enumerate(volley.ways[: len(after) - taken], taken):
            after[total] += scaled * ways
        if row % _ROWS_PER_STEP == 0:
            yield share
    return Tally(tuple(after), survivors.out_of * out_of)
