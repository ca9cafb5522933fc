"""Which form makes each entry, and how a form is drawn."""

from collections import defaultdict

from ballistic.apps.league import deals, pages
from ballistic.apps.league.deal import Deal
from ballistic.apps.league.paper import Paper
from ballistic.apps.league.pieces import Page, result_of
from ballistic.calculators.kit.inputs import Flag
from ballistic.core.errors import Unchosen
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import capitalized, uncapitalized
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
    main, folds = _fields(deal)
    title = f"Correct: {deal.old.title}" if deal.old else deal.title
    key = button("confirm", "", deal.verb, style="primary", enabled=False)
    if isinstance(deal, Paper) and not deal.checked:
        key = button("check", "", "See the accounts", style="primary")
    if not entry:
        cause = capitalized(str(quote.error)).removesuffix(".") + "."
        answer = status(title, cause, "plain" if isinstance(quote.error, Unchosen) else "refused")
        return Page(answer, (main, folds), None, "", key)
    detail = _detail(deal, entry)
    if quote.dice and quote.dice.waiting:
        answer = status(title, f"If the dice allow: {uncapitalized(detail)}")
        return Page(answer, (main, folds), None, "", key, dice_pad(PAD, quote.dice, bool(deal.faces)))
    cost = -entry.total if isinstance(entry, entries.Dealing) else 0
    key = button("confirm", "", f"Pay {yen(cost)}" if cost > 0 else deal.verb, style="primary")
    answer = status(title, detail)
    if entry.objections:
        key = button("confirm", "overrule", "Allow it, as referee", style="overrule")
        answer = status(title, entry.objections[0], "bad")
    back = bool(deal.faces) and button(PAD, "back", "⌫", label="Take back the last die")
    told = (tag("p.trouble", text) for text in entry.objections[1:]), pages.told(entry, quote.moments)
    return Page(answer, (main, folds), tag("div.quote", told), "", (back, key))


def _fields(deal: Deal) -> tuple[Content, Html]:
    """Those in view, and those that are folded away."""
    groups: dict[str, list[Html]] = defaultdict(list)
    for field in deal.inputs.values():
        if field.applies(deal.texts):
            drawn = control(field, deal.text(field.name), deal.reader, prefix=SET)
            wide = isinstance(field, Flag) and (bool(field.group) or not isinstance(deal, Paper))
            groups[field.group].append(tag("div.field.wide", drawn, data_key=field.name) if wide else drawn)
    # Enter takes a name, but never pays for anything.
    enter = "confirm" if isinstance(deal, deals.Rules | deals.Join) else None
    main = tag("div.fields", groups.pop("", []), data_enter=enter), deal.extras()
    folds = (fold(title, tag("div.fields", fields)) for title, fields in groups.items())
    return main, tag("div", folds, data_key="folds")


def _detail(deal: Deal, entry: entries.Entry) -> str:
    """What the entry would come to, in a sentence."""
    match entry:
        case entries.Rules():
            return f"{entry.name}, {entry.format.divisions[entry.division].name} division."
        case entries.Fought():
            return f"{result_of(entry, deal.quote.moments)} The prize is {yen(entry.purse)}."
        case entries.Train():
            takes = f"Level {entry.level} takes {entry.experience} experience"
            return f"{takes}, and {deal.who.name} has {deal.who.experience}."
        case entries.Dealing() if entry.total:
            driver = deal.league.driver(entry.driver)
            price = f"costs {yen(-entry.total)}" if entry.total < 0 else f"brings {yen(entry.total)}"
            return f"It {price}, and {driver.name} has {yen(driver.cash)}."
        case entries.Repair() if entry.failed:
            return "The Repair check fails, so nothing is paid for that job."
        case entries.Repair() | entries.Heal():
            return "It costs nothing."
    return f"{entry.title}."
