"""The league's pages, but for the forms. Nothing here changes a league."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ballistic.apps.league import bills, pieces, season, store
from ballistic.apps.league.pieces import Page, small
from ballistic.apps.tracker import store as fights
from ballistic.apps.tracker.pieces import group
from ballistic.core import limits
from ballistic.core.errors import BallisticError
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.names import capitalized
from ballistic.core.numbers import counted, yen
from ballistic.league import reports
from ballistic.league.entries import Dealing, Entry, Fought, Train
from ballistic.league.fights import unfit
from ballistic.league.jobs import jobs
from ballistic.league.league import League
from ballistic.league.state import Driver, Moment, OwnedCar
from ballistic.widgets import controls
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button
from ballistic.widgets.host import Host

PAGE = 12
_DURABLE = "A browser can clear its storage without warning. Export the league, or make a backup in "
_WHERE = {"table": "Tracker", "arena": "Arena", "paper": "On paper"}


class Lineup(NamedTuple):
    """The next fight: each ticked driver's car, by their ids, and where it is played."""

    cars: dict[int, int]
    where: str = "table"
    scenario: str = ""


def welcome(host: Host) -> Page:
    told = "Keep drivers, cars and money from one fight to the next."
    return Page(status("No league yet", told), _starting(), _others(host, ""))


def _starting() -> Content:
    paste = controls.text_box("paste", "Paste a player's or a referee's link", "", False, "url")
    return (
        tag(
            "div.offers.halves",
            small("new", "", "New league", "for a club", "primary"),
            small("new", "solo", "Solo career", "against the computer"),
        ),
        controls.upload("import", "Import a league file", ".json", limits.LEAGUE_BYTES),
        controls.field("paste", "Paste a player's or a referee's link", paste),
    )


def _others(host: Host, open_id: str) -> Html | None:
    rows = (
        tag(
            "div.row", button("open", key, it.name), button("delete", key, "×", label=f"Delete {it.name}"), data_key=key
        )
        for key, it in store.saved(host).items()
        if key != open_id
    )
    return group("Also on this device" if open_id else "On this device", rows, style="whole")


def more(league: League, host: Host, open_id: str) -> Page:
    files = button("export", "", "Export the league"), button("csv", "history", "Histories as CSV")
    main = (
        group(
            "This league",
            button("deal", "rules 0", "Name and rules"),
            button("delete", open_id, "Delete it"),
            style="halves",
        ),
        group("Files", files, button("csv", "statement", "Statements as CSV"), style="halves"),
        tag("p.note", _DURABLE, rule_link("your-saves", "Your saves"), "."),
    )
    return Page(_heading(league), main, (tag("p.kicker", "Another league"), _starting(), _others(host, open_id)))


def summary(league: League) -> str:
    state = league.state
    counts = counted(len(state.drivers), "driver"), counted(len(state.fights), "fight")
    return " · ".join([*counts, f"{state.current_division.name} division"])


def _heading(league: League) -> Html:
    return status(league.state.name, summary(league))


def standings(league: League, host: Host, measure: str) -> Page:
    add = button("deal", "join 0", "Add a driver", style="primary" if len(league.drivers) < 2 else "")
    if not league.drivers:
        return Page(_heading(league), (tag("p", "Add each driver, and buy them a car."), add))
    chart = season.chart(league, measure)
    side = (
        chart and (chart, controls.segments("measure", "Chart", measure, season.MEASURES)),
        tag("div.offers", button("print", "", "Print"), button("csv", "standings", "Standings as CSV")),
    )
    lapsed = league.problems()
    warning = bool(lapsed) and small(
        "go", f"entry-{next(iter(lapsed))}", f"{counted(len(lapsed), 'entry', 'entries')} to check", "", "overrule"
    )
    mend = bool(bills.needy(league)) and button("go", "bills", bills.TITLE, style="primary")
    main = warning, _unrecorded(league, host), season.standings_table(league), mend, season.last_fight(league), add
    return Page(_heading(league), main, side)


def _unrecorded(league: League, host: Host) -> Html | None:
    recorded = set(league.state.fights)
    rows = []
    for fight_id, key in fights.league_fights(host, league.id).items():
        if key not in recorded:
            title = fights.summary(host, fight_id).title
            drop = button("drop", fight_id, "×", label=f"Delete {title}")
            rows.append(tag("div.row", button("play", fight_id, title), drop, data_key=fight_id))
    return group("Not recorded yet", rows, style="whole")


