"""`ballistic playtest`: store a fresh playtest, or show what a house rule does to the balance."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from ballistic.advice.playtest.balance import standings
from ballistic.advice.playtest.changes import Change, Effect, effects_of
from ballistic.advice.playtest.findings import findings
from ballistic.advice.playtest.stored import playtest_text
from ballistic.advice.playtest.study import GAMES, SCENARIO, SEED, Playtest, Workers, playtest, round_robins
from ballistic.advice.simulation.confidence import rough
from ballistic.commands.options import add_answer_options, chosen_source, named_values, print_json, whole_number
from ballistic.commands.progress import add_jobs, chosen_jobs, progress_line
from ballistic.core.cache import PACKAGE, write_whole
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.names import listed, printable, slug
from ballistic.core.numbers import counted, yen
from ballistic.core.rulebook import PLAYTEST, is_rulebook, load_edition, nearest_rulebook
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.epilog = f"It writes {PLAYTEST}. With --rules or --switch it writes nothing, and shows what they change."
    parser.add_argument("source", nargs="?", type=Path, help="a rulebook's folder (default: the one that you are in)")
    parser.add_argument("--games", default=str(GAMES), metavar="N", help="duels for each pair (default: %(default)s)")
    parser.add_argument("--seed", default=str(SEED), metavar="S", help="which dice (default: %(default)s)")
    add_jobs(parser)
    add_answer_options(parser)
    options = parser.parse_args(arguments)
    source = chosen_source(options) if options.source else nearest_rulebook(Path.cwd())
    games = whole_number("--games", options.games)
    seed = whole_number("--seed", options.seed)
    if options.rules or options.switch:
        _compare(source, games, seed, options)
    else:
        _store(source, games, seed, options)
    return 0


def _store(source: Path, games: int, seed: int, options: Namespace) -> None:
    in_one = options.source or any(map(is_rulebook, (Path.cwd(), *Path.cwd().parents)))
    if not in_one or source.is_relative_to(PACKAGE):
        raise InputError("There is no rulebook here to store a playtest in. Make one with `ballistic init`.")
    with progress_line() as progress:
        study = playtest(load_edition(source), games, seed, Workers(chosen_jobs(options), None, progress))
    write_whole(source / PLAYTEST, playtest_text(study).encode())
    if options.json:
        cars = [
            {**it.sample._asdict(), "wins": it.record.wins.hits, "duels": it.record.wins.tries}
            | {"expected": round(it.record.expected, 4), "off_price": it.off_price}
            for it in standings(study)
        ]
        print_json({"fights": study.fights, "seed": seed, "samples": cars, "findings": dict(findings(study))})
    else:
        stored = f"Computers played {study.fights:,} fights, and the results are in {source / PLAYTEST}."
        print(printable("\n".join([stored, *map(str, findings(study))])))


def _compare(source: Path, games: int, seed: int, options: Namespace) -> None:
    """Both halves are played afresh, as stored duels may be from other drivers or other data."""
    switches = dict(named_values(options.switch))
    ruled = load_edition(source, options.rules).with_switches(switches)
    plain = load_edition(source)
    typed = [slug(name) for name in switches]
    with progress_line() as progress:
        before, after = round_robins(plain, ruled, typed, games, seed, Workers(chosen_jobs(options), None, progress))
    effect = effects_of(before, {"": after.duels})[""]
    notes = list(_notes(before, after, plain, ruled))
    if options.json:
        changes = {key: _facts(change) for key, change in effect.changes.items()}
        print_json(
            {"duels": effect.duels, "seed": seed, "differed": effect.differed, "changes": changes, "notes": notes}
        )
    else:
        print(printable("\n".join([*_report(effect), *notes])))


def _facts(change: Change) -> dict[str, object]:
    figures = {name: round(getattr(change, name), 4) for name in ("before", "after", "margin")}
    return {"label": change.label, **figures, "real": change.real}


def _report(effect: Effect) -> Iterator[str]:
    duels = counted(effect.duels, "duel")
    yield f"Computer veterans played {duels} by the book, and then again by these rules with the same dice."
    if not effect.differed:
        yield "Every duel came out the same. A rule or a part that no sample uses cannot show here."
        return
    yield f"{effect.differed:,} of them had another winner, length or ending."
    noise = [change for change in effect.changes.values() if change.by and not change.real]
    yield "Real changes:" if effect.real else "No change stands out from noise. More --games can show a smaller one."
    yield from map(_line, effect.real)
    if noise:
        yield "Could be noise:"
        yield from map(_line, noise)
    yield f"With {len(effect.changes)} measures, a few will pass their margins by luck, so a real change must do more."


def _line(change: Change) -> str:
    margin = f"{change.margin * 100:.0f} points" if change.is_share else f"{change.margin:.1f}"
    return f"  {change!s:<44} luck's margin {margin}"


def _notes(before: Playtest, after: Playtest, plain: Edition, ruled: Edition) -> Iterator[str]:
    """A new price or a ban changes the balance without changing any duel."""
    was = {it.sample.id: it for it in standings(before)}
    for now in standings(after):
        old = was[now.sample.id]
        if old.sample.cost != now.sample.cost:
            yield (
                f"{now.sample.name}: {yen(old.sample.cost)} → {yen(now.sample.cost)}. It wins"
                f" {rough(now.record.wins.value)}, where its price predicts {rough(now.record.expected)}."
            )
    if banned := [it.name for it in after.samples if _legal(it.id, plain) and not _legal(it.id, ruled)]:
        yield f"Not legal under these rules, but played all the same: {listed(banned)}."
    if unplayed := [key for key in ruled.cars if key not in plain.cars]:
        yield f"Not played, as the book lacks them: {listed(unplayed)}. Try them with `ballistic simulate`."
    fixed = ruled.scenarios[SCENARIO].switches
    for name in (name for name in fixed if plain.switch(name) == ruled.switch(name)):
        yield f"The {SCENARIO} scenario sets {name}={fixed[name]}, unless --switch names another choice."


def _legal(sample: str, edition: Edition) -> bool:
    return sheet_of(sample_car(sample, edition), edition).legal
