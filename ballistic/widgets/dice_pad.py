"""Real dice by big faces, or by their total, or rolled for you."""

from functools import cache

from ballistic.core.dice import D6, PERCENTILE, Die, Entry, RandomDice, RealDice, Request, Roll, RollNeeded, Total
from ballistic.core.errors import InputError
from ballistic.core.markup import Html, tag
from ballistic.core.names import capitalized
from ballistic.widgets.controls import button, entry, select

_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
# With fewer dice, tapping the faces is as quick.
_TOTAL_FROM = 2
# Among more totals, typing one is quicker than finding it.
_LONGEST_MENU = 101


@cache
def die(face: int, kind: Die = D6) -> Html:
    if kind != D6:
        outline = tag("polygon", points="12,1 23,8 23,16 12,23 1,16 1,8")
        number = tag("text", face, x=12, y=16.2)
        return tag("svg.die", outline, number, viewBox="0 0 24 24", role="img", aria_label=str(face))
    pips = "".join(f"M{6 + 6 * (pip % 3)} {6 + 6 * (pip // 3)}h0" for pip in _PIPS[face])
    marks = tag("rect", x=1, y=1, width=22, height=22, rx=4), tag("path", d=pips)
    return tag("svg.die", marks, viewBox="0 0 24 24", role="img", aria_label=str(face))


def pressed(key: Entry | str, entries: tuple[Entry, ...], waiting: RollNeeded | None) -> tuple[Entry, ...]:
    """The entries after a key of the pad."""
    if key in ("clear", "back"):
        return entries[:-1] if key == "back" else ()
    if waiting is None:
        return entries
    match key:
        case "random":
            return entries + RandomDice().faces(waiting.request.dice - len(waiting.faces), waiting.request.die)
        case Total():
            return (*entries[: len(entries) - len(waiting.faces)], key)
        case int():
            if key not in waiting.request.die.faces:
                raise InputError(f"a die has no face {key}")
            return (*entries, key)
    return entries


def dice_pad(name: str, dice: RealDice | None, entered: bool, kind: Die = D6) -> Html:
    """Its keys report `name`, the screen's `pad`. `entered` is whether there is anything to take back."""
    waiting = dice.waiting if dice else None
    prompt = f"Roll {waiting.request}" if waiting else "Nothing more to roll" if entered else "Nothing to roll"
    keys = [button(name, str(f), die(f, kind), label=f"Die shows {f}", enabled=bool(waiting)) for f in kind.faces]
    return tag(
        "div.field.wide.pad",
        tag("p.prompt", prompt, aria_live="polite"),
        tag("div.faces" if kind == D6 else "div.faces.ten", keys),
        tag(
            "div.keys",
            button(name, "random", "Roll for me", style="primary", enabled=bool(waiting)),
            button(name, "back", "⌫", label="Take back the last die", enabled=entered),
            button(name, "clear", "Clear", label="Clear the dice", enabled=entered),
        ),
        _totals(name, waiting) if waiting else None,
        _tray(dice) if dice else None,
        data_key=name,
        role="group",
        aria_label="Dice pad",
    )


def pad_for(name: str, request: Request, faces: tuple[int, ...], entered: bool) -> Html:
    """The pad for one roll, of which `faces` are in already."""
    dice = RealDice()
    dice.waiting = RollNeeded(request, faces)
    return dice_pad(name, dice, entered)


def _totals(name: str, waiting: RollNeeded) -> Html | None:
    request = waiting.request
    if request.dice < _TOTAL_FROM or request.by_face or request.die == PERCENTILE:
        return None
    what = "the total" if request.each_needs is None else "how many succeeded"
    if len(request.possible) > _LONGEST_MENU:
        return entry(name, "=", capitalized(what))
    totals = {f"={total}": str(total) for total in request.possible}
    return select(name, f"Enter {what}", "", {"": f"Or enter {what}…", **totals})


def _value(roll: Roll) -> str:
    if roll.request.die == PERCENTILE:
        return f"{roll.value:02}"
    if roll.request.by_face:
        return ""
    return str(roll.value) if roll.request.each_needs is None else f"{roll.value} of {roll.request.dice}"


def _tray(dice: RealDice) -> Html:
    def row(purpose: str, faces: tuple[int, ...], value: str) -> Html:
        rolled = tag("span.rolled", (die(face, dice.die) for face in faces), tag("b", value) if value else None)
        return tag("li", tag("span", purpose), rolled)

    rows = [row(roll.request.purpose, roll.faces, _value(roll)) for roll in dice.rolls]
    if dice.waiting and dice.waiting.faces:
        rows.append(row(dice.waiting.request.purpose, dice.waiting.faces, "…"))
    if dice.unused:
        spare = (str(entry) if isinstance(entry, Total) else die(entry, dice.die) for entry in dice.unused)
        rows.append(tag("li.spare", tag("span", "not used"), tag("span.rolled", spare)))
    return tag("ol.tray", rows, aria_label="Dice entered")
