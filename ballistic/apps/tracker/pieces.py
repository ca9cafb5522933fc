"""Small pieces that several of the tracker's pages share."""

from functools import lru_cache, partial

from ballistic.calculators.kit.inputs import Number
from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError
from ballistic.core.json_files import compact
from ballistic.core.markup import Content, Html, join, tag
from ballistic.fight.actions import Action, action_data
from ballistic.fight.log import Line, read_step
from ballistic.fight.rolls import Given
from ballistic.widgets.answers import addends, rulings_used
from ballistic.widgets.controls import button, fold
from ballistic.widgets.dice_pad import die

_SOURCES = {"real": "real", "generated": "rolled for you", "mixed": "partly rolled for you", "chosen": ""}
# The fold for the fields that are seldom needed.
MORE = "More"
# A number of an action. Its limits are the action's to enforce, as a referee may overrule them.
measure = partial(Number, exact=True)


@lru_cache(maxsize=256)
def offer(action: Action, text: str, note: str = "", *, enabled: bool = True, style: str = "") -> Html:
    """A button that begins an action."""
    small = bool(note) and join(" ", tag("small", note))
    return button("begin", compact(action_data(action)), text, small, enabled=enabled, style=style)


def group(title: str, *buttons: Content, style: str = "") -> Html | None:
    if not (inside := join(*buttons)):
        return None
    return tag("div.group", tag("p.kicker", title), tag(f"div.offers.{style}", inside), role="group", aria_label=title)


def lines_of(lines: tuple[Line, ...], edition: Edition, *, fixing: str | None = None) -> Html:
    """With `fixing`, each die is a button that corrects it, and that one is being corrected."""
    rows = []
    rolls = 0
    for line in lines:
        rows.append(_roll(line.roll, rolls, fixing) if line.roll else _sentence(line))
        rolls += bool(line.roll)
    rulings = dict.fromkeys(name for line in lines for name in line.rulings if name in edition.rulings)
    return join(tag("ul.working", rows), rulings_used(rulings, edition))


@lru_cache(maxsize=32)
def logged(step: str, edition: Edition) -> Html:
    try:
        read = read_step(step)
    except BallisticError:
        return tag("div.logged", tag("p.what", "This step is damaged, and cannot be shown."))
    when = tag("span.note", f"Round {read.round}" if read.round else "Set-up")
    lines = lines_of(read.lines, edition)
    # A step from before results had summaries has only its working to show.
    told = (tag("p.result", read.summary), fold("Dice and working", lines)) if read.summary else lines
    return tag("div.logged", tag("p.what", tag("b", read.title), when), told)


@lru_cache(maxsize=64)
def _sentence(line: Line) -> Html:
    total = f": {line.shown(line.working.total)} in all" if line.terms[1:] else ""
    working = bool(line.terms) and tag("span.sum", addends(line.working.figures(line.shown)), total)
    return tag("li", line.text, " ", tag("a.see", "rule", data_rule=line.rule), working)


def _roll(given: Given, number: int, fixing: str | None) -> Html:
    faces = [die(face) for face in given.faces]
    if fixing is not None:
        spots = [f"{number}.{place}" for place in range(len(faces))]
        faces = [
            button("fix", spot, picture, style="fixing" if spot == fixing else "", label=f"Correct the {face}")
            for spot, picture, face in zip(spots, faces, given.faces, strict=True)
        ]
    asked = tag("span", given.asked, " ", tag("i.note", _SOURCES[given.source]))
    return tag("li.roll", asked, tag("span.rolled", faces or tag("b", given.value)))
