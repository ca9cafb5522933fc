"""Who beats whom: the chance that each of two cars wrecks the other."""

from collections.abc import Iterator
from fractions import Fraction

from ballistic.advice.matchup import TURNS, Assault, assaulting
from ballistic.calculators.kit import Answer, AnyCar, Calculator, Chart, Number
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, percent
from ballistic.core.work import Work, stretch
from ballistic.core.working import Step
from ballistic.garage.car import Car
from ballistic.garage.sheet import Sheet, sheet_of

_RULE = "matchup"
_HALF = Fraction(1, 2)
ASSUMED = (
    "Each car keeps its best side toward one facing of the other, and its crew spend every action on the heaviest"
    " attack left. Both are moving, on a clear day.",
    "Left out: return fire, evasion, aimed shots, fires and cook-offs, dropped and hand weapons, rams, crashes, and"
    " harm to the crew, the powerplant or what is outside the armor. Only a hull at 0 HP counts as a wreck.",
)


def solve(edition: Edition, car: Car, rival: Car, range: int, net_speed: int) -> Work[Answer]:
    first = sheet_of(car, edition)
    second = sheet_of(rival, edition)
    names = car.name or "The car", rival.name or "The rival"
    names = names if names[0] != names[1] else (f"{names[0]} 1", f"{names[1]} 2")
    dealt = yield from stretch(assaulting(first, second, range, net_speed, edition), Fraction(0), _HALF)
    if car == rival:
        taken = dealt
    else:
        taken = yield from stretch(assaulting(second, first, range, net_speed, edition), _HALF, Fraction(1))
    ways = (first, names[0], names[1], dealt), (second, names[1], names[0], taken)
    averages = percent(dealt.average), percent(taken.average)
    left_out = list({**dealt.left_out, **taken.left_out})
    edge = f"Over the whole map, {names[0]} averages {averages[0]} and {names[1]} {averages[1]}."
    return Answer(
        _verdict(names, dealt, taken) + _not_counting(left_out),
        f"{weakness(names[0], taken)} {weakness(names[1], dealt)}",
        {
            "car_wrecks_rival": dealt.wreck,
            "rival_wrecks_car": taken.wreck,
            "car_weakest": taken.weakest,
            "rival_weakest": dealt.weakest,
            "not_counted": {"car": dealt.unused, "rival": taken.unused},
        },
        [Step(text, _RULE) for text in (edge, *(note for way in ways for note in _notes(*way)), *ASSUMED)],
        charts=[_heat_map(*way[1:]) for way in ways],
    )


def _verdict(names: tuple[str, str], dealt: Assault, taken: Assault) -> str:
    if max(dealt.average, taken.average) < Fraction(1, 1000):
        return "Neither is likely to be wrecked"
    # Averages are compared as they are shown, so that no edge rests on a difference too small to see.
    if percent(dealt.average) == percent(taken.average):
        return "An even match"
    return f"Edge: {names[0] if dealt.average > taken.average else names[1]}"


def _not_counting(kinds: list[str]) -> str:
    if not kinds:
        return ""
    *others, last = kinds
    return f", not counting {', '.join(others)} or {last}" if others else f", not counting {last}"


def weakness(name: str, assault: Assault) -> str:
    """Where the target is weak, with the first turn by which a wreck there is likely."""
    chances = assault.wreck[assault.weakest[0]]
    turns = assault.turns
    if not chances[-1]:
        return f"{name} always outlasts {TURNS} turns of shooting."
    where = f"weakest {_places(assault.weakest)}" if len(assault.weakest) < len(assault.wreck) else "alike all around"
    return f"{name} is {where}: {percent(chances[turns - 1])} in {counted(turns, 'turn')}."


def _places(facings: tuple[str, ...]) -> str:
    return "at the " + " and ".join(facings).replace("left and right", "sides")


def _notes(sheet: Sheet, name: str, target: str, assault: Assault) -> Iterator[str]:
    plan = assault.plans[assault.weakest[0]]
    fired = dict[str, int]()
    for salvo in (salvo for turn in plan for burst in turn for salvo in burst.salvos):
        fired[salvo.name] = fired.get(salvo.name, 0) + salvo.shots
    shots = ", ".join(f"{counted(count, 'shot')} of {weapon}" for weapon, count in fired.items()) or "nothing"
    unused = f" Not counted: {', '.join(assault.unused)}." if assault.unused else ""
    yield f"In {TURNS} turns at {target}'s {assault.weakest[0]}, {name} fires {shots}.{unused}"
    if not sheet.legal:
        yield f"{name} is not a legal car. {sheet.broken[0].text}"


def _heat_map(name: str, target: str, assault: Assault) -> Chart:
    rows: list[dict[str, str | float]] = [
        {
            "label": f"{facing} in {turns}",
            "facing": facing.title(),
            "turns": turns,
            "chance": round(float(chance), 4),
            "text": percent(chance),
        }
        for facing, chances in assault.wreck.items()
        for turns, chance in enumerate(chances, 1)
    ]
    return Chart("advice.wrecking", f"Chance that {name} wrecks {target}", rows)


MATCHUP = Calculator(
    "matchup",
    "Who beats whom?",
    (
        AnyCar("car", "Car", "warhawk"),
        AnyCar("rival", "Rival", "hannibal"),
        Number("range", "Range", 60, 0, 3000, unit="ft", step=15),
        Number("net-speed", "Net speed", 30, 0, 2 * limits.MPH, unit="mph", step=5),
    ),
    solve,
    switches=("natural-one",),
)
