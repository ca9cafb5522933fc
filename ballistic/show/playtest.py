"""The charts, tables and findings of the playtest chapter, all from the stored results."""

from ballistic.advice.playtest.balance import duels_of, standings, wins_in
from ballistic.advice.playtest.changes import ROUNDS, effects_of
from ballistic.advice.playtest.findings import arm_label, findings, held_shares
from ballistic.advice.playtest.stored import outdated
from ballistic.advice.playtest.study import Playtest, pairings
from ballistic.advice.simulation.confidence import rough
from ballistic.advice.simulation.results import endings_of
from ballistic.apps.arena.simulated import endings_chart, share_row
from ballistic.calculators.kit import Chart
from ballistic.core.edition import Edition
from ballistic.core.markup import rule_link, tag
from ballistic.core.names import listed
from ballistic.core.numbers import counted, yen
from ballistic.show.parts import chart, table
from ballistic.show.shown import Shown
from ballistic.widgets import answers

Row = dict[str, str | float | None]


def provenance(study: Playtest, edition: Edition) -> Shown:
    """Who played and how much, and a warning if the data has moved on."""
    each = len(study.duels) // len(pairings(len(study.samples)))
    switched = sum(map(len, study.switches.values()))
    lead = f"Computers played all {study.fights:,} of these fights, and people played none."
    parts = (
        f"Each pair of the {len(study.samples)} samples met in {counted(each, 'duel')}, which makes"
        f" {len(study.duels):,}. Another {switched:,} tried the switches, and"
        f" {study.fights - len(study.duels) - switched:,} tried speeds."
    )
    stale = ""
    if changed := outdated(study, edition):
        stale = (
            f"These results are older than the data. Figures have since changed in: {listed(changed)}."
            " The book's author can renew them with “ballistic playtest”."
        )
    html = tag(
        "div.example.provenance", tag("p", tag("b", lead), " ", parts), bool(stale) and tag("p.overruled", stale)
    )
    return Shown(html, f"{lead} {parts}\n{stale}".strip())


def findings_list(study: Playtest) -> Shown:
    found = findings(study)
    items = (tag("li", tag("b", f"{finding.topic}."), " ", finding.text) for finding in found)
    return Shown(tag("ul.findings", items), "\n".join(map(str, found)))


def each_against_each(study: Playtest) -> Shown:
    """The text alternative has one sentence for each row."""
    ranked = [it.sample for it in sorted(standings(study), key=lambda it: -it.record.wins.value)]
    duels = list(duels_of(study))
    rows: list[Row] = []
    for place, mine in enumerate(ranked):
        own = [duel for duel in duels if duel.mine == mine]
        leads = {}
        for column, theirs in enumerate(ranked):
            if met := [duel for duel in own if duel.theirs == theirs]:
                lead = leads[theirs] = (wins_in(met).hits - sum(duel.won is False for duel in met)) / len(met)
                rows.append(
                    {"label": mine.name, "row": place, "rival": theirs.name, "column": column, "lead": round(lead, 2)}
                )
        ahead = sum(lead > 0 for lead in leads.values())
        rows[-1]["text"] = f"ahead of {ahead} and behind {sum(lead < 0 for lead in leads.values())}"
    return chart(Chart("playtest.grid", "Each row's car against each column's, the strongest first", rows))


def wins_by_price(study: Playtest) -> Shown:
    rows: list[Row] = []
    for sample, record, off_price in standings(study):
        row = share_row(f"{sample.name} {yen(sample.cost)}", record.wins, off_price)
        text = f"{record.wins}, where its price predicts {rough(record.expected)}"
        rows.append({**row, "expected": round(record.expected, 4), "text": text})
    return chart(Chart("advice.shares", "Share of duels won, from the cheapest sample to the dearest", rows))


def endings(study: Playtest) -> Shown:
    return chart(endings_chart(study.duels))


def lengths(study: Playtest) -> Shown:
    rounds = [game.rounds for game in study.duels]
    rows: list[Row] = []
    for length in range(1, max(rounds) + 1):
        share = rounds.count(length) / len(rounds)
        rows.append({"label": length, "chance": round(share, 4), "text": rough(share)})
    return chart(Chart("odds.totals", "Share of duels by their last round", rows))


def held_speeds(study: Playtest) -> Shown:
    rows = [{**share_row(f"{mph} mph", *it), "expected": 0.5} for mph, it in held_shares(study).items()]
    return chart(Chart("advice.shares", "Share of the wins taken by a car that is held to one speed", rows))


def switch_effects(study: Playtest) -> Shown:
    """A switch that changed no duel has no row."""
    effects = {arm: it for arm, it in effects_of(study, study.switches).items() if it.differed}
    commonest = f"ending:{next(iter(endings_of(study.duels)))}"
    charts = []
    for key in ROUNDS, commonest, "dearer", "faster":
        changes = {arm: it.changes[key] for arm, it in effects.items() if key in it.changes}
        rows: list[Row] = []
        for arm, change in changes.items():
            scale = 100 if change.is_share else 1
            figure = f"{change.by * scale:+.{0 if change.is_share else 1}f}".replace("-", "−")
            figure = figure if figure.strip("+−0.") else "0"
            text = f"{figure}, {'real' if change.real else 'within luck'}"
            sizes = {"value": round(change.by * scale, 2), "margin": round(change.margin * scale, 2)}
            rows.append({"label": arm_label(arm), **sizes, "figure": figure, "text": text, "marked": change.real})
        if rows:
            unit = "the change in percentage points" if change.is_share else "the change"
            charts.append(Chart("playtest.changes", f"{change.label}: {unit}", rows))
    return Shown(tag("div.chart-set", map(answers.chart, charts)), "\n".join(map(str, charts)))


def switch_table(study: Playtest, edition: Edition) -> Shown:
    rows = []
    for arm, effect in sorted(effects_of(study, study.switches).items(), key=lambda item: -item[1].differed):
        name, _, choice = arm.partition("=")
        switch = edition.rulings[name].switch if name in edition.rulings else None
        title = rule_link(f"ruling-{name}", arm_label(arm)) if switch else arm_label(arm)
        meaning = tag("span.reading", " ", switch.choices.get(choice, "")) if switch else None
        moved = "; ".join(map(str, effect.real)) or "None"
        rows.append([(title, meaning), rough(effect.differed / effect.duels), moved])
    replayed = max(map(len, study.switches.values()), default=0)
    caption = f"Each switch, over the same {counted(replayed, 'duel')}"
    return table(caption, ["Reading", "Duels changed", "Real effects"], rows)
