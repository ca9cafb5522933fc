"""What is unbalanced, in words. Each sentence is worked out from the duels, and claims only what is beyond luck."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ballistic.advice.playtest.balance import Standing, duels_of, price_chance, price_slope, record_of, standings
from ballistic.advice.playtest.changes import effects_of
from ballistic.advice.playtest.study import Playtest
from ballistic.advice.simulation.confidence import RISK, Share, beyond_luck, paired_luck, rough, share_of
from ballistic.advice.simulation.endings import ENDINGS
from ballistic.advice.simulation.match import Game
from ballistic.advice.simulation.results import endings_of, length_of
from ballistic.core.names import listed
from ballistic.core.numbers import counted

_QUICK_ROUNDS = 3


class Finding(NamedTuple):
    topic: str
    text: str

    def __str__(self) -> str:
        return f"{self.topic}: {self.text}"


def findings(study: Playtest) -> list[Finding]:
    table = standings(study)
    return [
        Finding("Price", _price(study)),
        *_off_price(table),
        Finding("Length", _length(study.duels)),
        Finding("Endings", _endings(study.duels)),
        Finding("Moving first", _first_move(study.duels)),
        Finding("Speed", f"{_held_speed(study)} {_top_speed(study)}".strip()),
        Finding("Switches", _switches(study)),
    ]


def held_shares(study: Playtest) -> dict[int, tuple[Share, bool]]:
    """By speed, the held car's share of the duels that were won, and whether that is off a half by more than luck."""
    shares = [share_of(it.winner == 0 for it in games if it.winner is not None) for games in study.speeds.values()]
    real = beyond_luck([_luck_of(share) for share in shares])
    return dict(zip(study.speeds, zip(shares, real, strict=True), strict=True))


def _luck_of(share: Share) -> float:
    """The chance that a fair coin would be as lopsided."""
    return paired_luck([1] * share.hits + [-1] * (share.tries - share.hits))


def _price(study: Playtest) -> str:
    dearer = share_of(it.won for it in duels_of(study) if it.won is not None and it.mine.cost > it.theirs.cost)
    if _luck_of(dearer) > RISK:
        return "The dearer car did no better and no worse than luck would allow."
    double = rough(price_chance(2, price_slope(study)))
    return f"The dearer car took {dearer} of the wins. At twice its rival's price, a car can expect {double}."


def _off_price(table: Sequence[Standing]) -> Iterator[Finding]:
    odd = sorted((it for it in table if it.off_price), key=lambda it: -abs(it.record.excess))
    for topic, sign in ("Too good for the price", 1), ("Too poor for the price", -1):
        cars = [(car.name, rough(it.wins.value), rough(it.expected)) for car, it, _ in odd if it.excess * sign > 0]
        if not cars:
            yield Finding(topic, "No sample, as far as these duels can tell.")
            continue
        (name, won, due), *rest = cars
        others = "".join(f"; {name}, {won} against {due}" for name, won, due in rest)
        yield Finding(topic, f"{name} won {won} of its duels, against the {due} that its price predicts{others}.")


def _length(games: Sequence[Game]) -> str:
    quick = share_of(game.rounds <= _QUICK_ROUNDS and game.ending != "time" for game in games)
    late = share_of(game.ending == "time" for game in games)
    shares = f"{rough(quick.value)} were over by round {_QUICK_ROUNDS}, and {rough(late.value)} ran out of time"
    return f"{length_of(games)} Of all duels, {shares}."


def _endings(games: Sequence[Game]) -> str:
    shares = [f"{ENDINGS[key].lower()}, {rough(count / len(games))}" for key, count in endings_of(games).items()]
    return f"The commonest were: {'; '.join(shares[:3])}."


def _first_move(games: Sequence[Game]) -> str:
    first = share_of(game.winner == game.first for game in games if game.winner is not None)
    if not first.tries:
        return "No duel was won."
    verdict = "an advantage" if first.value > 0.5 else "a handicap"
    if _luck_of(first) > RISK:
        verdict = "as good as even"
    return f"The car that moved first took {first} of the wins, which is {verdict}."


def _held_speed(study: Playtest) -> str:
    kinds: dict[str, list[str]] = {}
    for mph, (share, real) in held_shares(study).items():
        kind = "did better" if share.value > 0.5 else "did worse"
        kinds.setdefault(kind if real else "showed no clear difference", []).append(str(mph))
    if not kinds:
        return ""
    clauses = [f"{kind} at {listed(speeds)} mph" for kind, speeds in kinds.items()]
    return f"Against its twin, a car that was held to one speed {listed(clauses)}."


def _top_speed(study: Playtest) -> str:
    faster = record_of([it for it in duels_of(study) if it.mine.top_speed > it.theirs.top_speed], price_slope(study))
    if not faster.wins.tries:
        return ""
    gap = f"{'more' if faster.excess > 0 else 'less'} than" if faster.luck <= RISK else "in line with"
    return (
        f"The sample with the higher top speed won {rough(faster.wins.value)} of its duels, {gap} the"
        f" {rough(faster.expected)} that prices predict."
    )


def _switches(study: Playtest) -> str:
    effects = effects_of(study, study.switches)
    moved = [arm_label(arm) for arm, effect in effects.items() if effect.real]
    idle = sum(not effect.differed for effect in effects.values())
    which = f"these had an effect beyond luck: {'; '.join(moved)}" if moved else "none stood out from luck"
    return f"Of {counted(len(effects), 'other reading')}, {which}. {counted(idle, 'reading')} changed no duel at all."


def arm_label(arm: str) -> str:
    """A switch and its choice, as `--switch` takes them."""
    return arm.replace("=", " = ")
