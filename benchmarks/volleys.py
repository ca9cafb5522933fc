"""The exact odds of a volley in CPython, beside the same sum in plain icepool."""

import statistics
import time
from fractions import Fraction

import icepool

from ballistic import load_edition
from ballistic.combat.volley import Cover, Salvo
from ballistic.combat.volley_odds import volley_odds
from benchmarks.goals import Goal, faster

_COVER = Cover(hp=100, dv=3)
_HULL = 55
# One run for each, so that no cached sum is used twice.
_NEEDS = range(2, 7)
_VOLLEYS = {"One shot": 1, "A 20-shot burst": 20, "Five linked Gatling guns": 100}


def _by_icepool(salvo: Salvo) -> Fraction:
    through = (icepool.d6 >= salvo.needs) & (icepool.d6 < _COVER.dv)
    damage = salvo.shots @ through.if_else(salvo.attack.damage.dice @ icepool.d6, 0)
    return Fraction(damage.probability(">=", _COVER.hp + _HULL))


def report() -> list[Goal]:
    edition = load_edition()
    gun = edition.catalogue.guns["gatling-gun"]
    print("| Exact odds | Ballistic, median | icepool, median | Times faster |\n|---|---|---|---|")
    for title, shots in _VOLLEYS.items():
        ours = []
        theirs = []
        for needs in _NEEDS:
            salvo = Salvo(gun.name, gun.attack, shots, needs)
            start = time.perf_counter()
            wreck = volley_odds([salvo], _COVER, _HULL, edition).wreck
            middle = time.perf_counter()
            expected = _by_icepool(salvo)
            theirs.append((time.perf_counter() - middle) * 1000)
            ours.append((middle - start) * 1000)
            assert wreck == expected
        mine = statistics.median(ours)
        other = statistics.median(theirs)
        print(f"| {title} | {mine:.2f} ms | {other:.2f} ms | {other / mine:.1f} |", flush=True)
    return [faster(f"{title}, against plain icepool", other / mine, 10)]