def next_fight(league: League, host: Host, lineup: Lineup) -> Page:
    rows = []
    troubled = False
    for driver in league.drivers:
        if driver.dead or not driver.cars:
            why = "is dead" if driver.dead else "has no car"
            rows.append(small("go", f"driver-{driver.id}", f"{driver.name} {why}", style="absent"))
            continue
        car = lineup.cars.get(driver.id)
        reasons = unfit(league, driver.id, car) if car else []
        troubled = troubled or bool(reasons)
        cars = {str(it.id): pieces.car_label(it) for it in driver.cars}
        facts = pieces.health(driver), cars[str(car or driver.cars[0].id)]
        choice = tag("span.note", " · ".join(filter(None, facts)))
        if car and len(cars) > 1:
            choice = controls.select(f"car:{driver.id}", f"{driver.name}'s car", str(car), cars)
        tick = controls.toggle(f"fights:{driver.id}", driver.name, bool(car))
        rows.append(tag("div.starter", tick, choice, (tag("p.note.trouble", it) for it in reasons), data_key=driver.id))
    where = [controls.field("where", "Played in", controls.segments("where", "Played in", lineup.where, _WHERE))]
    if lineup.where == "arena":
        maps = controls.select("scenario", "Scenario", lineup.scenario, scenarios_for(league, len(lineup.cars)))
        where.append(controls.field("scenario", "Scenario", maps))
    verb = "Enter the result" if lineup.where == "paper" else "Start the fight"
    start = button("begin-fight", "", verb, style="primary", enabled=bool(lineup.cars))
    if troubled and lineup.where != "paper":
        start = button("begin-fight", "overrule", "Overrule, and start", style="overrule")
    answer = status(f"Fight {len(league.state.fights) + 1}", f"Tick who fights: {len(lineup.cars)} so far.")
    return Page(answer, (_unrecorded(league, host), tag("div.starters", rows)), where, above=start)


def scenarios_for(league: League, cars: int) -> Mapping[str, str]:
    """Those with room for that many, the closest fit first, and a fight before a race."""
    every = league.edition.scenarios
    fitting = [key for key, it in every.items() if it.least_cars <= cars <= len(it.starts)] or list(every)
    fitting.sort(key=lambda key: (every[key].goal in ("laps", "chase"), len(every[key].starts)))
    return {key: every[key].name for key in fitting}


def driver_page(league: League, driver: int) -> Page:
    it = league.driver(driver)
    edition = league.edition
    acts = (
        it.dead and button("deal", f"join {driver}", "Replace the driver", style="primary"),
        bool(it.wounds) and not it.dead and small("deal", f"heal {driver}", "Heal", pieces.health(it), "primary"),
        not it.dead and button("deal", f"train {driver}", "Raise a skill"),
        button("deal", f"buy {driver}", "Buy a car", style="" if it.cars or it.dead else "primary"),
        not it.cars and button("go", f"send-{driver}-0", "Send to player"),
        button("go", f"history-{driver}-0", "History"),
        small("deal", f"adjust {driver}", "Adjust", "cash, fame or points"),
        not it.dead and button("deal", f"join {driver}", "Retire"),
    )
    stock = (
        tag(
            "div.stocked",
            tag("p", part.name, tag("span.note", f" worth {yen(part.worth)}")),
            button("deal", f"fit {driver} part={key}", "Fit", label=f"Fit {part.name}", enabled=bool(it.cars)),
            button("deal", f"sell-part {driver} part={key}", "Sell", label=f"Sell {part.name}"),
        )
        for key, part in it.stock.items()
    )
    cars = [_car(league, it, car) for car in it.cars]
    main = (
        pieces.career(it, edition),
        (offers for offers, _ in cars),
        group("Driver", acts, style="halves"),
        group("Salvage", stock, style="whole"),
    )
    side = [drawing for _, drawing in cars]
    facts = f"{yen(it.cash)} in hand", pieces.health(it), it.computer and f"played by the computer's {it.computer}"
    return Page(status(it.name, " · ".join(filter(None, facts))), main, side, "standings")


def _car(league: League, driver: Driver, car: OwnedCar) -> tuple[Html, Html | None]:
    """What can be done with it, and its drawing."""
    which = f"{driver.id} car={car.id}"
    title = tag("p.driver", car.design.name, tag("span.note", f" {yen(car.design.price)}"))
    sell = button("deal", f"sell {which}", "Sell")
    try:
        needed = jobs(league, driver.id, car.id)
    except BallisticError as error:
        return tag("div.account", title, tag("p.note.trouble", f"This edition cannot build it: {error}"), sell), None
    loads = [job for job in needed if job.kind == "ammunition"]
    others = " ".join(f"job.{job.key}=no" for job in needed if job not in loads)
    whole_bill = yen(sum(job.price for job in needed)) + (" with restock" if loads else "")
    buttons = (
        bool(others) and small("deal", f"repair {which}", "Repair", whole_bill, "primary"),
        bool(loads) and small("deal", f"repair {which} {others}", "Restock", yen(sum(job.price for job in loads))),
        button("deal", f"refit {which}", "Refit"),
        button("go", f"send-{driver.id}-{car.id}", "Send to player"),
        sell,
    )
    offers = tag("div.account", title, tag("div.offers.halves", buttons), role="group", aria_label=car.design.name)
    return offers, pieces.condition(car, league.edition)


