"""What the games of a match add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ballistic.advice.simulation.confidence import RISK, Share, paired_luck, rough
from ballistic.advice.simulation.endings import ENDINGS
from ballistic.advice.simulation.match import Game, Match, check_whole, logged, opening, play
from ballistic.core.drawn import Drawn
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import listed, uncapitalized
from ballistic.core.numbers import counted, decimal, yen
from ballistic.core.work import finish
from ballistic.fight.fight import Fight


@dataclass(frozen=True, repr=False)
class Simulation(Drawn):
    """`played` holds each game in order. There are fewer than were asked for only if it was `canceled`."""

    match: Match
    played: tuple[Game, ...]
    edition: Edition
    canceled: bool = False

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def seed(self) -> int:
        return self.match.seed

    @property
    def wins(self) -> list[int]:
        """In the cars' order."""
        winners = Counter(game.winner for game in self.played)
        return [winners[place] for place in range(len(self.match.names))]

    @property
    def shares(self) -> list[Share]:
        return [Share(wins, self.games) for wins in self.wins]

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """The 95% confidence interval of each car's chance to win."""
        return [share.interval for share in self.shares]

    @property
    def timed_out(self) -> int:
        return self.endings.get("time", 0)

    @property
    def draws(self) -> int:
        """Fights that ended in time, but that nobody won."""
        return self.games - sum(self.wins) - self.timed_out

    @property
    def median_rounds(self) -> Fraction | None:
        return median_rounds(self.played) if self.played else None

    @property
    def endings(self) -> dict[str, int]:
        return endings_of(self.played)

    @property
    def drivers(self) -> list[str]:
        drivers = self.match.drivers
        return [it if isinstance(it, str) else getattr(it, "__name__", type(it).__name__) for it in drivers]

    def fight(self, number: int) -> Fight:
        """`played[number]`, played again with its log."""
        check_whole("number", number, 0, self.games - 1)
        game, played = finish(play(self.match, number, self.edition))
        if game != self.played[number]:
            raise InputError("That fight went another way this time. A driver must choose from its view alone.")
        return logged(self.match, number, played, self.edition)

    def facts(self) -> dict[str, object]:
        """What `--json` prints."""
        terms = {"cars": self.match.names, "drivers": self.drivers, "scenario": self.match.scenario.name}
        figures = "seed", "games", "wins", "intervals", "draws", "timed_out", "median_rounds", "endings"
        rounds = dict(sorted(Counter(game.rounds for game in self.played).items()))
        return terms | {name: getattr(self, name) for name in figures} | {"rounds": rounds, "notes": self.notes()}

    def labels(self) -> list[str]:
        """Each car's name, with its driver if they differ."""
        mixed = len(set(self.drivers)) > 1
        return [f"{name} ({it})" if mixed else name for name, it in zip(self.match.names, self.drivers, strict=True)]

    def verdict(self) -> str:
        """A lead counts only if it is more than luck would give."""
        if not any(self.wins):
            return "Nobody won"
        best, *others = sorted(range(len(self.wins)), key=lambda place: -self.wins[place])
        lead = [1] * self.wins[best] + [-1] * (self.wins[others[0]] if others else 0)
        # Of several cars, any pair might have looked uneven.
        pairs = max(len(self.wins) * len(others) // 2, 1)
        if paired_luck(lead) * pairs > RISK:
            return "No clear winner"
        return f"{self.labels()[best]} won {rough(self.shares[best].value)}"

    def terms(self) -> str:
        match = self.match
        who = f"{listed(list(dict.fromkeys(self.drivers)))} drivers"
        starts = "Each car kept its start." if match.keep_starts else "The cars took turns at each start."
        fights = f"{'Canceled after ' if self.canceled else ''}{counted(self.games, 'fight')}"
        return f"{fights} of {match.scenario.name}, by {who}, from seed {match.seed}. {starts}"

    def notes(self) -> list[str]:
        """What a referee would have objected to, and the switches that the scenario overrides."""
        match = self.match
        notes = []
        cars = {car.name: car.sheet for car in opening(match, 0, self.edition).cars}
        for name in match.names:
            sheet = cars[name]
            if not sheet.legal:
                notes.append(f"{name} is not a legal car. {sheet.broken[0].text}")
            if match.scenario.budget is not None and sheet.cost > match.scenario.budget:
                notes.append(f"{name} costs {yen(sheet.cost)}, over the budget of {yen(match.scenario.budget)}.")
        for name, choice in match.scenario.switches.items():
            ruling = self.edition.rulings[name]
            if ruling.switch and choice != self.edition.switch(name):
                notes.append(f"This scenario's own rule: {uncapitalized(ruling.switch.choices[choice])} ({name}).")
        return notes

    def __repr__(self) -> str:
        return "\n".join(self._lines()) if self.played else "No fight was played."

    def _lines(self) -> Iterator[str]:
        yield self.verdict()
        yield self.terms()
        yield "Wins, with 95% confidence intervals:"
        width = max(map(len, [*self.labels(), *ENDINGS.values()]))
        for label, share in zip(self.labels(), self.shares, strict=True):
            yield f"  {label:{width}}{share.hits:>8,}  {share}"
        for label, count in ("Nobody", self.draws), (ENDINGS["time"], self.timed_out):
            if count:
                yield f"  {label:{width}}{count:>8,}"
        yield length_of(self.played)
        yield "How they ended:"
        for ending, count in self.endings.items():
            yield f"  {ENDINGS[ending]:{width}}{count:>8,}  {rough(count / self.games)}"
        yield from self.notes()


def median_rounds(games: Sequence[Game]) -> Fraction:
    rounds = sorted(game.rounds for game in games)
    return Fraction(rounds[len(rounds) // 2] + rounds[(len(rounds) - 1) // 2], 2)


def endings_of(games: Sequence[Game]) -> dict[str, int]:
    """How many ended each way, the commonest first."""
    counts = Counter(game.ending for game in games)
    return {ending: counts[ending] for ending in sorted(ENDINGS, key=lambda it: -counts[it]) if counts[ending]}


def length_of(games: Sequence[Game]) -> str:
    rounds = [game.rounds for game in games]
    span = f", and all took from {min(rounds)} to {decimal(max(rounds))}" if min(rounds) < max(rounds) else ""
    return f"The median fight took {counted(median_rounds(games), 'round')}{span}."
