"""The control for any `Input`, on any screen."""

from collections.abc import Mapping
from typing import NamedTuple

from ballistic.calculators.kit import inputs
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.markup import Content, Html, tag
from ballistic.widgets import controls
from ballistic.widgets.dice_pad import dice_pad
from ballistic.widgets.reader_state import ReaderState

PAD = "roll:pad"
# What fits across a phone, and then the longest option that fits across half of one.
_SEGMENTS = 6
_SEGMENT_LETTERS = 30
_BUTTONS = 14
_CHOICE_LETTERS = 15
_MENU_LETTERS = 16


class Typed(NamedTuple):
    """What is in a field's box, and why it cannot be used, if it cannot."""

    field: str = ""
    text: str = ""
    problem: str = ""


UNTOUCHED = Typed()


def control(
    field: inputs.Input,
    text: str,
    reader: ReaderState,
    *after: Content,
    prefix: str = "",
    typed: Typed = UNTOUCHED,
    dice: RealDice | None = None,
) -> Html:
    """`field` at the value `text`, with its caption. It reports its name after `prefix`."""
    name = prefix + field.name
    label = field.label
    edition = reader.edition
    inside: Content
    wide = True
    match field:
        case inputs.Flag():
            return controls.toggle(name, label, bool(_value(field, text, edition)))
        case inputs.Rolls():
            hidden = field.seldom and not (text or (dice and dice.waiting))
            return Html() if hidden else dice_pad(PAD, dice, bool(text), field.die)
        case inputs.Number(slider=int(top)):
            value = _value(field, text, edition)
            # A slider's stops count from its low end, so that must be a whole number of steps.
            low = field.low + -field.low % field.step
            slider = controls.slider(name, label, value if isinstance(value, int) else field.low, low, top, field.step)
            inside = tag("div.sliding", box(field, text, prefix, typed), slider)
        case inputs.Number():
            inside = box(field, text, prefix, typed)
            wide = False
            if field.shortcuts:
                inside = (controls.chips(name, field.shortcuts, text, f"Usual: {label}"), inside)
                wide = True
        case inputs.Text():
            usual = {value: value for value in field.usual(edition)}
            inside = controls.chips(name, usual, text) if usual else None, box(field, text, prefix, typed)
            wide = field.wide
        case inputs.AnyCar():
            # Only the pages that take a car pay for importing the garage.
            from ballistic.widgets.car_menu import car_options

            inside = controls.select(name, label, text, car_options(field, text, reader))
        case inputs.ButtonRows():
            inside = tag("div.marks", (_row(name, title, options, text) for title, options in field.rows.items()))
        case inputs.Several():
            ticked = _value(field, text, edition)
            inside = controls.toggles(name, label, ticked if isinstance(ticked, tuple) else (), field.options(edition))
        case _:
            assert isinstance(field, inputs.Choice)
            inside, wide = _choice(field, name, text, edition)
    return controls.field(name, label, inside, after, unit=field.unit, style="wide" if wide else "")


def box(field: inputs.Number | inputs.Text, text: str, prefix: str, typed: Typed) -> Html:
    """The part of a control that is typed in. It keeps what was `typed` there, in place of `text`."""
    name = prefix + field.name
    invalid = False
    if typed.field == field.name:
        text = typed.text
        invalid = bool(typed.problem)
    if isinstance(field, inputs.Number):
        keyboard = "decimal" if field.exact else "numeric"
        # A phone's number keys have no minus sign.
        return controls.stepper(name, field.label, text, invalid, "text" if field.low < 0 else keyboard)
    if field.lines > 1:
        # A browser drops the first line break in a textarea.
        return tag("textarea", "\n" + text, name=name, rows=field.lines, aria_label=field.label)
    return controls.text_box(name, field.spoken or field.label, text, invalid, field.keyboard)


def _value(field: inputs.Input, text: str, edition: Edition) -> object:
    try:
        return field.read(text, edition)
    except InputError:
        return None


def _choice(field: inputs.Choice, name: str, chosen: str, edition: Edition) -> tuple[Html, bool]:
    """Buttons, segments or a menu, and whether that needs a whole row."""
    options = field.options(edition)
    lengths = [len(text) for text in options.values()]
    if isinstance(field, inputs.Buttons) and len(options) <= _BUTTONS:
        return controls.chips(name, options, chosen, field.label), True
    if isinstance(field, inputs.Buttons | inputs.Menu):
        narrow = isinstance(field, inputs.Menu) and field.narrow
        wide = not narrow and max(lengths, default=0) > _MENU_LETTERS
        return controls.select(name, field.label, chosen, options), wide
    # A link may spell an id in its own way.
    chosen = str(_value(field, chosen, edition) or chosen)
    if len(options) <= _SEGMENTS and sum(lengths) <= _SEGMENT_LETTERS:
        return controls.segments(name, field.label, chosen, options), len(options) > 2
    return controls.select(name, field.label, chosen, options), max(lengths) > _CHOICE_LETTERS


def _row(name: str, title: str, options: Mapping[str, str], chosen: str) -> Html:
    buttons = controls.chips(name, options, chosen, title or "Other targets")
    return tag("div.mark", tag("b", title) if title else None, buttons, data_key=f"at {title}")