def send(league: League, driver: int, car: int, address: str | None) -> Page:
    if car:
        league.driver(driver).car(car)
    told = "It shows their driver and car as they stand. They can refit the car, and send it back."
    answer = status(f"{league.driver(driver).name}'s link", told)
    return Page(answer, pieces.sending(address), back=f"driver-{driver}")


def history(league: League, driver: int, back: int) -> Page:
    moments = reports.history(league, driver)
    rows = []
    for moment in moments[::-1][back : back + PAGE]:
        note = " · ".join(filter(None, (moment.date, _placed(league.entry(moment.entry), driver))))
        rows.append(pieces.account(moment, small("go", f"entry-{moment.entry}", moment.title, note, "listed")))
    files = (
        button("print", str(driver), "Print"),
        button("csv", f"history {driver}", "History as CSV"),
        button("csv", f"statement {driver}", "Statement as CSV"),
    )
    it = league.driver(driver)
    answer = status(f"{it.name}'s history", f"{counted(it.fights, 'fight')}, {counted(it.wins, 'win')}. Newest first.")
    main = rows, _paging(f"history-{driver}", back, len(moments))
    return Page(answer, main, tag("div.offers", files), f"driver-{driver}")


def _placed(entry: Entry, driver: int) -> str:
    if isinstance(entry, Train):
        return f"{entry.experience} experience"
    result = next((it for it in entry.results if it.driver == driver), None) if isinstance(entry, Fought) else None
    if not result:
        return ""
    facts = {
        f"{pieces.ordinal(result.place)} place": result.place,
        "no place": not result.place,
        counted(result.kills, "kill"): result.kills,
        counted(result.wounds, "wound"): result.wounds > 0 and not result.dead,
        "car wrecked": result.wrecked,
        "killed": result.dead,
        f"kept {', '.join(part.name for part in result.kept)}": result.kept,
    }
    return ", ".join(text for text, true in facts.items() if true)


def _paging(page: str, back: int, count: int) -> Html | None:
    steps = {"Newer": max(back - PAGE, 0), "Older": back + PAGE, "Oldest": max(count - PAGE, 0)}
    keys = (
        button("go", f"{page}-{to}", text, enabled=back > 0 if text == "Newer" else back + PAGE < count)
        for text, to in steps.items()
    )
    return tag("div.offers", keys) if count > PAGE else None


def entries(league: League, back: int) -> Page:
    rows = []
    stop = max(len(league.entries) - back, 0)
    for place in range(stop - 1, max(stop - PAGE, 0) - 1, -1):
        entry = league.entries[place]
        outcome = league.outcomes[place]
        notes = [entry.date]
        if isinstance(entry, Dealing) and outcome.moments:
            notes += outcome.moments[0].driver.name, pieces.gain(entry.total) if entry.total else ""
        elif isinstance(entry, Fought) and outcome.moments:
            notes.append(pieces.result_of(entry, outcome.moments))
        state = "undone" if entry.id in league.undone else "to check" if outcome.problems else ""
        note = " · ".join(filter(None, (*notes, "overruled" if entry.objections else "", state)))
        rows.append(small("go", f"entry-{entry.id}", entry.title, note, "listed.lapsed" if state else "listed"))
    answer = status(counted(len(league.entries), "entry", "entries"), "Newest first. Tap one to correct it or undo it.")
    return Page(answer, (tag("div.rows", rows), _paging("entries", back, len(league.entries))))


def entry_page(league: League, host: Host, number: int) -> Page:
    entry = league.entry(number)
    place = [it.id for it in league.entries].index(number)
    outcome = league.outcomes[place]
    undone = number in league.undone
    result = pieces.result_of(entry, outcome.moments) if isinstance(entry, Fought) and outcome.moments else ""
    detail = " ".join(outcome.problems) or " · ".join(filter(None, (entry.date, result)))
    switch = button("void", str(number), "Undo this entry")
    if undone:
        detail = "This entry is undone, and does not count."
        switch = button("restore", str(number), "Restore")
    keys = bool(place) and switch, button("correct", str(number), "Correct", style="primary")
    saved = fights.league_fights(host, league.id) if isinstance(entry, Fought) else {}
    logs = [button("play", it, "Open the fight") for it, key in saved.items() if key == getattr(entry, "key", "")]
    main = (tag("p.trouble", "Overruled: ", text) for text in entry.objections), told(entry, outcome.moments)
    back = f"entries-{(len(league.entries) - 1 - place) // PAGE * PAGE}"
    return Page(status(entry.title, detail, "bad" if outcome.problems else "plain"), main, logs[:1], back, keys)


def told(entry: Entry, moments: tuple[Moment, ...]) -> Iterator[Html]:
    """All that an entry does."""
    yield tag("ul.working", (tag("li", note) for note in entry.notes))
    for moment in moments:
        note = capitalized(_placed(entry, moment.driver.id))
        if note or moment.money or moment.fame:
            yield pieces.account(moment, (tag("p.driver", moment.driver.name), bool(note) and tag("p.note", note)))
