"""Which form makes each entry, and how a form is drawn."""

from collections import defaultdict

from ballistic.apps.league import deals, pages
from ballistic.apps.league.deal import Deal
from ballistic.apps.league.paper import Paper
from ballistic.apps.league.pieces import Page
from ballistic.calculators.kit.inputs import Flag
from ballistic.core.errors import Unchosen
from ballistic.core.markup import Html, tag
from ballistic.core.names import capitalized
from ballistic.core.numbers import yen
from ballistic.league import entries
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button, fold
from ballistic.widgets.dice_pad import dice_pad
from ballistic.widgets.events import SET
from ballistic.widgets.fields import control

PAD = "die"
FORMS: dict[str, type[Deal]] = {
    "rules": deals.Rules,
    "join": deals.Join,
    "buy": deals.Buy,
    "refit": deals.Refit,
    "take-back": deals.TakeBack,
    "sell": deals.Sell,
    "repair": deals.Repair,
    "sell-part": deals.SellPart,
    "fit": deals.Fit,
    "heal": deals.Heal,
    "train": deals.Train,
    "adjust": deals.Adjust,
    "paper": Paper,
}
_OTHERWISE = {entries.Replace: "join", entries.SellPart: "sell-part", entries.Fought: "paper"}


def form_of(entry: entries.Entry) -> str:
    """The name of the form that corrects it."""
    # A failed job's key has its car's id before a colon, and salvage has none.
    if type(entry) is entries.Repair and (entry.used or any(":" not in key for key in entry.failed)):
        return "fit"
    return _OTHERWISE.get(type(entry)) or type(entry).__name__.lower()


def form_page(deal: Deal) -> Page:
    quote = deal.quote
    entry = quote.entry
    groups: dict[str, list[Html]] = defaultdict(list)
    for field in deal.inputs.values():
        if field.applies(deal.texts):
            drawn = control(field, deal.text(field.name), deal.reader, prefix=SET)
            wide = isinstance(field, Flag) and not isinstance(deal, Paper)
            groups[field.group].append(tag("div.field.wide", drawn, data_key=field.name) if wide else drawn)
    main = tag("div.fields", groups.pop("", [])), deal.extras()
    folds = tag("div", (fold(title, tag("div.fields", fields)) for title, fields in groups.items()), data_key="folds")
    title = f"Correct: {deal.old.title}" if deal.old else deal.title
    key = button("confirm", "", deal.verb, style="primary", enabled=False)
    if isinstance(deal, Paper) and not deal.checked:
        key = button("check", "", "See the accounts", style="primary")
    if not entry:
        cause = capitalized(str(quote.error)).removesuffix(".") + "."
        return Page(
            status(title, cause, "plain" if isinstance(quote.error, Unchosen) else "refused"),
            (main, folds),
            None,
            "",
            key,
        )
    cost = -entry.total if isinstance(entry, entries.Dealing) else 0
    detail = f"{entry.title}."
    if isinstance(entry, entries.Dealing):
        driver = deal.league.driver(entry.driver)
        price = f"costs {yen(cost)}" if cost > 0 else f"brings {yen(-cost)}" if cost else ""
        if isinstance(entry, entries.Train):
            detail = f"{entry.title}: takes {entry.experience} experience. {driver.name} has {driver.experience}."
        elif price:
            detail = f"{entry.title}: {price}. {driver.name} has {yen(driver.cash)}."
    elif isinstance(entry, entries.Rules):
        detail = f"{entry.name}, {entry.format.divisions[entry.division].name} division."
    if quote.dice and quote.dice.waiting:
        answer = status(title, f"At best: {detail}")
        return Page(answer, (main, folds), None, "", key, dice_pad(PAD, quote.dice, bool(deal.faces)))
    if entry.objections:
        key = button("confirm", "overrule", "Allow it, as referee", style="overrule")
    else:
        key = button("confirm", "", f"Pay {yen(cost)}" if cost > 0 else deal.verb, style="primary")
    answer = status(title, " ".join([detail, *entry.objections[:1]]), "bad" if entry.objections else "plain")
    back = bool(deal.faces) and button(PAD, "back", "⌫", label="Take back the last die")
    return Page(answer, (main, folds), tag("div.quote", pages.told(entry, quote.moments)), "", (back, key))
