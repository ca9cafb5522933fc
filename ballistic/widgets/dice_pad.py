"""Real dice by six big faces, or by their total, or rolled for you."""

from ballistic.core.dice import FACES, Entry, RandomDice, RealDice, RollNeeded, Total
from ballistic.core.errors import InputError
from ballistic.core.numbers import read_whole
from ballistic.drawings.markup import Html, tag
from ballistic.widgets.controls import button, select

_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
# With fewer dice, tapping the faces is as quick.
_TOTAL_FROM = 2


def die(face: int) -> Html:
    pips = "".join(f"M{6 + 6 * (pip % 3)} {6 + 6 * (pip // 3)}h0" for pip in _PIPS[face])
    marks = tag("rect", x=1, y=1, width=22, height=22, rx=4), tag("path", d=pips)
    return tag("svg.die", marks, viewBox="0 0 24 24", role="img", aria_label=str(face))


def pressed(key: str, entries: tuple[Entry, ...], waiting: RollNeeded | None) -> tuple[Entry, ...]:
    """The entries after a key of the pad."""
    if key in ("clear", "back"):
        return entries[:-1] if key == "back" else ()
    if waiting is None or not key:
        return entries
    if key == "random":
        return entries + RandomDice().faces(waiting.request.dice - len(waiting.faces))
    if key.startswith("="):
        return (*entries[: len(entries) - len(waiting.faces)], Total(read_whole(key[1:])))
    if read_whole(key) not in FACES:
        raise InputError(f"a die has no face {key}")
    return (*entries, int(key))


def dice_pad(name: str, dice: RealDice | None, entered: bool) -> Html:
    """Its keys report `name`, with a value for `pressed`. `entered` is whether there is anything to take back."""
    waiting = dice.waiting if dice else None
    prompt = f"Roll {waiting.request}" if waiting else "Nothing more to roll" if entered else "Nothing to roll"
    return tag(
        "div.field.wide.pad",
        tag("p.prompt", prompt, aria_live="polite"),
        tag("div.faces", (button(name, str(f), die(f), label=f"Die shows {f}", enabled=bool(waiting)) for f in FACES)),
        tag(
            "div.keys",
            button(name, "random", "Roll for me", style="primary", enabled=bool(waiting)),
            button(name, "back", "⌫", label="Take back the last die", enabled=entered),
            button(name, "clear", "Clear", label="Clear the dice", enabled=entered),
        ),
        _totals(name, waiting) if waiting and waiting.request.dice >= _TOTAL_FROM else None,
        _tray(dice) if dice else None,
        data_key=name,
        role="group",
        aria_label="Dice pad",
    )


def _totals(name: str, waiting: RollNeeded) -> Html:
    request = waiting.request
    what = "the total" if request.each_needs is None else "how many succeeded"
    totals = {f"={total}": str(total) for total in request.possible}
    return select(name, f"Enter {what}", "", {"": f"Or enter {what}…", **totals})


def _tray(dice: RealDice) -> Html:
    rows = [
        tag("li", tag("span", roll.request.purpose), tag("span.rolled", map(die, roll.faces), tag("b", roll.value)))
        for roll in dice.rolls
    ]
    if dice.waiting and dice.waiting.faces:
        purpose = dice.waiting.request.purpose
        rows.append(tag("li", tag("span", purpose), tag("span.rolled", map(die, dice.waiting.faces), tag("b", "…"))))
    if dice.unused:
        spare = (str(entry) if isinstance(entry, Total) else die(entry) for entry in dice.unused)
        rows.append(tag("li.spare", tag("span", "not used"), tag("span.rolled", spare)))
    return tag("ol.tray", rows, aria_label="Dice entered")
