"""Simulations as a page plays and shows them, and the link that opens one of their fights in the arena."""

from collections.abc import Sequence
from fractions import Fraction

from ballistic.advice.simulation.confidence import Share, rough
from ballistic.advice.simulation.endings import ENDINGS
from ballistic.advice.simulation.match import Game, Match, logged, match_of, play
from ballistic.advice.simulation.results import Simulation, endings_of, length_of
from ballistic.apps.simulator.runner import Order
from ballistic.calculators.kit.answer import Chart
from ballistic.calculators.kit.cars import car_named
from ballistic.core import limits
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import check_range, counted, read_whole
from ballistic.core.work import Work, finish, stretch
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json
from ballistic.widgets import answers, controls
from ballistic.widgets.links import ADDRESS_FILE, Link
from ballistic.widgets.reader_state import ReaderState

_LISTED = 10
_INTERVALS = "with 95% intervals"
_AGAINST = {0: "Beat", 1: "Lost to", None: "Drew with"}


class Series:
    """One match, or one car's duels against several rivals. Those take turns, so that a cancel leaves them level."""

    def __init__(self, orders: Sequence[Order], edition: Edition) -> None:
        self.orders = orders
        self.edition = edition
        self.matches = [_match(order, edition) for order in orders]
        self.games = sum(order.games for order in orders)
        self.played: list[Game] = []
        self._listed = _LISTED

    def playing(self) -> Work[None]:
        for place in range(len(self.played), self.games):
            number, turn = divmod(place, len(self.matches))
            share = Fraction(place, self.games)
            game, _ = yield from stretch(play(self.matches[turn], number, self.edition), share, share)
            self.played.append(game)

    def results(self) -> list[Simulation]:
        step = len(self.matches)
        return [Simulation(it, tuple(self.played[turn::step]), self.edition) for turn, it in enumerate(self.matches)]

    def tally(self) -> str:
        return f"{len(self.played):,} of {counted(self.games, 'fight')} played."

    def verdict(self) -> str:
        if len(self.matches) == 1:
            return self.results()[0].verdict()
        share = Share(sum(game.winner == 0 for game in self.played), len(self.played))
        return f"{self.matches[0].names[0]} won {share}"

    def terms(self) -> str:
        canceled = "Canceled after " if len(self.played) < self.games else ""
        if len(self.matches) == 1:
            return canceled + self.results()[0].terms()
        return f"{canceled}{counted(len(self.played), 'duel')} by veteran drivers. The cars took turns at each start."

    def report(self, reader: ReaderState) -> Content:
        results = [result for result in self.results() if result.played]
        if len(self.matches) == 1:
            wins = wins_chart(results[0])
        else:
            rows = [share_row(result.match.names[1], result.shares[0]) for result in results]
            wins = Chart("advice.shares", f"{self.matches[0].names[0]}'s wins against each, {_INTERVALS}", rows)
        notes = [length_of(self.played), *dict.fromkeys(note for result in results for note in result.notes())]
        fights = (self._fight_row(place, reader) for place in range(min(self._listed, len(self.played))))
        more = self._listed < len(self.played) and controls.button("more-fights", "", "List more")
        return (
            answers.chart(wins),
            answers.chart(endings_chart(self.played)),
            tag("p.note", " ".join(notes)),
            controls.fold("Watch a fight", tag("ol.fights-played", fights), more),
        )

    def list_more(self) -> None:
        self._listed *= 2

    def download(self, place: int) -> dict[str, str]:
        check_range("fight", place, 0, len(self.played) - 1)
        number, turn = divmod(place, len(self.matches))
        return {"download": f"fight-{place + 1}.json", "text": fight_json(self.results()[turn].fight(number))}

    def _fight_row(self, place: int, reader: ReaderState) -> Html:
        number, turn = divmod(place, len(self.matches))
        game = self.played[place]
        names = self.matches[turn].names
        result = "Nobody won" if game.winner is None else f"{names[game.winner]} won"
        if len(self.matches) > 1:
            result = f"{_AGAINST[game.winner]} {names[1]}"
        text = tag("span", tag("b", result), tag("span.note", f"{ENDINGS[game.ending]}, round {game.rounds}"))
        # As any address does, it keeps to the reader's own rules unless others are on loan.
        inputs = {"arena": {"replay": replay_code(self.orders[turn], number)}}
        link = Link(inputs, reader.rules if reader.borrowed else None, reader.lacking)
        if address := reader.host.address_of("arena", link.fragment(ADDRESS_FILE)):
            return tag("li", text, tag("a", "Replay", href=address, aria_label=f"Replay fight {place + 1}"))
        return tag(
            "li", text, controls.button("download-fight", str(place), "Download", label=f"Download fight {place + 1}")
        )


def share_row(label: str, share: Share, marked: bool = False) -> dict[str, str | float]:
    """One row of the chart "advice.shares"."""
    low, high = share.interval
    figures = {"value": round(share.value, 4), "low": low, "high": high}
    return {"label": label, **figures, "figure": rough(share.value), "text": str(share), "marked": marked}


def wins_chart(result: Simulation) -> Chart:
    shares = zip(result.labels(), result.shares, strict=True)
    rows = [share_row(label, share, 0 < share.hits == max(result.wins)) for label, share in shares]
    if undecided := result.games - sum(result.wins):
        rows.append(share_row("(no winner)", Share(undecided, result.games)))
    return Chart("advice.shares", f"Share of fights won, {_INTERVALS}", rows)


def endings_chart(games: Sequence[Game]) -> Chart:
    rows: list[dict[str, str | float]] = [
        {"label": ENDINGS[ending], "chance": round(count / len(games), 4), "text": rough(count / len(games))}
        for ending, count in endings_of(games).items()
    ]
    return Chart("odds.rows", "How the fights ended", rows)


def replay_code(order: Order, number: int) -> str:
    """A fight is played afresh from its terms, so its link is short, and nothing need be stored."""
    starts = "kept" if order.keep_starts else "turns"
    return "/".join([order.scenario, starts, str(order.seed), str(number + 1), ",".join(order.drivers), *order.cars])


def read_replay(code: str, edition: Edition) -> Fight:
    match code.split("/"):
        case [scenario, "kept" | "turns" as starts, seed, fight, drivers, *cars] if 0 < len(cars) <= limits.CARS:
            check_range("fight", read_whole(fight), 1, limits.GAMES)
            number = read_whole(fight) - 1
            order = Order(tuple(cars), 1, tuple(drivers.split(",")), scenario, read_whole(seed), starts == "kept")
            match = _match(order, edition)
            return logged(match, number, finish(play(match, number, edition))[1], edition)
    raise InputError("its replay is damaged or cut short.")


def _match(order: Order, edition: Edition) -> Match:
    cars = [car_named(car, edition) for car in order.cars]
    return match_of(cars, order.drivers, order.scenario, order.seed, edition, order.keep_starts)
